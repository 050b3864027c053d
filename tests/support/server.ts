import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

export const fromCheckout = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const SITE = process.env.HANPAN_SITE ?? fromCheckout("dist");
const BINARY = process.env.HANPAN_SERVER ?? fromCheckout("target/release/hanpan-server");

export interface Server {
  url: string;
  port: number;
  stop(): Promise<void>;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Starts the release server on the release site. */
export async function startServer(options: { host?: string; port?: number; site?: string; flags?: string[] } = {}): Promise<Server> {
  const { host = "127.0.0.1", port = await freePort(), site = SITE, flags = [] } = options;
  const address = `${host}:${String(port)}`;
  const child = spawn(BINARY, ["--listen", address, "--site", site, ...flags], { stdio: "ignore" });
  const exited = once(child, "exit");
  const url = `http://${address}/`;
  await expect.poll(() => fetch(`${url}health`).then((reply) => reply.ok, () => false)).toBe(true);
  return {
    url,
    port,
    async stop(): Promise<void> {
      child.kill();
      await exited;
    },
  };
}
