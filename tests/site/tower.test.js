// The Tower in a page: starting it, going on to another room, and coming back to it.
import assert from "node:assert/strict";
import { screenshot, siteTest } from "./harness.js";
import { drop, frames, onScreen, open, press, stored, until, zip } from "./playing.js";

// It says which room the wizard is in. In the gate it slays the monsters, and carries the wizard to
// the prize and then to a door. Nothing can hurt the wizard, so a slow machine can't end the run.
const GUIDE = `
local wizards = rkt.find_kind("wizard")
local said
rkt.on_modify_damage(wizards, function(harm) harm.amount = 0 end)
rkt.on_tick(wizards, function(wizard)
    local room = rkt.this_match().arena
    if room ~= said then print("in room " .. room) end
    said = room
    if room ~= "crypt-gate" then return end
    for _, monster in ipairs(rkt.find_all { "monster" }) do rkt.slay(monster, nil, "guide") end
    local found = {}
    for _, id in ipairs(rkt.find_all { "pickup" }) do found[rkt.kind_name(id)] = id end
    local goal = found["tower-prize"] or found["tower-door"]
    if goal then rkt.teleport(wizard, rkt.position(goal)) end
end)`;

async function saved(page, key) {
  const file = (await stored(page))["mod-saves/tower.json"];
  return file && JSON.parse(file).values.find((entry) => entry.key === key)?.value;
}

siteTest("the Tower starts with a dropped mod, and both outlast a reload", async (visit) => {
  const { page, site, lines } = visit;
  const laterRoom = () => lines.join("\n").match(/in room (?!crypt-gate)(crypt-\S+)/)?.[1];
  const climbToLaterRoom = async () => {
    await press(page, "Enter");
    await onScreen(page, "match");
    // Cards take no key until there has been time to read them.
    await until(async () => laterRoom() ?? (await press(page, "1")));
  };

  await open(page, site);
  await press(page, "ArrowDown", "ArrowDown", "Enter");
  await onScreen(page, "setup"); // and so all the rooms have come
  await drop(page, { "guide.zip": zip({ "mod.lua": GUIDE }) });
  await onScreen(page, "menu");
  await press(page, "Escape", "Escape");
  await onScreen(page, "title");
  await press(page, "ArrowUp", "ArrowUp");
  await climbToLaterRoom();
  const room = laterRoom();
  await until(async () => (await saved(page, "run.route.1"))?.includes(room));
  const seed = await saved(page, "run.seed");

  await page.reload();
  await onScreen(page, "title");
  lines.length = 0;
  await climbToLaterRoom(); // the first card is Continue
  assert.equal(laterRoom(), room);
  assert.deepEqual([await saved(page, "run.seed"), await saved(page, "runs")], [seed, 1]);
  await frames(page, 60);
  await screenshot(page, "tower-continued");
});
