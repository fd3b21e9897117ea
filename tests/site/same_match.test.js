// One seed gives one match on Linux and in a browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GAME, ROOT, siteTest } from "./harness.js";

const SHARED = join(ROOT, "tests/cross/same_match");

function linesFromLinux(...args) {
  const env = { ...process.env, XDG_DATA_HOME: "/nowhere", XDG_CONFIG_HOME: "/nowhere" };
  return execFileSync(GAME, args, { env, encoding: "utf8" }).trim().split("\n");
}

// This runs in the page. It gives the last line that the command prints.
async function runCommand({ site, args, files }) {
  const { startGame } = await import(`${site}common/game.js`);
  let last;
  return new Promise((resolve, reject) => {
    startGame({
      canvas: document.querySelector("canvas"),
      args,
      files,
      keepsFiles: false,
      onOutput: (line, isError) => (last = isError ? last : line),
      onExit: (status, why) => (status === 0 ? resolve(last) : reject(new Error(why))),
    }).catch(reject);
  });
}

siteTest("every mode, weapon, rune and Lua example plays as on Linux", async ({ page, site }) => {
  const matches = JSON.parse(execFileSync(join(SHARED, "matches"), [GAME]));
  const files = { "/tmp/sums/mod.lua": readFileSync(join(SHARED, "sums/mod.lua"), "utf8") };
  await page.route(`${site}bare`, (route) =>
    route.fulfill({ contentType: "text/html", body: '<canvas id="canvas"></canvas>' }),
  );
  const played = [];
  for (const { args } of matches) {
    await page.goto(`${site}bare`);
    const here = args.map((word) => word.replace("./sums", "/tmp/sums"));
    const summary = await page.evaluate(runCommand, { site, args: here, files });
    played.push({ args, summary: JSON.parse(summary) });
  }
  assert.deepEqual(played, matches);
});

siteTest("a link to a match, which is drawn as well, plays as on Linux", async ({ page, site }) => {
  for (const [index, line] of linesFromLinux("list", "modes").entries()) {
    const flags = { mode: line.split("\t")[0], bots: 8, seed: index + 1, ticks: 300 };
    const logged = page.waitForEvent("console", (message) => message.text().startsWith('{"ticks"'));
    await page.goto(`${site}play/?${new URLSearchParams(flags)}&spectate&unthrottled`);
    const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
    assert.equal((await logged).text(), linesFromLinux("sim", ...args).at(-1), flags.mode);
  }
});
