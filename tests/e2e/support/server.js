// A static server on loopback, which a test can make as careless as it likes.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { pipeline } from "node:stream";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { addRelay } from "./relay.js";

export const DIST = process.env.ARCADE_DIST ?? fileURLToPath(new URL("../../../dist", import.meta.url));

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".png": "image/png",
  ".jpg": "image/jpeg",
};

/** What the browser logs when a file does not arrive. */
export const LOAD_ERRORS = /Failed to load|net::ERR/;

const NOT_FOUND = { status: 404, type: "text/plain", body: "Not found" };

export function replyFor(file) {
  return readFile(join(DIST, file)).then((body) => ({ status: 200, type: TYPES[extname(file)], body }), () => NOT_FOUND);
}

/** `site.alter` may change each reply, which is `{ status, type, body }`, by the file's name. `site.bytesSent` counts the bodies. `relay` is a list of its options. */
export async function serve({ base = "/", gzip = false, relay } = {}) {
  const site = { requests: [], bytesSent: 0, alter: (_file, reply) => reply };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const file = normalize(path.slice(base.length) || "index.html");
    site.requests.push(path);
    const reply = await site.alter(file, path.startsWith(base) ? await replyFor(file) : NOT_FOUND);
    response.writeHead(reply.status, { "Content-Type": reply.type, ...(gzip && { "Content-Encoding": "gzip" }), ...reply.headers });
    // A body that is not text or bytes is a generator of parts, which may be slow or may throw.
    if (reply.body[Symbol.asyncIterator]) return pipeline(reply.body, response, () => {});
    const body = gzip ? gzipSync(reply.body, { level: 9 }) : reply.body;
    site.bytesSent += Buffer.byteLength(body);
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  site.url = `http://127.0.0.1:${server.address().port}${base}`;
  site.relay = relay && (await addRelay(server, relay));
  site.close = () => {
    site.relay?.stop();
    server.close().closeAllConnections();
  };
  return site;
}
