// Times a match of eight in Chromium with no graphics card: node tests/site/benchmark.js
import { PHONE, visit } from "./harness.js";
import { open } from "./playing.js";

const SECONDS = 10;
const SCREENS = {
  "1280 x 720": { viewport: { width: 1280, height: 720 } },
  "1920 x 950": { viewport: { width: 1920, height: 950 } },
  "1000 x 600": { viewport: { width: 1000, height: 600 } }, // doubled, and then smoothed
  "844 x 390, at 3 times": PHONE,
};

// In the page, it notes how long each frame's script runs.
function timeFrames() {
  const request = requestAnimationFrame;
  window.spent = [];
  window.requestAnimationFrame = (frame) =>
    request((now) => {
      const start = performance.now();
      frame(now);
      window.spent.push(performance.now() - start);
    });
}

for (const [name, screen] of Object.entries(SCREENS)) {
  await visit(screen, async ({ page, context, site }) => {
    const devtools = await context.newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const busySeconds = async () =>
      (await devtools.send("Performance.getMetrics")).metrics.find((each) => each.name === "TaskDuration").value;
    await page.addInitScript(timeFrames);
    await open(page, site, "?bots=8&seed=5&spectate");
    await page.keyboard.press("x"); // which lets the sound start
    await page.waitForTimeout(4000); // for the downloads and the countdown
    await page.evaluate(() => (window.spent = []));
    const before = await busySeconds();
    await page.waitForTimeout(SECONDS * 1000);
    const spent = (await page.evaluate(() => window.spent)).sort((a, b) => a - b);
    const busy = ((await busySeconds()) - before) * 1000;
    const at = (share) => spent[Math.floor(share * spent.length)].toFixed(1);
    console.log(
      `${name}: ${(spent.length / SECONDS).toFixed(1)} frames a second; ` +
        `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms; ` +
        `${(busy / spent.length).toFixed(1)} ms of the page's CPU time a frame`,
    );
  });
}
