// What can be touched in the manual. front.test.js follows every link in it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { PHONE, ROOT, SITE, screenshot, siteTest } from "./harness.js";
import { startServer } from "./hosting.js";

const UPRIGHT_PHONE = { ...PHONE, viewport: { width: 360, height: 740 } };
const TUTORIAL = join(ROOT, "docs/tutorial");
const CHAPTERS = readdirSync(TUTORIAL).filter((name) => /^\d.*\.md$/.test(name));

const textOf = (chapter) => readFileSync(join(TUTORIAL, chapter), "utf8");
const chapterWith = (mark) => CHAPTERS.find((chapter) => textOf(chapter).includes(mark));
const open = (page, site, chapter) =>
  page.goto(`${site}docs/tutorial/${chapter.replace(".md", ".html")}`);
const button = (frame, name) => frame.getByRole("button", { name });
const frames = (frame, count) =>
  frame.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

// Clicks the lesson's picture, and gives the frame that takes its place.
async function play(page, site, lesson) {
  await open(page, site, chapterWith(`<!-- play: ${lesson} -->`));
  await page.getByRole("link", { name: `Play lesson ${lesson}`, exact: true }).first().click();
  const frame = await (await page.waitForSelector(".live iframe")).contentFrame();
  await frame.locator("#message").waitFor({ state: "hidden" });
  await frame.locator("#controls:enabled").waitFor();
  await frames(frame, 3);
  return frame;
}

async function pictureOf(frame) {
  const address = await frame.evaluate(() => document.querySelector("canvas").toDataURL());
  return PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
}

// The mean x of the pixels in some rows whose colour passes a test.
function middleOf({ data, width }, [top, bottom], passes) {
  const xs = [];
  for (let i = top * width; i < bottom * width; i++) {
    if (passes(...data.subarray(4 * i, 4 * i + 3))) xs.push(i % width);
  }
  assert.ok(xs.length > 0, "it isn't on the screen");
  return xs.reduce((sum, x) => sum + x) / xs.length;
}

siteTest("the front page leads to the pattern, and that to the tutorial", async ({ page, site }) => {
  await page.goto(site);
  await page.getByRole("link", { name: "The pattern in ten minutes" }).click();
  await page.getByRole("link", { name: /^Next: / }).click();
  await page.waitForURL(/tutorial\/index.html$/);
  await page.getByRole("textbox", { name: "Search" }).pressSequentially("AABB");
  await page.locator('.md-search-result a[href*="03-rockets-and-boxes"]').first().waitFor();
  await screenshot(page, "docs-search");
});

siteTest("the architecture's flowchart is a picture", async ({ page, site }) => {
  await page.goto(`${site}docs/architecture.html`);
  assert.equal(await page.locator(".diagram svg text", { hasText: /^core$/ }).count(), 1);
  assert.doesNotMatch(await page.innerText("article"), /flowchart TD/);
});

siteTest(
  "a listing marks its changes, and copies as the code that results",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async ({ page, site }) => {
    const edits = CHAPTERS.flatMap((chapter) =>
      [...textOf(chapter).matchAll(/^<!-- edit: (\S+) -->\n```diff\n(.*?)^```/gms)].map(
        ([, file, diff]) => ({ chapter, file, diff }),
      ),
    );
    const { chapter, file, diff } = edits.find((edit) => /^-/m.test(edit.diff));
    assert.match(diff, /^-.*\n\+/m);
    await open(page, site, chapter);
    const listing = page.locator(".listing:has(del)").first();
    assert.equal(await listing.locator("figcaption b").innerText(), file);
    const signOf = (line) => getComputedStyle(line, "::before").content;
    assert.equal(await listing.locator("ins.changed").first().evaluate(signOf), '"→"');
    await listing.scrollIntoViewIfNeeded(); // which is when the theme adds its button
    await listing.getByTitle("Copy to clipboard").click();
    const result = diff.replace(/^-.*\n/gm, "").replace(/^( \.\.\.$|.)/gm, "");
    assert.equal((await page.evaluate(() => navigator.clipboard.readText())).trimEnd(), result.trimEnd());
    await screenshot(page, "docs-listing");
  },
);

