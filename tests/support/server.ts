import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

export const fromCheckout = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const SITE = process.env.HANPAN_SITE ?? fromCheckout("dist");
const BINARY = process.env.HANPAN_SERVER ?? fromCheckout("target/release/hanpan-server");

export interface Server {
  url: string;
  port: number;
  /** Ends the process, and leaves its data folder for `restart`. */
  halt(): Promise<void>;
  /** Starts it again on the same port, after halting it if it is running. */
  restart(database: "kept" | "lost"): Promise<void>;
  /** Ends the process and removes its data folder. */
  stop(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Starts the release server on the release site, with a temporary data folder of its own. */
export async function startServer(options: { host?: string; site?: string; flags?: string[] } = {}): Promise<Server> {
  const { host = "127.0.0.1", site = SITE, flags = [] } = options;
  const port = await freePort();
  const address = `${host}:${String(port)}`;
  const url = `http://${address}/`;
  let data = await mkdtemp(join(tmpdir(), "hanpan-data-"));
  let halt = (): Promise<void> => Promise.resolve();

  async function stop(): Promise<void> {
    await halt();
    await rm(data, { recursive: true, force: true });
  }

  async function launch(): Promise<void> {
    const child = spawn(BINARY, ["--listen", address, "--site", site, "--data", data, ...flags], { stdio: "ignore" });
    const closed = new Promise((resolve) => child.once("close", resolve));
    halt = async (): Promise<void> => {
      child.kill();
      await closed;
    };
    try {
      await once(child, "spawn");
      await expect.poll(() => fetch(`${url}health`).then((reply) => reply.ok, () => false)).toBe(true);
    } catch (error) {
      await stop();
      throw error;
    }
  }

  async function restart(database: "kept" | "lost"): Promise<void> {
    if (database === "kept") {
      await halt();
    } else {
      await stop();
      data = await mkdtemp(join(tmpdir(), "hanpan-data-"));
    }
    await launch();
  }

  await launch();
  return { url, port, halt: () => halt(), restart, stop };
}
