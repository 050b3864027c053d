// A stand-in for the makers' download hosts. Names, layouts and checksum formats follow their release workflows.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, dirname, join } from "node:path";
import { fromCheckout } from "../support/server.ts";

export const BINDGEN = /name = "wasm-bindgen"\nversion = "(.*)"/.exec(readFileSync(fromCheckout("Cargo.lock"), "utf8"))?.[1] ?? "";

/** What `uname -sm` says, and the name for it in Rust, binaryen and Node. */
export const PLATFORMS = {
  "Linux x86_64": ["x86_64-unknown-linux-musl", "x86_64-linux", "linux-x64"],
  "Linux aarch64": ["aarch64-unknown-linux-musl", "aarch64-linux", "linux-arm64"],
  "Darwin x86_64": ["x86_64-apple-darwin", "x86_64-macos", "darwin-x64"],
  "Darwin arm64": ["aarch64-apple-darwin", "arm64-macos", "darwin-arm64"],
} as const;
export type Platform = keyof typeof PLATFORMS;

export function writeScript(path: string, body: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

export class Releases {
  readonly files = new Map<string, Buffer | string>();
  readonly requests: string[] = [];
  silent = false;
  private readonly server = createServer(({ url = "" }, response) => {
    this.requests.push(url);
    if (this.silent) return;
    // GitHub redirects every download.
    if (!url.startsWith("/storage/")) return void response.writeHead(302, { location: `/storage${url}` }).end();
    const file = this.files.get(url.slice("/storage/".length));
    response.writeHead(file === undefined ? 404 : 200).end(file);
  });

  constructor(private readonly scratch: string) {}

  async start(): Promise<string> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${String((this.server.address() as AddressInfo).port)}`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  /** Publishes every tool, each program as the shell script that `body` gives for its name. */
  publish(platform: Platform, body: (program: string) => string): void {
    const [triple, binaryenHost, nodeHost] = PLATFORMS[platform];

    const trunk = `github.com/trunk-rs/trunk/releases/download/v0.21.14/trunk-${triple}.tar.gz`;
    this.files.set(`${trunk}.sha256`, `${this.pack(trunk, ["trunk"], body)}\n`);

    let name = `wasm-bindgen-${BINDGEN}-${triple}`;
    const bindgen = `github.com/wasm-bindgen/wasm-bindgen/releases/download/${BINDGEN}/${name}.tar.gz`;
    let sum = this.pack(bindgen, [`${name}/wasm-bindgen`, `${name}/wasm-bindgen-test-runner`], body);
    this.files.set(`${bindgen}.sha256sum`, `${sum}  gh-release/${name}.tar.gz\n`);

    name = `binaryen-version_121-${binaryenHost}.tar.gz`;
    const binaryen = `github.com/WebAssembly/binaryen/releases/download/version_121/${name}`;
    this.files.set(`${binaryen}.sha256`, `${this.pack(binaryen, ["binaryen-version_121/bin/wasm-opt"], body)}  ${name}\n`);

    name = `node-v24.11.1-${nodeHost}`;
    sum = this.pack(`nodejs.org/dist/v24.11.1/${name}.tar.gz`, [`${name}/bin/node`, `${name}/bin/npm`, `${name}/include/node/node.h`], body);
    this.files.set("nodejs.org/dist/v24.11.1/SHASUMS256.txt", `${"0".repeat(64)}  node-v24.11.1.pkg\n${sum}  ${name}.tar.gz\n`);
  }

  /** Returns the archive's SHA-256. */
  private pack(address: string, paths: string[], body: (program: string) => string): string {
    const folder = mkdtempSync(join(this.scratch, "release-"));
    for (const path of paths) writeScript(join(folder, path), body(basename(path)));
    const archive = execFileSync("tar", ["-czf", "-", "-C", folder, ...paths]);
    this.files.set(address, archive);
    return createHash("sha256").update(archive).digest("hex");
  }
}
