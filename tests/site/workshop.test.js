// The workshop, as a visitor uses it: with keys, a mouse and a finger.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

import { GAME, PHONE, screenshot, siteTest } from "./harness.js";

const ZAP = 'local zap = rkt.add_weapon { name = "zap", cooldown = 0.1, damage = 1 }\n';

const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
const code = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
const focused = (page) =>
  page.evaluate(() => document.activeElement.id || document.activeElement.role);
const hasFired = (page) => sees(page, "#callbacks .calls", /[1-9]/);

const linkTo = (source) =>
  `#mod=1.${deflateSync(JSON.stringify({ source, art: "" })).toString("base64url")}`;

async function arrive(page, address) {
  await page.goto(address);
  await page.locator("#cover").waitFor({ state: "hidden" });
}

// For a test that needs only the editor. It is far quicker.
function withoutGame(context) {
  return context.route("**/game/release-*.json", (route) => route.abort());
}

async function write(page, source) {
  await page.locator(".cm-content[contenteditable=true]").focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(source);
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

siteTest("a double click selects a number, so typing replaces it", async ({ page, site }) => {
  await arrive(page, `${site}workshop/`);
  await hasFired(page);
  await page.locator(".suggested").dblclick();
  await page.keyboard.type("20");
  await sees(page, ".cm-line", "volley.count = 20 --");
});

siteTest("a number that is typed or dragged is felt at once", async ({ page, site }) => {
  await arrive(page, `${site}workshop/`);
  await hasFired(page);
  await screenshot(page, "workshop-arrival");

  await page.locator(".suggested").click();
  await page.keyboard.type("20");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("End");
  await page.keyboard.type(' print("bolts", volley.count)');
  await sees(page, "#log", "bolts 20");

  const { x, y } = await middleOf(page.locator(".suggested"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 72, y, { steps: 5 });
  await sees(page, "#log", "bolts 30");
  await page.mouse.up();
  await sees(page, "#callbacks li", /on_fire fan\s*line 2/);

  await write(
    page,
    'rkt.on_fire(rkt.add_weapon { name = "new" }, function(v) print(v.weapon) end)',
  );
  await sees(page, "#log", /^new/);
  await write(page, 'rkt.on_spawn(rkt.add_rune { name = "red" }, function() print("runic") end)');
  await sees(page, "#log", "runic");
});

siteTest("keys go to the half that has the focus", async ({ page, site }) => {
  const source = 'rkt.on_dash(rkt.find_kind("wizard"), function() print("dashed") end)\n';
  await arrive(page, `${site}workshop/${linkTo(source)}`);
  for (let tabs = 0; (await focused(page)) !== "textbox"; tabs++) {
    assert.ok(tabs < 12);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Control+End");
  await page.keyboard.type('print("a b")');
  await sees(page, "#log", "a b");
  assert.equal(await page.locator("#callbacks .calls").textContent(), "0");

  await page.keyboard.press("Control+Enter");
  await sees(page, "#driver .focused", "Your turn");
  await page.keyboard.down("d");
  await page.keyboard.press("Space", { delay: 300 });
  await sees(page, "#log", "dashed");
  await page.keyboard.up("d");
  assert.equal(await code(page), `${source}print("a b")`);

  await page.keyboard.press("Escape");
  assert.equal(await focused(page), "textbox");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await focused(page), "next");
  await page.locator("#canvas").click();
  assert.equal(await focused(page), "canvas");
  await page.keyboard.press("Tab");
  assert.notEqual(await focused(page), "canvas");
});

siteTest("a mistake is marked, and the last good version plays on", async ({ page, site }) => {
  const good = `${ZAP}rkt.on_fire(zap, function() print("good") end)\n`;
  await arrive(page, `${site}workshop/${linkTo(good)}`);
  await write(page, `${good}rkt.blast { damge = 1 }`);
  await sees(page, '.cm-line[data-error*="damage"]', "damge");
  await sees(page, "#status", "line 3. The last good version");
  await sees(page, "#log .print", "good");
  await screenshot(page, "workshop-mistake");

  await page.click("#bots");
  await sees(page, '#bots[aria-pressed="true"]');
  await sees(page, "#log .print", "good");
  await sees(page, "#log .error", "damge");
  await page.click("#range");

  for (const [line, error] of [
    ["local x = zip.y", "zip"],
    ["while true do end", "instructions"],
    ["while true do pcall(function() while true do end end) end", "instructions"],
    ['local t, s = {}, ("x"):rep(16000) for i = 1, 9999 do t[i] = s .. i end', "16 MiB"],
    ["local function f() return 1 + f() end f()", "instructions|overflow"],
    ["local function f() error(select(2, pcall(f)), 0) end f()", "overflow"],
    ["local function f() table.sort({ 1, 2 }, f) end f()", "overflow"],
    ["print(setmetatable({}, { __index = function(t, k) return t[k] end }).x)", "overflow"],
    [`local x = ${"(".repeat(300)}1${")".repeat(300)}`, "overflow"],
  ]) {
    await write(page, `${ZAP}rkt.on_fire(zap, function()\n${line}\nend)`);
    await sees(page, "#log .error", new RegExp(error));
    await sees(page, ".cm-line[data-error]");
    await sees(page, "#status", "The last good version plays on");
    await sees(page, "#log .error + .print", "good");
    await write(page, good);
    await sees(page, '#status[data-state="live"]');
  }

  const markup = "<img src=x onerror=alert(1)>";
  await write(page, `print("${markup}")\nerror("${markup}")`);
  await sees(page, "#log .print", markup);
  await sees(page, "#log .error", markup);
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

siteTest("every example loads, and its callbacks fire", async ({ page, site }) => {
  const asked = page.waitForRequest("**/catalogue-*.json");
  await arrive(page, `${site}workshop/`);
  const { examples } = await (await page.request.get((await asked).url())).json();
  assert.ok(examples.some(({ name }) => name === "gun-game"));
  for (const { name, source } of examples.reverse()) {
    await page.selectOption("#menu", `?example=${name}`);
    const first = source.split("\n").findIndex((line) => line.startsWith("rkt.on_"));
    await sees(page, ".cm-line", source.split("\n")[0]);
    await sees(page, "#callbacks .place", new RegExp(`^line ${first + 1}$`));
    await hasFired(page);
    assert.deepEqual(await page.locator("#log :is(.error, .warning)").allTextContents(), [], name);
    assert.equal(await page.isVisible("#mode"), /add_mode|wave = /.test(source), name);
  }
});

siteTest("completion and hover know the API", async ({ page, context, site }) => {
  await withoutGame(context);
  await page.goto(`${site}workshop/`);
  await sees(page, "#cover", "couldn't be downloaded");
  const { x, y } = await page.locator(".cm-line", { hasText: "spread" }).boundingBox();
  await page.mouse.move(x + 120, y + 10);
  await sees(page, ".api-help", "From the first shot to the last");

  for (const [before, typed, offered] of [
    ["", "rkt.spawn_c", "spawn_child"],
    ['rkt.add_weapon { name = "a,{", -- )\n', "cool", "cooldown"],
    ["rkt.add_kind { wave = { ", "gro", "growth"],
    ['rkt.redefine("wand", { ', "kno", "knockback"],
    ["rkt.add_kind { layer = ", '"mon', "monster"],
    ["rkt.add_kind { sprite = ", '"shot-o', "shot-orb"],
    ["rkt.on_hit(w, function(h)\n", "h.touch.no", "normal"],
    ["local m = rkt.this_match()\n", "m.side", "sidearm"],
  ]) {
    await write(page, before);
    await page.keyboard.press(before ? "End" : "Delete");
    await page.keyboard.type(typed);
    await sees(page, ".cm-tooltip-autocomplete [aria-selected]", offered);
  }
  await screenshot(page, "workshop-completion");
});

siteTest(
  "no link, example, reload or other tab costs a draft",
  async ({ page, context, newContext, site }) => {
    await withoutGame(context);
    await page.goto(`${site}workshop/`);
    await write(page, "-- mine, Zoë");
    const mine = await page.inputValue("#menu");
    await page.click("#share");
    await sees(page, "#share-dialog[open]");
    const link = await page.inputValue("#link");

    const elsewhere = await newContext();
    await withoutGame(elsewhere);
    const friend = await elsewhere.newPage();
    await friend.goto(link);
    await sees(friend, ".cm-line", "-- mine, Zoë");

    await page.reload();
    await sees(page, ".cm-line", "-- mine");
    for (const [fragment, told] of [
      [new URL(link).hash.slice(0, -4), "damaged"],
      ["#mod=1.AAAA", "damaged"],
      ["#mod=<b>", "damaged"],
      ["#mod=2.AAAA", "newer"],
      [linkTo(" ".repeat(20e6)), "too big"],
      [`#mod=1.${"A".repeat(40_000)}`, "too big"],
    ]) {
      await page.evaluate((hash) => (location.hash = hash), fragment);
      await sees(page, "#message", told);
      await page.click("#dismiss");
      assert.equal(await code(page), "-- mine, Zoë");
    }
    await page.evaluate((hash) => (location.hash = hash), `${linkTo("-- theirs")}).`);
    await sees(page, ".cm-line", "-- theirs");
    await write(page, "-- theirs, changed");
    await page.selectOption("#menu", "?example=firework");
    await sees(page, ".cm-line", "SPARKS");
    await page.selectOption("#menu", mine);
    await sees(page, ".cm-line", "-- mine");

    const tab = await context.newPage();
    await tab.goto(page.url());
    await write(tab, "-- second tab");
    await tab.evaluate(() => localStorage.setItem("written", "yes"));
    await page.waitForFunction(() => localStorage.getItem("written"), null, { polling: 50 });
    await write(page, "-- first tab");
    await page.waitForURL((url) => url.search !== mine);
    await Promise.all([page.reload(), tab.reload()]);
    await sees(page, ".cm-line", "-- first tab");
    await sees(tab, ".cm-line", "-- second tab");
    assert.equal(await page.locator('#menu option[value^="?draft"]').count(), 3);
  },
);

siteTest(
  "refused storage is told, and the draft lasts the visit",
  async ({ page, context, site }) => {
    await withoutGame(context);
    await page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new DOMException("refused", "SecurityError");
        },
      });
    });
    await page.goto(`${site}workshop/?example=nothing`);
    await sees(page, "#message", "no example called");
    await write(page, "-- mine");
    await sees(page, "#message", "won't store your draft");
    await page.selectOption("#menu", "?example=firework");
    await sees(page, ".cm-line", "SPARKS");
    await page.selectOption("#menu", { index: (await page.locator("#menu option").count()) - 1 });
    await sees(page, ".cm-line", "-- mine");
  },
);

