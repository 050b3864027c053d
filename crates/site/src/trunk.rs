//! Runs Trunk, after checking for the tools it needs.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};

use crate::Tree;

const WASM_TARGET: &str = "wasm32-unknown-unknown";
/// Some distributions ship one that is too old for what Rust emits.
const OLDEST_WASM_OPT: u32 = 116;

/// What the tools say their versions are. The error names every missing one, and how to get it.
pub fn tool_versions(checkout: &Path) -> Result<String> {
    let lock = fs::read_to_string(checkout.join("Cargo.lock")).context("cannot read Cargo.lock")?;
    let bindgen = locked_version(&lock, "wasm-bindgen").context("Cargo.lock has no wasm-bindgen")?;
    let ask = |program, arguments: &[&str]| {
        let output = command(program, checkout).args(arguments).output().ok()?;
        (output.status.success()).then(|| String::from_utf8_lossy(&output.stdout).into_owned())
    };
    let has_target = ask("rustc", &["--print", "target-libdir", "--target", WASM_TARGET])
        .is_some_and(|folder| Path::new(folder.trim()).is_dir());
    let tools = [
        (
            ask("rustc", &["--version"]).filter(|_| has_target),
            format!("Rust's {WASM_TARGET} target: rustup target add {WASM_TARGET}"),
        ),
        (ask("trunk", &["--version"]), "trunk: cargo install --locked trunk".to_owned()),
        (
            ask("wasm-bindgen", &["--version"]).filter(|said| said.split_whitespace().any(|word| word == bindgen)),
            format!("wasm-bindgen {bindgen}: cargo install wasm-bindgen-cli --version {bindgen}"),
        ),
        (
            ask("wasm-opt", &["--version"])
                .filter(|said| said.split_whitespace().find_map(|word| word.parse().ok()) >= Some(OLDEST_WASM_OPT)),
            format!("wasm-opt {OLDEST_WASM_OPT} or later (binaryen): cargo install --locked wasm-opt"),
        ),
    ];
    let missing: Vec<&str> =
        (tools.iter()).filter(|(version, _)| version.is_none()).map(|(_, remedy)| remedy.as_str()).collect();
    ensure!(missing.is_empty(), "building the site needs tools that are not on PATH:\n  {}", missing.join("\n  "));
    Ok(tools.into_iter().filter_map(|(version, _)| version).collect())
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    let version = lock.lines().skip_while(|line| *line != name).nth(1)?;
    version.split('"').nth(1)
}

pub fn build(checkout: &Path, target: &Path) -> Result<Tree> {
    let output = target.join("site-unfinished");
    fs::create_dir_all(&output).with_context(|| format!("cannot create {}", output.display()))?;
    // `--offline` keeps Trunk to the tools checked above, but then it fetches no crates either.
    run(command("cargo", checkout).arg("fetch"))?;
    run(command("trunk", checkout)
        .env("CARGO_TARGET_DIR", target)
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", anonymous_paths())
        .args(["build", "--release", "--offline", "--public-url", "./"])
        .args(["--filehash", "false", "--dist"])
        .arg(&output))?;
    Tree::read(&output)
}

/// Panic messages name source files, and would tell every visitor the builder's home folder.
fn anonymous_paths() -> String {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
    let flags = registries
        .into_iter()
        .flatten()
        .flatten()
        .map(|registry| format!("--remap-path-prefix={}=", registry.path().display()));
    // Cargo splits this variable at spaces.
    Vec::from_iter(flags.filter(|flag| !flag.contains(' '))).join(" ")
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    // Cargo reads a build script's standard output as instructions.
    let status = (command.stdout(io::stderr()).status()).with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

fn command(program: &str, checkout: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(checkout);
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(belongs_to_outer_build) {
            command.env_remove(name);
        }
    }
    command
}

/// Under a build script these describe the server's native build. Inherited, they would give the
/// page the wrong compiler and flags, or wait for ever on the outer build's lock.
fn belongs_to_outer_build(variable: &str) -> bool {
    let prefixes = ["CARGO_BUILD_", "CARGO_CFG_", "CARGO_FEATURE_", "CARGO_PKG_"];
    let names = ["CARGO", "CARGO_ENCODED_RUSTFLAGS", "OUT_DIR", "RUSTC", "RUSTC_WORKSPACE_WRAPPER", "RUSTFLAGS"];
    names.contains(&variable) || prefixes.iter().any(|prefix| variable.starts_with(prefix))
}
