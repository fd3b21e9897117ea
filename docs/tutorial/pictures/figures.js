// Takes each figure's still picture from the built site. `./run pictures` runs this.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { visit } from "../../../tests/site/harness.js";

const faults = await visit({ deviceScaleFactor: 1.25 }, async ({ page, site }) => {
  await page.goto(`${site}figures/`, { waitUntil: "networkidle" });
  for (const figure of await page.locator("rkt-figure").all()) {
    const still = new URL(`figure-${await figure.getAttribute("name")}.png`, import.meta.url);
    await figure.locator("figure").screenshot({ path: fileURLToPath(still) });
  }
});
assert.deepEqual(faults, []);
