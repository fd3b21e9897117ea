// The front page, the manual, and the links between all of the site's pages.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GAME, PHONE, SITE, screenshot, siteTest } from "./harness.js";

const UPRIGHT_PHONE = { ...PHONE, viewport: { width: 360, height: 740 } };

const hasPlayed = () => document.querySelector("video").currentTime > 0.2;
const isPaused = (page) => page.locator("video").evaluate((film) => film.paused);
const door = (page, name) =>
  page.getByRole("navigation", { name: "The site" }).getByRole("link", { name });

siteTest("the front page shows play, and says what it teaches", async ({ page, site }) => {
  await page.goto(site);
  assert.match(await page.innerText(".lesson"), /AABB.*once per contact.*on-die.*death animations/);
  await page.waitForFunction(hasPlayed);
  await screenshot(page, "front-desktop");

  await page.locator("video").evaluate((film) => (film.playbackRate = 8));
  await page.waitForFunction(() => document.querySelector("video").currentTime > 4);
  await page.waitForFunction(() => document.querySelector("video").currentTime < 4); // it loops
  await page.getByRole("button", { name: "Pause film" }).click();
  assert.ok(await isPaused(page));

  const files = readdirSync(join(SITE, "front")).map((name) => statSync(join(SITE, "front", name)));
  assert.ok(files.reduce((sum, file) => sum + file.size, 0) < 1_200_000, "the page is heavy");
});

siteTest(
  "with less motion, the film is neither played nor fetched until it is asked for",
  { reducedMotion: "reduce" },
  async ({ page, site }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await page.goto(site, { waitUntil: "networkidle" });
    assert.ok(await isPaused(page));
    assert.ok(fetched.includes(`${site}front/match.webp`));
    assert.ok(!fetched.includes(`${site}front/match.webm`));
    await page.getByRole("button", { name: "Play film" }).click();
    await page.waitForFunction(hasPlayed);
  },
);

siteTest("on a phone it fits, and leads to Play, Mod and Learn", UPRIGHT_PHONE, async (visit) => {
  const { page, site } = visit;
  const places = { Play: "play/", Mod: "workshop/", Learn: "docs/tutorial/index.html" };
  await page.goto(site);
  await screenshot(page, "front-phone");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  for (const [name, path] of Object.entries(places)) {
    const link = door(page, new RegExp(`^${name}`));
    assert.equal(await link.evaluate((a) => a.href), site + path);
  }
  const play = await door(page, /^Play/).boundingBox();
  assert.ok(play.y + play.height < UPRIGHT_PHONE.viewport.height, "Play is out of sight");
  await door(page, /^Learn/).tap();
  await page.getByRole("heading", { name: "Build the heart of Rocketmancer" }).waitFor();
  await screenshot(page, "manual-phone");
});

siteTest("the mod on the front page works", async ({ page, site }) => {
  await page.goto(site);
  const home = mkdtempSync(join(tmpdir(), "firework"));
  try {
    writeFileSync(join(home, "mod.lua"), await page.innerText("pre"));
    const args = ["sim", "--mod", home, "--weapon=firework", "--ticks=1200"];
    const env = { ...process.env, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
    const summary = JSON.parse(execFileSync(GAME, args, { env }).toString().trim().split("\n").at(-1));
    assert.ok(summary.players.some((player) => player.kills > 0));
  } finally {
    rmSync(home, { recursive: true });
  }
});

siteTest("the manual can be searched, and leads into the source", async ({ page, site }) => {
  await page.goto(`${site}docs/index.html`);
  await page.getByRole("textbox", { name: "Search" }).pressSequentially("broad phase");
  await page.locator('.md-search-result a[href*="08-making-it-fast"]').first().waitFor();
  await screenshot(page, "manual-search");

  await page.goto(`${site}docs/architecture.html`);
  await page.locator('article a[href$="deaths.c.html"]').first().click();
  await page.waitForURL(/source/);
  assert.match(await page.innerText("article"), /#include "deaths.h"/);
});

// This runs in the page. It follows every link, and gives those that lead nowhere.
async function crawl(site) {
  const pages = new Map();
  const open = async (address) => {
    const response = await fetch(address);
    const isPage = response.headers.get("Content-Type").startsWith("text/html");
    const html = isPage ? await response.text() : "";
    return response.ok && new DOMParser().parseFromString(html, "text/html");
  };
  const dead = [];
  pages.set(site, await open(site));
  for (const [from, page] of pages) {
    for (const element of page ? page.querySelectorAll("[href], [src]") : []) {
      const to = new URL(element.getAttribute("href") ?? element.getAttribute("src"), from);
      const address = to.origin + to.pathname;
      if (to.protocol === "data:" || (to.origin !== location.origin && element.matches("a"))) {
        continue; // a reader may follow a link to another host, but nothing is loaded from one
      }
      if (!pages.has(address)) {
        pages.set(address, address.startsWith(site) && (await open(address)));
      }
      const target = pages.get(address);
      if (!target || (to.hash && !target.getElementById(decodeURIComponent(to.hash.slice(1))))) {
        dead.push(`${from} -> ${to}`);
      }
    }
  }
  return { dead, reached: [...pages.keys()] };
}

function pagesIn(folder) {
  return readdirSync(join(SITE, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? pagesIn(`${folder}${entry.name}/`) : [folder + entry.name],
  ).filter((path) => path.endsWith(".html"));
}

siteTest("no link is dead, and every page can be reached", { bypassCSP: true }, async (visit) => {
  const { page, site } = visit;
  await page.goto(`${site}licences/`);
  const { dead, reached } = await page.evaluate(crawl, site);
  assert.deepEqual(dead, []);
  const isReached = (path) =>
    reached.includes(site + path) || reached.includes(site + path.replace(/index\.html$/, ""));
  assert.deepEqual(pagesIn("").filter((path) => !isReached(path)), []);
});
