// Takes the still pictures of the figures and the workshop from the built site. `./run pictures`
// runs this.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { visit } from "../../../tests/site/harness.js";

// Each example is taken once a callback of its own has run this often, so that there is a sight.
const WORKSHOPS = [
  { file: "10-workshop.png", example: "pinwheel", callback: "after", calls: 20 },
  { file: "11-workshop.png", example: "hedgehog", callback: "on_tick hedgehog", calls: 600 },
];

const beside = (/** @type {string} */ file) => fileURLToPath(new URL(file, import.meta.url));

// A palette of 256 colours makes a picture of the game a quarter of the size.
const SAVE_WITH_PALETTE = `import sys, PIL.Image
PIL.Image.open(sys.stdin.buffer).convert("RGB").quantize(256, PIL.Image.FASTOCTREE).save(sys.argv[1])`;

const figureFaults = await visit({ deviceScaleFactor: 1.25 }, async ({ page, site }) => {
  await page.goto(`${site}figures/`, { waitUntil: "networkidle" });
  for (const figure of await page.locator("rkt-figure").all()) {
    const path = beside(`figure-${await figure.getAttribute("name")}.png`);
    await figure.locator("figure").screenshot({ path });
  }
});

const viewport = { width: 1100, height: 620 };
const workshopFaults = await visit({ viewport }, async ({ page, site }) => {
  for (const { file, example, callback, calls } of WORKSHOPS) {
    await page.goto(`${site}workshop/?example=${example}`);
    const count = page.locator("#callbacks li", { hasText: callback }).locator(".calls").first();
    while (Number((await count.textContent()).replace(",", "")) < calls) {
      await page.waitForTimeout(50);
    }
    const input = await page.screenshot();
    execFileSync("/usr/bin/python3", ["-c", SAVE_WITH_PALETTE, beside(file)], { input });
  }
});
assert.deepEqual([...figureFaults, ...workshopFaults], []);