siteTest("the desktop game loads the zip, with its art", async ({ page, context, site }) => {
  await withoutGame(context);
  await page.goto(`${site}workshop/?example=boomerang`);
  await sees(page, ".cm-line", "boomerang");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  assert.equal(download.suggestedFilename(), "boomerang.zip");

  const folder = mkdtempSync(join(tmpdir(), "workshop-"));
  const zip = join(folder, "renamed.zip");
  await download.saveAs(zip);
  const env = { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const args = ["sim", "--mod", zip, "--weapon", "boomerang", "--ticks", "420", "--trace", "trace"];
  const { status, stderr } = spawnSync(GAME, args, { env, encoding: "utf8", cwd: folder });
  assert.deepEqual([status, stderr], [0, ""]);
  assert.match(readFileSync(join(folder, "trace"), "utf8"), /"event":"spawn".*"boomerang"/);
  rmSync(folder, { recursive: true });
});

siteTest(
  "a mod reaches the visitor's game only when they add it",
  async ({ page, site, lines }) => {
    const source = 'rkt.add_weapon { name = "gift" }\nrkt.save("key", 1)\nprint("unwrapped")';
    await arrive(page, `${site}workshop/${linkTo(source)}`);
    await sees(page, "#log", "unwrapped");
    assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
    assert.equal(await page.evaluate(() => localStorage.length), 0);

    await page.click("#keep");
    await sees(page, "#message", /gift-\w+ is now among your mods/);
    const [name] = (await page.textContent("#message")).match(/gift-\w+/);
    const ended = page.waitForEvent("console", (message) => message.text().includes('"hash"'));
    await page.goto(`${site}play/?mod=${name}&weapon=gift&ticks=5&spectate`);
    await ended;
    assert.ok(lines.some((line) => line.includes(`${name}: unwrapped`))); // the name in its mod.json
  },
);

siteTest("whatever a mod prints is shown, and the game goes on", async ({ page, site }) => {
  const source = `print(("é"):sub(1, 1), "half")\nprint('\\n{"workshop":')\nprint("after")`;
  await arrive(page, `${site}workshop/${linkTo(source)}`);
  await sees(page, "#log", "? half");
  await sees(page, "#log", "after");
});

siteTest("the page's code is named by its contents", async ({ page, site }) => {
  const paths = [];
  page.on("request", (request) => paths.push(new URL(request.url()).pathname));
  await arrive(page, `${site}workshop/`);
  const code = paths.filter((path) => /\.(js|css|json)$/.test(path));
  assert.ok(code.length >= 5);
  assert.deepEqual(code.filter((path) => !/-[0-9a-f]{16}\.\w+$/.test(path)), []);
});

siteTest("it works in a frame", async ({ page, site }) => {
  const body = '<iframe src="workshop/?example=firework" width="900" height="520"></iframe>';
  await page.route("**/lesson.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site}lesson.html`);
  const frame = page.frameLocator("iframe");
  await hasFired(frame);
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "BODY");
  await screenshot(page, "workshop-framed");
});

const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 760 }, deviceScaleFactor: 2 };

siteTest("a finger drags a number, and takes over", UPRIGHT, async ({ page, context, site }) => {
  await arrive(page, `${site}workshop/`);
  await hasFired(page);
  await screenshot(page, "workshop-phone");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);

  const finger = await context.newCDPSession(page);
  const { x, y } = await middleOf(page.locator(".suggested"));
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  for (const gone of [24, 48, 72]) {
    await finger.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x: x + gone, y }],
    });
  }
  // A finger that lifts in motion flings, and Chromium spends a later tap on stopping that.
  await page.waitForTimeout(300);
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await sees(page, ".cm-line", "volley.count = 13");

  await page.tap("#canvas");
  await sees(page, "#driver .focused", "Your turn");
  await page.setViewportSize(PHONE.viewport);
  await page.tap("#bots");
  await sees(page, '#bots[aria-pressed="true"]');
  await screenshot(page, "workshop-phone-sideways");
});
