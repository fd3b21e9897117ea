// The player's files: keeping them between visits and tabs, adding them, and downloading them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, screenshot, siteTest } from "./harness.js";
import { COUNTER, drop, frames, isSummary, onScreen, open, press } from "./playing.js";
import { stored, times, TO_SETTINGS, until, zip } from "./playing.js";

const STARTER = readFileSync(join(ROOT, "assets/arenas/starter/starter.tmx"));

const QUIETER = [...TO_SETTINGS, ...times(2, "ArrowDown"), "ArrowLeft"];
const settingsOf = async (page) => (await stored(page))["settings.ini"] ?? "";

siteTest("two tabs keep each other's settings, even if one just closes", async ({ page, context, site }) => {
  const other = await context.newPage();
  await open(page, site);
  await open(other, site);
  await press(page, ...TO_SETTINGS, "Enter", ...times(12, "Backspace"));
  await page.keyboard.type("Merlin");
  await press(page, "Enter", "Escape");
  await until(async () => /name = Merlin/.test(await settingsOf(page)));
  const volume = (await settingsOf(page)).match(/master = \d+/)[0];

  await press(other, ...QUIETER); // and the screen, which saves as it is left, is never left
  await other.close({ runBeforeUnload: true });
  await until(async () => !(await settingsOf(page)).includes(volume));
  assert.match(await settingsOf(page), /name = Merlin/);
});

siteTest("a dropped mod and its saved data outlast a crash", async ({ page, context, site, lines }) => {
  await open(page, site);
  await drop(page, { "Counter.ZIP": zip({ "mod.lua": COUNTER }) });
  await onScreen(page, "menu");
  await screenshot(page, "play-dropped-mod");

  const shots = () => lines.flatMap((line) => line.match(/shot (\d+)/)?.[1] ?? []).map(Number);
  const query = "?mode=range&mod=Counter&weapon=counter";
  await open(page, site, query);
  await page.mouse.down();
  await until(async () => (await stored(page))["mod-saves/Counter.json"]);
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;

  const next = await context.newPage();
  await open(next, site, query);
  lines.length = 0;
  await next.mouse.down();
  await until(() => shots().length > 0);
  assert.ok(shots()[0] > 1);
});

siteTest("a result and a replay are kept, and the replay can be passed on", async (visit) => {
  const { page, site, newContext } = visit;
  await open(page, site, "?mode=survival&bots=3&seed=5&ticks=800&unthrottled", "ended");
  await open(page, site);
  assert.ok(JSON.parse((await stored(page))["bests.json"]).survival[0].kills > 0);
  await press(page, ...times(5, "ArrowUp"), "Enter");
  await screenshot(page, "play-replays");
  await press(page, "Enter");
  await onScreen(page, "replay");

  await page.getByRole("button", { name: "Files" }).click();
  await screenshot(page, "play-files");
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Download .*survival/ }).click();
  const download = await downloading;
  assert.match(download.suggestedFilename(), /survival \(auto\)\.rkt$/);
  const buffer = readFileSync(await download.path());

  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: /^Delete / }).click();
  await until(async () => !Object.keys(await stored(page)).some((name) => name.endsWith(".rkt")));
  await page.close();

  const friend = await (await newContext()).newPage();
  await open(friend, site);
  await friend.getByRole("button", { name: "Files" }).click();
  const choosing = friend.waitForEvent("filechooser");
  await friend.getByRole("button", { name: "Add files" }).click();
  await (await choosing).setFiles({ name: "duel.rkt", mimeType: "", buffer });
  await onScreen(friend, "replay");
  await drop(friend, { "duel.rkt": buffer.subarray(0, -20) });
  await until(async () => "replays/duel (2).rkt" in (await stored(friend)));
  assert.ok("replays/duel.rkt" in (await stored(friend)));
});

siteTest("a dropped map can be played, and a bad file loses nothing", async ({ page, site, lines }) => {
  await open(page, site);
  await drop(page, { "my keep.tmx": STARTER });
  await onScreen(page, "setup");
  await screenshot(page, "play-dropped-map");
  await drop(page, { "good.zip": zip({ "mod.lua": "-- Good." }) });
  await until(async () => "mods/good.zip" in (await stored(page)));
  const addedFiles = async () =>
    Object.entries(await stored(page)).filter(([name]) => /^(arenas|mods|replays)\//.test(name));
  const before = await addedFiles();

  for (const files of [
    { "my keep.tmx": STARTER.subarray(0, 900) },
    { "good.zip": "no zip" },
    { "good.zip": zip({ "mod.lua": "rkt.add_weapon {" }) },
    { "duel.rkt": "no replay" },
    { "native.zip": zip({ "mod.c": "" }) },
  ]) {
    await drop(page, files);
    await onScreen(page, "message");
    await screenshot(page, `play-bad-${Object.keys(files)[0]}`);
    await press(page, "Escape");
  }
  for (const [name, message] of [["mod.so", "only Lua mods"], ["<i>.txt", "<i>.txt isn't a replay"]]) {
    await drop(page, { [name]: "" });
    await page.getByText(message).waitFor();
  }
  assert.deepEqual(await addedFiles(), before);

  await open(page, site, "?arena=my keep&ticks=10&spectate", "ended");
  assert.ok(lines.some(isSummary));
  assert.match(lines.join("\n"), /native\.zip: .*a browser can run only Lua mods/);
});

siteTest("storage that is refused, or a newer game's, is told", async ({ page, context, site }) => {
  await page.goto(`${site}game/release.json`);
  await page.evaluate(
    () => new Promise((done) => (indexedDB.open("rocketmancer", 2).onsuccess = done)).then(() => {}),
  );
  await open(page, site);
  await page.getByText("saved by a newer version").waitFor();
  await page.close();

  const refused = await context.newPage();
  await refused.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await open(refused, site);
  await refused.getByText("won't let the game store anything").waitFor();
  await screenshot(refused, "play-no-storage");
  await press(refused, "Enter");
  await onScreen(refused, "match");
});

siteTest("full storage is told, and what was left out is saved later", async ({ page, context, site }) => {
  const devtools = await context.newCDPSession(page);
  const origin = new URL(site).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 100_000 });
  await open(page, site);
  await drop(page, { "keep.tmx": STARTER });
  await page.getByText("storage is full").waitFor();
  await onScreen(page, "setup");
  const kept = async () => Object.keys(await stored(page)).filter((name) => name.startsWith("arenas/"));
  const some = (await kept()).length;

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await press(page, "Escape", "ArrowUp", ...QUIETER, "Escape");
  await frames(page, 2);
  await until(async () => (await kept()).length > some);
  await page.getByText("storage is full").waitFor({ state: "hidden" });
});
