// A machine that has only rustup: this one's PATH without the other tools, and an empty cache.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test as base } from "@playwright/test";
import { fromCheckout } from "../support/server.ts";
import { Releases, writeScript } from "./releases.ts";

const HIDDEN = ["micromamba", "node", "npm", "npx", "rustup", "trunk", "wasm-bindgen", "wasm-opt"];

/** Where the tools that scripts/test found are. */
export const real = (program: string): string => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

export class Machine {
  readonly cache: string;
  private readonly bin: string;

  constructor(private readonly home: string, private readonly downloads: string) {
    this.cache = join(home, "cache/hanpan");
    this.bin = join(home, "bin");
    mkdirSync(this.bin);
    const seen = new Set(HIDDEN);
    for (const folder of (process.env.PATH ?? "").split(":").filter((folder) => existsSync(folder))) {
      for (const program of readdirSync(folder).filter((program) => !seen.has(program))) {
        seen.add(program);
        symlinkSync(join(folder, program), join(this.bin, program));
      }
    }
    // CI cannot reach rustup's server, so the real Rust hides its wasm32 target until this rustup is asked for it.
    const added = `'${home}/wasm32'`;
    this.install("rustup", `[ "$*" = "target add wasm32-unknown-unknown" ] && touch ${added}`);
    this.install("rustc", `case "$*" in *wasm32-unknown-unknown*) [ -e ${added} ] || exit 1;; esac; exec '${real("rustc")}' "$@"`);
  }

  install(program: string, script: string): void {
    this.remove(program);
    writeScript(join(this.bin, program), script);
  }

  /** Puts a real tool back. */
  keep(...programs: string[]): void {
    for (const program of programs) this.install(program, `exec '${real(program)}' "$@"`);
  }

  remove(program: string): void {
    rmSync(join(this.bin, program), { force: true });
  }

  /** Runs bash in the checkout, with the scripts' functions. */
  async run(script: string): Promise<{ status: number | null; out: string; log: string }> {
    const folders = { XDG_CACHE_HOME: join(this.home, "cache"), XDG_DATA_HOME: join(this.home, "data") };
    const child = spawn("bash", ["-c", `source scripts/lib/tools.sh; ${script}`], {
      cwd: fromCheckout(""),
      env: { ...process.env, ...folders, PATH: this.bin, HANPAN_DOWNLOADS: this.downloads, no_proxy: "127.0.0.1" },
      stdio: ["ignore", "pipe", "pipe"],
    });
    const [out, log] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    return { status: child.exitCode, out: out.trim(), log };
  }
}

export const test = base.extend<{ home: string; releases: Releases; machine: Machine }>({
  home: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), "hanpan home "));
    await use(home);
    rmSync(home, { recursive: true });
  },
  releases: async ({ home }, use) => {
    await use(new Releases(home));
  },
  machine: async ({ home, releases }, use) => {
    await use(new Machine(home, await releases.start()));
    releases.stop();
  },
});
