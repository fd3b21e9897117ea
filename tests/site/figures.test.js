// The tutorial's figures, used as a reader would, against answers that were worked out by hand.
import assert from "node:assert/strict";
import { PHONE, siteTest } from "./harness.js";

async function open(page, site) {
  await page.goto(`${site}figures/`);
  await page.locator("figure").nth(4).waitFor();
  return (name) => {
    const figure = page.locator(`rkt-figure[name=${name}]`);
    return {
      control: (role, label) => figure.getByRole(role, { name: label }),
      handle: (label) => figure.getByRole("application", { name: label }),
      says: async (words) => assert.match(await figure.getByRole("status").textContent(), words),
      answers: () => figure.locator(".comparison > :last-child").allTextContents(),
      // A finger on one end of a slider's track: 0 is the left, and 1 the right.
      async tapSlider(label, end) {
        const slider = this.control("slider", label);
        const { width, height } = await slider.boundingBox();
        await slider.tap({ position: { x: 2 + end * (width - 4), y: height / 2 } });
      },
      // A drag by so many of the picture's units, as two points on the screen.
      async path(label, right, down) {
        await this.handle(label).evaluate((grip) => grip.scrollIntoView({ block: "center" }));
        const { x, y, width, height } = await this.handle(label).boundingBox();
        const unit = (await figure.locator(".scene").boundingBox()).width / 360;
        const from = { x: x + width / 2, y: y + height / 2 };
        return [from, { x: from.x + right * unit, y: from.y + down * unit }];
      },
    };
  };
}

async function drag(page, [from, to]) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

// The finger comes to rest before it lifts. If it didn't, Chromium would take the swipe for a fling,
// and spend the next tap on stopping that.
async function swipe(page, [from, to]) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await touch("touchMove", to);
  await page.waitForTimeout(300);
  await touch("touchEnd");
}

