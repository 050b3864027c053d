import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { SITE } from "../../support/server.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

const NOT_FOUND = "404.html";

export type Files = Map<string, Buffer>;

export interface StaticHost {
  url: string;
  /** Replace it to publish another release. */
  files: Files;
  /** The path of each request so far. */
  requests: string[];
  /** Lets browsers keep `assets/` for a year, as hanpan-server does. */
  isCodeImmutable: boolean;
  stop(): Promise<void>;
}

export function builtSite(): Files {
  const paths = readdirSync(SITE, { recursive: true, encoding: "utf8" });
  const isPlainFile = (path: string): boolean => extname(path) in TYPES && statSync(join(SITE, path)).isFile();
  return new Map(paths.filter(isPlainFile).map((path) => [path, readFileSync(join(SITE, path))]));
}

/** Files under a sub-path and nothing else, as on GitHub Pages. */
export async function startStaticHost(): Promise<StaticHost> {
  const folder = "/games/hanpan/";
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", host.url);
    const path = pathname.slice(folder.length) || "index.html";
    const body = pathname.startsWith(folder) ? host.files.get(path) : undefined;
    host.requests.push(path);
    // With nothing in the HTTP cache, only the service worker can answer for a file that is gone.
    const caching = body && host.isCodeImmutable && path.startsWith("assets/") ? "public, max-age=31536000, immutable" : "no-store";
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(body ? path : NOT_FOUND)], "cache-control": caching });
    response.end(body ?? host.files.get(NOT_FOUND));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host: StaticHost = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}`,
    files: builtSite(),
    requests: [],
    isCodeImmutable: false,
    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
  return host;
}
