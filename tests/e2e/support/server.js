// A static server on loopback, which a test can make as careless as it likes.
import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = process.env.ARCADE_DIST ?? fileURLToPath(new URL("../../../dist", import.meta.url));

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
};

const NOT_FOUND = { status: 404, type: "text/plain", body: "Not found" };

export function replyFor(file) {
  return readFile(join(DIST, file)).then((body) => ({ status: 200, type: TYPES[extname(file)], body }), () => NOT_FOUND);
}

/** `site.alter` may change each reply, which is `{ status, type, body }`, by the file's name. */
export async function serve({ base = "/", gzip = false } = {}) {
  const site = { requests: [], alter: (_file, reply) => reply };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const file = normalize(path.slice(base.length) || "index.html");
    site.requests.push(path);
    const reply = await site.alter(file, path.startsWith(base) ? await replyFor(file) : NOT_FOUND);
    response.writeHead(reply.status, { "Content-Type": reply.type, ...(gzip && { "Content-Encoding": "gzip" }), ...reply.headers });
    response.end(gzip ? gzipSync(reply.body, { level: 9 }) : reply.body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  site.url = `http://127.0.0.1:${server.address().port}${base}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

/** The page, its script and its wasm, each gzipped. The icons and the service worker come after play can start. */
export async function downloadBytes() {
  const files = (await readdir(DIST)).filter((file) => /^index\.html$|^pocket-arcade-.*\.(js|wasm)$/.test(file));
  const sizes = await Promise.all(files.map(async (file) => gzipSync(await readFile(join(DIST, file)), { level: 9 }).length));
  return sizes.reduce((sum, size) => sum + size);
}