siteTest("each figure gives the known answers, by mouse and keyboard", async ({ page, site }) => {
  const figure = await open(page, site);

  const overlap = figure("overlap");
  await overlap.says(/They overlap/);
  await drag(page, await overlap.path("Box a", -20, 0));
  await overlap.says(/sharing an edge doesn't count/);
  assert.deepEqual(await overlap.answers(), ["true", "false", "true", "true"]);
  await page.keyboard.press("ArrowRight");
  await overlap.says(/They overlap/);
  await overlap.control("button", "One axis only").press("Enter");
  await overlap.says(/overlap on x, but not on y/);

  // Boxes of 8 and 16 pixels overlap for 24 pixels, which at 4 a tick is six ticks.
  const timeline = figure("timeline");
  await timeline.says(/contact ends.* 6 ticks of overlap: 1 hit, 10 damage/);
  await drag(page, await timeline.path("The marker", -96, 0));
  await timeline.says(/Tick 8: .* begins/);
  await timeline.control("slider", "Tick").fill("13");
  await timeline.says(/Tick 13: .* stays/);
  await timeline.handle("The rocket").press("ArrowRight");
  await timeline.says(/Tick 14: .* ends/);
  await timeline.control("switch", "Once per contact").press("Space");
  await timeline.says(/6 hits, 60 damage/);

  // The rocket is at 112 after two ticks, and touches the dummy at 128: 16 of its next 48 pixels.
  const sweep = figure("sweep");
  await sweep.says(/It tunnels.* 0\.33 of the way through tick 3/);
  await sweep.control("slider", "Speed").fill("40");
  await sweep.says(/Both hit.* 0\.80 of the way through tick 3/);
  await drag(page, await sweep.path("The dummy (swept)", 0, -24));
  await sweep.says(/A true miss/);

  const grid = figure("grid");
  await grid.says(/the same \d+ pairs\. All pairs takes 7,140 tests, and the grid \d{3} tests/);
  await grid.control("slider", "Boxes").press("End");
  await grid.handle("The gold box (grid)").press("Shift+ArrowLeft");
  await grid.says(/the same \d+ pairs\. All pairs takes 79,800 tests/);
  await grid.control("slider", "Boxes").press("Home");
  await grid.says(/45 tests, and the grid 45 tests/);

  // Eight pairs of barrels are within reach of each other, and the rocket makes one hit more.
  const deaths = figure("deaths");
  await deaths.says(/C's blast reaches D, which is already dead/);
  await deaths.control("button", "Next").click();
  await deaths.says(/D leaves the queue/);
  await deaths.control("slider", "Step").press("End");
  await deaths.says(/17 hits, 6 deaths/);
  await drag(page, await deaths.path("Barrel G", -40, 0));
  await deaths.says(/19 hits, 7 deaths/);
});

const UPRIGHT = { ...PHONE, viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 };

siteTest(
  "a finger drags a handle, and elsewhere scrolls the page",
  UPRIGHT,
  async ({ page, site }) => {
    const overlap = (await open(page, site))("overlap");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

    await swipe(page, await overlap.path("Box b", 0, -20));
    await overlap.says(/sharing an edge/);
    assert.deepEqual(await overlap.answers(), ["true", "true", "false", "true"]);
    assert.equal(await page.evaluate(() => scrollY), 0);

    const [{ y }] = await overlap.path("Box a", 0, 0);
    await swipe(page, [
      { x: 320, y },
      { x: 320, y: y - 100 },
    ]);
    await page.waitForFunction(() => scrollY > 0);
  },
);

siteTest("a finger works the timeline, sweep, grid and deaths", UPRIGHT, async ({ page, site }) => {
  const figure = await open(page, site);
  const slide = async (within, ...way) => {
    const path = await within.path(...way);
    const scrolled = await page.evaluate(() => scrollY);
    await swipe(page, path);
    assert.equal(await page.evaluate(() => scrollY), scrolled, `${way[0]} scrolled the page`);
  };

  const timeline = figure("timeline");
  await slide(timeline, "The marker", -96, 0);
  await timeline.says(/Tick 8: .* begins/);
  await slide(timeline, "The rocket", 60, 0);
  await timeline.says(/Tick 13: .* stays/);
  await slide(timeline, "The dummy", 60, 0); // 20 pixels, or five ticks, further on
  await timeline.says(/Tick 13: .* begins/);
  await timeline.control("switch", "Once per contact").tap();
  await timeline.says(/6 hits, 60 damage/);
  await timeline.tapSlider("Tick", 0);
  await timeline.says(/Tick 1: They are apart/);

  const sweep = figure("sweep");
  await slide(sweep, "The marker", -37, 0); // from 48 pixels a tick to 40
  await sweep.says(/Both hit.* 0\.80 of the way through tick 3/);
  await slide(sweep, "The dummy (tested once a tick)", -48, 0);
  await sweep.says(/It tunnels.* 0\.20 of the way through tick 3/);
  await slide(sweep, "The dummy (swept)", 0, -24);
  await sweep.says(/A true miss/);

  const grid = figure("grid");
  const own = grid.handle("The gold box (all pairs)");
  await grid.tapSlider("Boxes", 1);
  await grid.says(/the same \d+ pairs\. All pairs takes 79,800 tests/);
  const before = await own.boundingBox();
  await slide(grid, "The gold box (grid)", -40, 40);
  assert.ok((await own.boundingBox()).x < before.x - 30, "both pictures show the one box");
  await grid.says(/the same \d+ pairs/);

  const deaths = figure("deaths");
  await deaths.control("button", "Next").tap();
  await deaths.says(/D leaves the queue/);
  await deaths.tapSlider("Step", 1);
  await deaths.says(/17 hits, 6 deaths/);
  await slide(deaths, "Barrel G", -40, 0);
  await deaths.says(/19 hits, 7 deaths/);
});

siteTest("the still stays if the core doesn't load", { allow: /fetch/ }, async ({ page, site }) => {
  await page.route("**/core.wasm", (route) => route.abort());
  await page.goto(`${site}figures/`, { waitUntil: "networkidle" });
  await page
    .locator("rkt-figure")
    .first()
    .evaluate((figure) => {
      figure.append(Object.assign(new Image(), { src: "sprites/dummy.png" }));
    });
  await page.locator("img").waitFor({ state: "visible" });
  assert.equal(await page.locator("figure").count(), 0);
});
