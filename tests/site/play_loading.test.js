// Downloading the game: before the title, after it, and when that goes wrong.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { screenshot, SITE, siteTest } from "./harness.js";
import { COUNTER, drop, frames, holdBack, listen, onScreen, open, press, until, zip } from "./playing.js";

const LATER = /\/game\/(arenas|sounds|music|font)-/;

siteTest("the title needs at most 3 MB, and a match can be played on that", async ({ page, site }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const releaseTitle = await holdBack(page, /\/game\/title-/);
  const releaseRest = await holdBack(page, LATER);
  await page.goto(`${site}play/`);
  await page.waitForFunction(() => document.querySelector("progress").value > 0.5);
  assert.ok((await page.locator("progress").evaluate((bar) => bar.value)) < 1);
  await screenshot(page, "play-loading");
  releaseTitle();
  await onScreen(page, "title");

  // These are the sizes on the disk, so it holds for a host that compresses nothing.
  const bytes = asked
    .filter((url) => url.startsWith(site) && !LATER.test(url))
    .map((url) => url.slice(site.length).replace(/\?.*/, "").replace(/\/$/, "/index.html"))
    .reduce((sum, file) => sum + statSync(join(SITE, file)).size, 0);
  console.log(`${bytes} bytes before the title`);
  assert.ok(bytes <= 3_000_000);

  await press(page, "ArrowDown", "Enter"); // Quick Play
  await onScreen(page, "match");
  await press(page, "Escape", "ArrowUp", "ArrowUp", "Enter");
  await onScreen(page, "title");
  await press(page, "Enter"); // the Tower's rooms come later
  await onScreen(page, "fetching");
  await press(page, "Escape", "ArrowDown", "ArrowDown", "Enter");
  await onScreen(page, "fetching");
  await screenshot(page, "play-fetching");
  releaseRest();
  await onScreen(page, "setup");
  assert.ok(!asked.some((url) => url.includes("/font-")));
});

for (const [kind, other] of [["sounds", "music"], ["music", "sounds"]]) {
  siteTest(`the ${kind} can be heard once downloaded`, async ({ page, site }) => {
    await listen(page);
    await page.route(new RegExp(`/game/${other}-`), (route) => route.abort());
    const release = await holdBack(page, new RegExp(`/game/${kind}-`));
    await open(page, site, "?mode=range");
    await page.mouse.down();
    await page.waitForFunction(() => window.audio.currentTime > 0.5);
    assert.equal(await page.evaluate(() => window.loudest), 0);
    release();
    await page.waitForFunction(() => window.loudest > 0.02);
  });
}

siteTest("Unifont is fetched when a letter needs it, and then drawn", async ({ page, site }) => {
  const release = await holdBack(page, /\/game\/font-/);
  await open(page, site);
  const asked = page.waitForRequest(/\/game\/font-/);
  await drop(page, { "火箭法师.zip": "This is no zip, so its name is shown in a message." });
  await onScreen(page, "message");
  await asked;
  const whitePixels = () =>
    page.locator("#canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(50, 130, 540, 60);
      return data.filter((value, index) => index % 4 === 2 && value > 240).length;
    });
  const withBoxes = await whitePixels();
  await frames(page, 5);
  assert.equal(await whitePixels(), withBoxes);
  release();
  await until(async () => (await whitePixels()) !== withBoxes);
  await screenshot(page, "play-unifont");
});

siteTest("a late download that fails is told, and tried again", async ({ page, site }) => {
  await page.route(LATER, (route) => route.abort());
  await open(page, site);
  await page.getByText("couldn't be downloaded").waitFor();
  await drop(page, { "counter.zip": zip({ "mod.lua": COUNTER }) });
  await page.getByText("will be added as soon as").waitFor();
  await screenshot(page, "play-late-failure");
  await page.unroute(LATER);
  await onScreen(page, "menu");
  await page.getByText("couldn't be downloaded").waitFor({ state: "hidden" });
});

siteTest("a game that can't start says why", async ({ page, site, newContext }) => {
  const cutShort = async (route) =>
    route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 50_000) });
  for (const [pattern, spoil] of [
    [/\/release-/, (route) => route.abort()],
    [/\/engine-/, (route) => route.fulfill({ status: 500 })],
    [/\/wasm-/, (route) => route.abort()],
    [/\/title-/, cutShort],
  ]) {
    await page.route(pattern, spoil);
    await open(page, site, "", "ended");
    assert.match(await page.textContent("#message"), /^The game couldn't be downloaded/);
    await page.unroute(pattern);
  }
  await screenshot(page, "play-failure");
  await page.getByRole("button", { name: "Try again" }).click();
  await onScreen(page, "title");

  await page.addInitScript(() => delete window.WebAssembly);
  await open(page, site, "", "ended");
  assert.match(await page.textContent("#message"), /no WebAssembly/);

  const plain = await (await newContext({ javaScriptEnabled: false })).newPage();
  await plain.goto(`${site}play/`);
  assert.match(await plain.locator("#cover").innerText(), /needs JavaScript/);
});

test("each of the game's files is named by its contents, so none can be stale", () => {
  const folder = join(SITE, "game");
  const names = readdirSync(folder).filter((name) => name !== "release.json");
  assert.ok(names.length > 4);
  for (const name of names) {
    const hash = createHash("sha256").update(readFileSync(join(folder, name))).digest("hex");
    assert.ok(name.includes(hash.slice(0, 16)), name);
  }
  const page = readFileSync(join(SITE, "play/index.html"), "utf8");
  const linked = [...page.matchAll(/"([^"]+\.(?:js|css))"/g)].map(([, file]) => basename(file));
  assert.equal(linked.length, 2);
  for (const name of linked) {
    assert.ok(names.includes(name), name);
    assert.doesNotMatch(readFileSync(join(folder, name), "utf8"), /release\.json/);
  }
});
