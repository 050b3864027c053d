// Everything but hanpan-server that a test may need at the far end.
import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { connect, type AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { SITE, freePort } from "../../support/server.ts";
import { NAMESPACE_ADDRESS, expect, program, test } from "./fixtures.ts";

interface Running {
  url: string;
  stop(): Promise<void>;
}

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

/** A static host with the site in a folder, and this for its config.json. */
export async function startStaticHost(config: object = {}): Promise<Running> {
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/^\/games\//, "") || "index.html";
    const body = path === "config.json" ? Promise.resolve(JSON.stringify(config)) : readFile(join(SITE, path));
    body.then(
      (content) => response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(content),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/`,
    async stop(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** A UDP port that counts what it gets and never answers. */
export async function startSilentPort(host = NAMESPACE_ADDRESS): Promise<Running & { port: number; packets(): number }> {
  let packets = 0;
  const socket = createSocket("udp4").on("message", () => packets++);
  await once(socket.bind(0, host), "listening");
  const { port } = socket.address();
  return {
    url: `stun:${host}:${port}`,
    port,
    packets: () => packets,
    stop: () => new Promise((resolve) => socket.close(resolve)),
  };
}

async function launch(command: string, flags: string[], host: string, port: number): Promise<() => Promise<void>> {
  const child = spawn(command, flags, { stdio: "ignore" });
  await once(child, "spawn");
  const exited = once(child, "exit");
  const stop = async (): Promise<void> => {
    child.kill("SIGKILL");
    await exited;
  };
  const accepts = (): Promise<boolean> => {
    const probe = connect(port, host);
    return once(probe, "connect").then(() => true, () => false).finally(() => probe.destroy());
  };
  try {
    await expect.poll(accepts, `${command} listens`).toBe(true);
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
}

export async function startMatchbox(): Promise<Running> {
  const port = await freePort();
  const stop = await launch(program("HANPAN_MATCHBOX_SERVER"), [`127.0.0.1:${port}`], "127.0.0.1", port);
  return { url: `ws://127.0.0.1:${port}`, stop };
}

/** Its relay ports lie below those that the system hands to browsers. */
export const TURN = { username: "hanpan", credential: "password", firstPort: 20_000, lastPort: 20_100 };

export async function startCoturn(): Promise<Running & { port: number }> {
  const port = await freePort();
  const file = (name: string): string => test.info().outputPath(name);
  const flags = [
    ...["-n", "--no-cli", "--no-tls", "--no-dtls", "--lt-cred-mech", "--realm=hanpan.test", "--relay-threads=1"],
    ...[`--listening-ip=${NAMESPACE_ADDRESS}`, `--relay-ip=${NAMESPACE_ADDRESS}`, `--listening-port=${port}`],
    ...[`--min-port=${TURN.firstPort}`, `--max-port=${TURN.lastPort}`, `--user=${TURN.username}:${TURN.credential}`],
    ...[`--pidfile=${file("turn.pid")}`, `--db=${file("turn.db")}`, "--log-file=stdout"],
  ];
  const stop = await launch("turnserver", flags, NAMESPACE_ADDRESS, port);
  return { url: `turn:${NAMESPACE_ADDRESS}:${port}`, port, stop };
}
