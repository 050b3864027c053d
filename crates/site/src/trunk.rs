//! Runs Trunk, with the tools that `scripts/lib/tools.sh` finds or installs.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};

use crate::Tree;

pub struct Trunk<'a> {
    checkout: &'a Path,
    target: &'a Path,
    /// A `PATH` that has every tool on it.
    path: OsString,
}

impl<'a> Trunk<'a> {
    /// Installs what is missing, as the scripts do, so that `cargo install` needs no more than they need.
    pub fn set_up(checkout: &'a Path, target: &'a Path) -> Result<Self> {
        let mut trunk = Self { checkout, target, path: env::var_os("PATH").unwrap_or_default() };
        if cfg!(unix) {
            let script = r#"source scripts/lib/tools.sh; need_release_tools >&2; printf %s "$PATH""#;
            trunk.path = output(trunk.command("bash").args(["-c", script])).context("cannot set up the tools")?.into();
        }
        Ok(trunk)
    }

    /// What the tools say their versions are.
    pub fn tool_versions(&self) -> Result<String> {
        let tools = ["rustc", "trunk", "wasm-bindgen", "wasm-opt"];
        tools.into_iter().map(|tool| output(self.command(tool).arg("--version"))).collect()
    }

    pub fn build(&self) -> Result<Tree> {
        let output = self.target.join("site-unfinished");
        fs::create_dir_all(&output).with_context(|| format!("cannot create {}", output.display()))?;
        // `--offline` keeps Trunk to the tools on `PATH`, but then it fetches no crates either.
        run(self.command("cargo").arg("fetch"))?;
        run(self
            .command("trunk")
            .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", anonymous_paths())
            .args(["build", "--release", "--offline", "--public-url", "./"])
            .args(["--filehash", "false", "--dist"])
            .arg(&output))?;
        Tree::read(&output)
    }

    /// The home screen's HTML, from the page's own components.
    pub fn render_home(&self) -> Result<String> {
        output(self.command("cargo").args(["run", "--package", "hanpan", "--bin", "first-paint"]))
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.checkout).env("PATH", &self.path).env("CARGO_TARGET_DIR", self.target);
        for (name, _) in env::vars_os() {
            if name.to_str().is_some_and(belongs_to_outer_build) {
                command.env_remove(name);
            }
        }
        command
    }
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
    // Cargo reads a build script's standard output as instructions.
    output(command.stdout(io::stderr())).map(drop)
}

fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed ({})", output.status);
    String::from_utf8(output.stdout).with_context(|| format!("{program} did not answer in UTF-8"))
}

/// Under a build script these describe the server's native build. Inherited, they would give the
/// page the wrong compiler and flags, or wait for ever on the outer build's lock.
fn belongs_to_outer_build(variable: &str) -> bool {
    let prefixes = ["CARGO_BUILD_", "CARGO_CFG_", "CARGO_FEATURE_", "CARGO_PKG_"];
    let names = ["CARGO", "CARGO_ENCODED_RUSTFLAGS", "OUT_DIR", "RUSTC", "RUSTC_WORKSPACE_WRAPPER", "RUSTFLAGS"];
    names.contains(&variable) || prefixes.iter().any(|prefix| variable.starts_with(prefix))
}