siteTest("a lesson loads on a click, pauses, and steps one tick", async ({ page, site }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page, site, CHAPTERS[0]);
  await page.waitForLoadState("networkidle");
  assert.deepEqual(fetched.filter((url) => url.startsWith(`${site}lessons/`)), []);

  const frame = await play(page, site, 1);
  // The lower rocket moves 2 pixels a tick, and its nose looks the same in every frame.
  const nose = async () => {
    await frames(frame, 3);
    const { data, width } = await pictureOf(frame);
    const row = Array.from({ length: width }, (_, x) => data[4 * (170 * width + x)]);
    return row.findLastIndex((red) => red > 180);
  };
  await button(frame, "Pause").click();
  await button(frame, "Resume").waitFor();
  while ((await nose()) < 40 || (await nose()) > 360) {
    await button(frame, "Step").click({ clickCount: 10 }); // away from where it wraps round
  }
  const start = await nose();
  assert.equal(await nose(), start);
  await button(frame, "Step").click();
  assert.equal(await nose(), start + 2);
  await page.keyboard.press("n");
  assert.equal(await nose(), start + 4);

  await page.keyboard.press("Tab");
  assert.equal(await frame.evaluate(() => document.activeElement.id), "pause");
  await page.keyboard.press("Space");
  await button(frame, "Pause").waitFor();
  await page.keyboard.press("Escape");
  await page.keyboard.press("s"); // the manual's key for its search
  await page.locator(".md-search__input:focus").waitFor();
});

siteTest("Boxes stays on until it is pressed again, and Restart starts afresh", async (visit) => {
  const frame = await play(visit.page, visit.site, 3);
  const picture = async () => {
    await frames(frame, 3);
    return (await pictureOf(frame)).data;
  };
  await button(frame, "Pause").click();
  const plain = await picture();
  await button(frame, "Boxes").click();
  assert.ok(!plain.equals(await picture()));
  await screenshot(visit.page, "docs-boxes");
  await button(frame, "Boxes").click();
  assert.ok(plain.equals(await picture()));
  await button(frame, "Restart").click();
  await frame.locator("#controls:enabled #pause", { hasText: "Pause" }).waitFor();
  await frame.locator("canvas:focus").waitFor();
});

siteTest("on a phone a lesson fits, and its wizard walks by touch", UPRIGHT_PHONE, async (visit) => {
  const { page, site, context } = visit;
  const frame = await play(page, site, 2);
  const isRobe = (red, green, blue) => red === 0x2f && green === 0x66 && blue === 0xbf;
  const wizard = async () => middleOf(await pictureOf(frame), [16, 240], isRobe);
  const start = await wizard();
  await button(frame, "Walk right").scrollIntoViewIfNeeded();
  const { x, y } = await button(frame, "Walk right").boundingBox();
  const screen = await context.newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 9, y: y + 9 }] });
  while ((await wizard()) < start + 15) await frames(frame, 2);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await screenshot(page, "docs-lesson-phone");
});

siteTest("every lesson plays and fires, from the game's own server", async (test) => {
  const { page, lines } = test;
  const { link } = await startServer(test, []);
  for (const lesson of Object.keys(JSON.parse(readFileSync(join(SITE, "lessons/keys.json"))))) {
    await page.goto(`${link}lessons/index.html?lesson=${lesson}`);
    await page.locator("#controls:enabled").waitFor();
    await page.locator("canvas").click();
    await frames(page, 30);
    assert.ok(await page.locator("#message").isHidden(), `lesson ${lesson} stopped`);
    assert.ok((await pictureOf(page)).data.some((byte, i) => i % 4 === 0 && byte > 200));
  }
  assert.deepEqual(lines.filter((line) => line.startsWith("lesson:")), []);
  await play(page, link, 6);
  await screenshot(page, "docs-lesson");
});

siteTest("the modding chapter opens the workshop on its example", async ({ page, site }) => {
  const chapter = chapterWith("<!-- workshop: ");
  const [, example] = textOf(chapter).match(/<!-- workshop: (\S+)/);
  await open(page, site, chapter);
  await page.getByRole("link", { name: "Open the workshop here" }).first().click();
  const workshop = page.frameLocator(".live iframe");
  await workshop.locator(".cm-content", { hasText: "rkt." }).waitFor();
  assert.equal(await workshop.locator("#menu").inputValue(), `?example=${example}`);
  await screenshot(page, "docs-workshop");
});

siteTest("without scripts the pictures stay", { javaScriptEnabled: false }, async ({ page, site }) => {
  await open(page, site, chapterWith("<!-- figure: overlap"));
  assert.ok(await page.locator("rkt-figure img").first().isVisible());
  assert.ok(await page.locator(".live img").first().isVisible());
  assert.ok(await page.locator(".live a").first().isHidden());
});
