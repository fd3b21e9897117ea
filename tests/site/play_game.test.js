// The game in its page: the query, the window, the keys and the pace.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { PHONE, ROOT, screenshot, siteTest } from "./harness.js";
import { clickAt, frames, isSummary, listen, onScreen, open } from "./playing.js";
import { pictureBox, press, setHidden, until } from "./playing.js";

siteTest("every mode, and a mod's, plays from the query", async ({ page, site, lines }) => {
  await open(page, site, "?mode=nonesuch", "ended");
  const modes = (await page.textContent("#message")).match(/choose from: ([^)]*)/)[1].split(" ");
  assert.ok(modes.length >= 5);
  for (const match of [...modes.map((mode) => `mode=${mode}`), "mod=gun-game&mode=gun-game&arena=forge"]) {
    lines.length = 0;
    await open(page, site, `?${match}&bots=3&seed=5&ticks=240&spectate&unthrottled`, "ended");
    const summary = JSON.parse(lines.find(isSummary));
    assert.deepEqual([summary.ticks, summary.players.length], [240, 3], match);
  }
});

siteTest("a bad query is told plainly, and can name no file", async ({ page, site }) => {
  const mods = join(ROOT, "assets/mods");
  const inC = readdirSync(mods).find((mod) => readdirSync(join(mods, mod)).includes("mod.c"));
  for (const [query, message] of [
    ["record=/browser/rocketmancer/settings.ini", /can't have "record"/],
    ["join=127.0.0.1", /can't have "join"/],
    ["<b>=1", /can't have "<b>"/],
    ["arena=/browser/x.tmx", /takes a name/],
    ["mod=..", /takes a name/],
    ["bots=--trace", /played: bots: "--trace" is not a whole number/],
    ["arena=frge", /there is no arena "frge".*forge/],
    ["mod=nonesuch", /no such mod in this browser/],
    [`mod=${inC}`, /only Lua mods/],
  ]) {
    await open(page, site, `?${query}`, "ended");
    assert.match(await page.textContent("#message"), message);
  }
  await screenshot(page, "play-bad-query");
  await open(page, site, "?utm_source=friend", "title");
});

siteTest("the picture fills the window, and the mouse follows it", async ({ page, site }) => {
  await open(page, site);
  await screenshot(page, "play-title");
  for (const [window, picture] of [
    [[1920, 950], [116, 0, 1689, 950]],
    [[1366, 768], [43, 24, 1280, 720]], // nearly twice, so exactly twice
    [[900, 1200], [0, 347, 900, 506]],
  ]) {
    await page.setViewportSize({ width: window[0], height: window[1] });
    await frames(page, 4);
    const box = Object.values(await pictureBox(page));
    assert.ok(box.every((value, index) => Math.abs(value - picture[index]) <= 1), `${box}`);
    await clickAt(page, 146, 172); // Set Up a Match
    await onScreen(page, "setup");
    await screenshot(page, `play-setup-${window[0]}`);
    await press(page, "Escape");
    await onScreen(page, "title");
  }
});

siteTest("on a phone the pixels are crisp, whichever way up", PHONE, async ({ page, site }) => {
  await open(page, site);
  const rendering = () => page.locator("#canvas").evaluate((canvas) => canvas.style.imageRendering);
  assert.equal(Math.round((await pictureBox(page)).width * 3), 3 * 640);
  assert.equal(await rendering(), "pixelated");
  await screenshot(page, "play-phone");
  await page.getByRole("button", { name: "Files" }).tap();
  await screenshot(page, "play-phone-files");
  await page.getByRole("button", { name: "Back to the game" }).tap();
  await page.setViewportSize({ width: 390, height: 844 });
  await frames(page, 4);
  assert.equal(Math.round((await pictureBox(page)).width), 390);
  await screenshot(page, "play-phone-upright");
});

siteTest("the browser keeps its own keys, and the game has the rest", async ({ page, site }) => {
  await open(page, site, "?mode=range");
  await page.evaluate(() => addEventListener("keydown", (event) => (window.last = event), true));
  const isTaken = async (key) => {
    await page.keyboard.press(key);
    return page.evaluate(() => window.last.defaultPrevented);
  };
  for (const key of ["F5", "F12", "Control+r", "Control+l", "Meta+r", "Control+Minus", "Alt+d"]) {
    assert.equal(await isTaken(key), false, key);
  }
  for (const key of ["w", "Space", "Tab", "ArrowDown", "F1"]) {
    assert.equal(await isTaken(key), true, key);
  }

  // That F1 opened the inspector, in which F2 stops the match.
  const picture = () =>
    page.locator("#canvas").evaluate((canvas) => `${canvas.getContext("2d").getImageData(0, 60, 400, 200).data}`);
  await page.mouse.move(700, 300);
  await press(page, "F2");
  await screenshot(page, "play-inspector");
  await until(async () => {
    const before = await picture();
    await frames(page, 20);
    return before === (await picture());
  });
  await onScreen(page, "match");
});

siteTest("full screen, a hidden tab and Quit", async ({ page, site }) => {
  await listen(page);
  await open(page, site);
  await press(page, "Enter");
  await onScreen(page, "match"); // the Tower, which waits for its rooms to be downloaded
  await press(page, "F11");
  await page.waitForFunction(() => document.fullscreenElement);
  await page.evaluate(() => document.exitFullscreen()); // as Escape does
  await onScreen(page, "pause");
  await screenshot(page, "play-pause");
  await press(page, "Escape");
  await onScreen(page, "match");

  await setHidden(page, true);
  await onScreen(page, "pause");
  await page.waitForFunction(() => window.audio.state === "suspended");
  await setHidden(page, false);
  await page.waitForFunction(() => window.audio.state === "running");

  await press(page, "F11");
  await page.waitForFunction(() => document.fullscreenElement);
  await press(page, "ArrowUp", "Enter");
  await onScreen(page, "ended");
  await page.waitForFunction(() => !document.fullscreenElement);
  await page.getByRole("button", { name: "Play again" }).click();
  await onScreen(page, "title");
});

siteTest("a gamepad works the menus and the match", async ({ page, site }) => {
  await open(page, site);
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1 };
    window.pad = { ...pad, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: window.pad }));
  });
  const [A, START] = [0, 9];
  for (const [button, screen] of [[A, "match"], [START, "pause"]]) {
    for (const value of [0, 1, 0]) {
      await page.evaluate(([index, state]) => {
        window.pad.buttons[index] = state;
        window.pad.timestamp++;
      }, [button, { pressed: value > 0, value }]);
      await frames(page, 3);
    }
    await onScreen(page, screen);
  }
});

siteTest("a 120 Hz screen gets two frames for each tick", async ({ page, site, lines }) => {
  // The page's clock is ours, so this doesn't depend on the machine's speed.
  await page.addInitScript(() => {
    window.frameCount = 0;
    performance.now = () => (window.frameCount * 1000) / 120;
    window.requestAnimationFrame = (frame) => setTimeout(() => frame(++window.frameCount));
  });
  await page.goto(`${site}play/?ticks=60&spectate`);
  await until(() => lines.some(isSummary));
  assert.ok(Math.abs((await page.evaluate(() => window.frameCount)) - 120) <= 2);
});
