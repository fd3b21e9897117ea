// A plain web server for the built site, on this machine only. `node serve.js FOLDER` runs it.
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

// What a visitor's browser stores belongs to the address, so the port had better not change.
const USUAL_PORT = 8517;

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".gif": "image/gif",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".ogg": "audio/ogg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webm": "video/webm",
  ".webp": "image/webp",
};

/**
 * @param {string} folder
 * @param {string} base
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 */
async function answer(folder, base, request, response) {
  // Another site can point a name of its own at this machine, and its pages would then read ours.
  const { hostname, pathname, search } = new URL(`http://${request.headers.host}${request.url}`);
  const path = decodeURIComponent(pathname);
  const ours = ["127.0.0.1", "localhost"].includes(hostname);
  if (!ours || !path.startsWith(base) || path.split("/").includes("..")) {
    throw new Error("not part of the site");
  }
  const file = join(folder, path.slice(base.length), path.endsWith("/") ? "index.html" : "");
  if ((await stat(file)).isDirectory()) {
    response.writeHead(301, { Location: `./${pathname.split("/").pop()}/${search}` }).end();
    return;
  }
  const contents = await readFile(file);
  response.writeHead(200, {
    "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
    "Content-Length": contents.length,
    "Cache-Control": "no-cache",
  });
  response.end(contents);
}

/**
 * @param {string} folder
 * @param {{port?: number, base?: string}} options port 0 is any free one; base is the site's path
 * @returns {Promise<{url: string, close: () => void}>}
 */
export async function serve(folder, { port = 0, base = "/" } = {}) {
  const server = createServer((request, response) => {
    answer(folder, base, request, response).catch(() => {
      response.writeHead(404, { "Content-Type": TYPES[".txt"] }).end("There is no such page.\n");
    });
  });
  await new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => resolve(undefined));
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    close: () => server.close().closeAllConnections(),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = process.argv[2];
  const { url } = await serve(folder, { port: USUAL_PORT }).catch(() => {
    console.error(`run: port ${USUAL_PORT} is taken, and what your browser saved there stays there`);
    return serve(folder);
  });
  console.error("run: serving the site until you press Ctrl+C");
  console.log(url);
}
