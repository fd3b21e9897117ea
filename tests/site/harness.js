// What every browser test stands on: the built site, served from a sub-folder, in a real Chromium.
//
//   siteTest("the title shows", async ({ page, site }) => {
//     await page.goto(`${site}play/`);
//   });
import assert from "node:assert/strict";
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "../../src/ports/serve.js";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const SITE = join(ROOT, "build/web");
// The Linux game, to compare with.
export const GAME = process.env.ROCKETMANCER ?? join(ROOT, "build/rocketmancer");

// Options for siteTest. The first is the default.
const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 844, height: 390 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};

// These only end a test that is stuck. They are long, so that a busy machine fails nothing.
const STEP_MS = 60_000;
const TEST_MS = 240_000;

function launch(args = []) {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find((file) => existsSync(file));
  assert.ok(executablePath, "there is no chromium on the PATH");
  const noOtherHost = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic", noOtherHost, ...args],
  });
}

// Adds to `faults` whatever no page of ours should ever do.
function watch(context, sites, faults) {
  const isOurs = (url) => sites.some((site) => url.replace(/^ws/, "http").startsWith(site));
  const isIcon = (url) => url.endsWith("/favicon.ico"); // the browser asks for that by itself
  context.on("weberror", (error) => faults.push(`uncaught: ${error.error().stack || error.error()}`));
  context.on("request", (request) => {
    const url = request.url();
    if (!isOurs(url) && !/^(blob|data):/.test(url) && !isIcon(url)) {
      faults.push(`asked for something outside the site: ${url}`);
    }
  });
  context.on("page", (page) =>
    page.on("websocket", (socket) => isOurs(socket.url()) || faults.push(`called ${socket.url()}`)),
  );
  context.on("response", (response) => {
    if (response.status() === 404 && !isIcon(response.url())) {
      faults.push(`missing: ${response.url()}`);
    }
  });
  context.on("console", (message) => {
    if (message.type() === "error" && message.text().includes("Content Security Policy")) {
      faults.push(`refused: ${message.text()}`);
    }
  });
}

// Runs `body` in a new browser, and returns the faults that its pages had. The options are
// Playwright's for a context, with `args` for Chromium and the `folder` to serve.
export async function visit({ args, folder = SITE, ...options }, body) {
  const server = await serve(folder, { base: "/some/folder/" });
  const site = server.url;
  const sites = [site];
  const addSite = (port, scheme = "http") => sites[sites.push(`${scheme}://127.0.0.1:${port}/`) - 1];
  const endings = [];
  const after = (ending) => endings.push(ending);
  const faults = [];
  const lines = [];
  let browser;
  try {
    browser = await launch(args);
    const newContext = async (more) => {
      const context = await browser.newContext({ ...DESKTOP, ...options, ...more });
      context.setDefaultTimeout(STEP_MS);
      context.on("console", (message) => lines.push(message.text()));
      watch(context, sites, faults);
      return context;
    };
    const context = await newContext();
    await body({ page: await context.newPage(), context, newContext, site, addSite, after, lines });
    return faults;
  } catch (error) {
    console.error([...lines.slice(-20), ...faults].join("\n")); // often the real cause
    throw error;
  } finally {
    await browser?.close();
    server.close();
    await Promise.all(endings.map((ending) => ending()));
  }
}

// siteTest(name, [options], body). The body is given:
//   page, context  Playwright's; `context.newPage()` is a second tab
//   newContext     makes another visitor, with storage of their own
//   site           the site's address, which ends in a slash
//   addSite        lets the pages go to that port of this machine too, and gives its address
//   after          takes a function to call when the test ends, however it does
//   lines          all that the pages have written to the console so far
// Any fault fails the test, unless it matches the pattern in the option `allow`.
export function siteTest(name, ...rest) {
  const body = rest.pop();
  const { allow, ...options } = rest[0] ?? {};
  test(name, { timeout: TEST_MS }, async () => {
    const faults = await visit(options, body);
    assert.deepEqual(
      faults.filter((fault) => !allow?.test(fault)),
      [],
    );
  });
}

// Saves build/screenshots/NAME.png, for a person to look at.
export function screenshot(page, name) {
  const folder = join(ROOT, "build/screenshots");
  mkdirSync(folder, { recursive: true });
  return page.screenshot({ path: join(folder, `${name}.png`) });
}
