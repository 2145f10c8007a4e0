// Serves a folder under a sub-path on localhost, gzipped as a static host would.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const BASE = "/some/folder/";
const TYPES = {
  ".bin": "application/octet-stream",
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

const packedModules = new Map();

/** The largest module takes half a second to pack, and has the same contents for as long as it has its name. */
function packed(name, contents) {
  if (!name.endsWith(".wasm")) return gzipSync(contents);
  if (!packedModules.has(name)) packedModules.set(name, gzipSync(contents));
  return packedModules.get(name);
}

/** `site.fileFor` and `site.change` may alter what is sent, as a new release would. `site.sent` lists what has been. */
export async function serve(folder = "web/dist") {
  const site = { sent: [], fileFor: (name) => name, change: (_name, contents) => contents };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(BASE.length) || "index.html";
    try {
      if (!pathname.startsWith(BASE)) throw new Error("outside the site");
      const body = packed(name, site.change(name, readFileSync(join(folder, site.fileFor(name)))));
      site.sent.push({ name, bytes: body.length });
      response.writeHead(200, { "content-type": TYPES[extname(name)], "content-encoding": "gzip" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.address = `http://localhost:${server.address().port}${BASE}`;
  site.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return site;
}
