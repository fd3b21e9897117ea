// A server behind Debian's nginx, with TLS. The command and the configuration are read from
// docs/hosting.md, and only their names, ports and paths are changed, to stay on loopback.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT, screenshot, siteTest } from "./harness.js";
import { run, startServer } from "./hosting.js";
import { onScreen, until } from "./playing.js";

const NGINX = join(ROOT, "build/nginx/usr/sbin/nginx");
const MANUAL = readFileSync(join(ROOT, "docs/hosting.md"), "utf8");
const FLAGS = MANUAL.match(/^\.\/run serve (.*--proxy.*)$/m)[1];
const CONFIGURATION = MANUAL.match(/^```nginx\n([^`]*)```/m)[1];
const LONGEST_RUN_SECONDS = "300"; // so that nginx ends by itself, even if the test is killed

function change(text, from, to) {
  assert.ok(text.includes(from), `docs/hosting.md no longer has: ${from}`);
  return text.replaceAll(from, to);
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function makeCertificate(folder) {
  const words = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -days 1 -subj /CN=test
    -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out fullchain.pem`;
  execFileSync("openssl", words.split(/\s+/), { cwd: folder, stdio: "pipe" });
  return join(folder, "fullchain.pem");
}

// It is one process, which writes nothing outside its folder. Gives the file of its certificate.
async function startNginx(test, { port, serverPort, location }) {
  const folder = mkdtempSync(join(tmpdir(), "rocketmancer-nginx-"));
  const certificate = makeCertificate(folder);
  let site = change(CONFIGURATION, "listen 443 ", `listen 127.0.0.1:${port} `);
  site = change(site, "/etc/ssl/example.org", folder);
  site = change(site, "127.0.0.1:7447", `127.0.0.1:${serverPort}`);
  site = change(site, "location /game/ ", `location ${location} `);
  assert.equal(site.match(/\blisten\b/g).length, 1);
  const stores = ["client_body", "proxy", "fastcgi", "scgi", "uwsgi"].map((use) => `${use}_temp_path ${use};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${stores.join(" ")} ${site} }`,
  );
  const nginx = spawn("timeout", [LONGEST_RUN_SECONDS, NGINX, "-p", folder, "-c", "nginx.conf"], {
    stdio: ["ignore", "inherit", "inherit"],
  });
  const closed = once(nginx, "close");
  test.after(async () => {
    nginx.kill();
    await closed;
    rmSync(folder, { recursive: true });
  });
  await until(() => existsSync(join(folder, "nginx.pid")) || nginx.exitCode !== null);
  assert.equal(nginx.exitCode, null, "nginx has stopped");
  return certificate;
}

for (const location of ["/", "/game/"]) {
  // The browser can't be given an authority to trust, but the game can, and checks it.
  siteTest(`behind nginx at ${location}, a browser and the game join by TLS`, { ignoreHTTPSErrors: true }, async (test) => {
    const { page } = test;
    const port = await freePort();
    const { origin } = new URL(test.addSite(port, "https"));
    const flags = change(FLAGS, "https://example.org", origin).split(" ");
    const server = await startServer(test, [...flags, "--bots=2"]);
    const certificate = await startNginx(test, { port, serverPort: server.port, location });
    const link = origin + location;

    const called = page.waitForEvent("websocket");
    await page.goto(link.slice(0, -1)); // as people type it, with no last slash
    await onScreen(page, "form");
    await page.getByLabel("Your name").fill("Zoe");
    await page.keyboard.press("Enter");
    assert.equal((await called).url(), `${link.replace("https", "wss")}ws`);
    await server.says("Zoe has joined");
    await onScreen(page, "match");

    await run(test, ["join", link, "--name=Eve"]).says("its certificate can't be trusted");
    const guest = run(test, ["join", link, "--name=Dan"], {}, { env: { SSL_CERT_FILE: certificate } });
    await guest.says("Dan has joined");
    await screenshot(page, "proxy");
    await server.stop();
    await guest.says("the server has closed");
    await page.locator("#join-trouble", { hasText: "The server has closed." }).waitFor();
  });
}
