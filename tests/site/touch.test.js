// The game by touch, with real fingers of Chromium's, and by gamepad.
import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { PHONE, screenshot, siteTest } from "./harness.js";
import { frames, handsOn } from "./playing.js";

const TABLET = { ...PHONE, viewport: { width: 1180, height: 820 }, deviceScaleFactor: 2 };

// Points of the game's 640 x 360 canvas.
const TITLE = { setUp: [77, 198], settings: [215, 235], quit: [215, 272] };
const SETUP = { start: [180, 294] };
const SETTINGS = { name: [250, 54], back: [250, 294] };
const PAUSE = { resume: [250, 134], leave: [390, 168] };
const BUTTONS = { pause: [23, 142], dash: [606, 183], spell: [546, 166] };
const LAST_CARD = [420, 294];

// A mod that prints what the wizard does. Its spell deals two cards.
const WITNESS = `
local wizard = rkt.find_kind("wizard")
local said
rkt.on_traits(wizard, function(traits)
    local velocity = rkt.velocity(traits.wizard)
    local going = velocity.x > 50 and "right" or velocity.x < -50 and "left" or "nowhere"
    if going ~= said then print("going " .. going) end
    said = going
end)
rkt.on_dash(wizard, function() print("dash") end)
rkt.on_press(wizard, function(press)
    if press.phase == "stay" then return end
    local way = math.sin(rkt.facing(press.wizard)) < -0.9 and "up" or "elsewhere"
    print(press.button .. " " .. press.phase .. " " .. way)
    if press.button == "spell" and press.phase == "begin" then
        local cards = { { name = "hat", title = "Hat" }, { name = "boots", title = "Boots" } }
        rkt.offer({ player = rkt.player_of(press.wizard), cards = cards, seconds = 600 },
            function(choice) print("took " .. choice.card) end)
    end
end)`;

// The game's page, with a script of ours that starts the range with that mod.
async function openRange(page, site) {
  const options = {
    args: ["play", "--mode=range", "--mod=/mods/witness"],
    files: { "/mods/witness/mod.lua": WITNESS },
  };
  const body = `
    import { startGame } from "../common/game.js";
    document.getElementById("cover").remove();
    startGame({
      ...${JSON.stringify(options)},
      canvas: document.getElementById("canvas"),
      onOutput: (line) => console.log(line),
      onScreen: (name) => (document.body.dataset.screen = name),
    });`;
  await page.route("**/game/play-*.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
  await hear(page, "going nowhere", () => page.goto(`${site}play/`));
}

async function hear(page, words, deed) {
  await Promise.all([page.waitForEvent("console", (line) => line.text().includes(words)), deed()]);
}

const reach = (page, screen) => page.waitForSelector(`body[data-screen="${screen}"]`, { state: "attached" });

siteTest("fingers go from the title to a match, type a name, and quit", PHONE, async ({ page, site }) => {
  await page.goto(`${site}play/`);
  await reach(page, "title");
  const hands = await handsOn(page);
  await screenshot(page, "touch-title");
  await hands.tap(TITLE.setUp);
  await reach(page, "setup");
  await hands.tap(SETUP.start);
  await reach(page, "match");
  await hands.tap(BUTTONS.pause);
  await reach(page, "pause");

  // A finger that the system takes away has pressed nothing.
  await hands.land(1, PAUSE.leave);
  await hands.cancel();
  await frames(page, 4);
  assert.equal(await page.getAttribute("body", "data-screen"), "pause");
  await hands.tap(PAUSE.leave);
  await reach(page, "title");

  await hands.tap(TITLE.settings);
  await hands.tap(SETTINGS.name);
  const box = page.getByRole("textbox", { name: "Your Name" });
  assert.equal(await box.inputValue(), "You");
  assert.ok(await box.evaluate((input) => input === document.activeElement));
  await box.fill("Zoë the Very Long-Winded");
  await frames(page, 4);
  const kept = await box.inputValue();
  assert.match(kept, /^Zoë the Ver/);
  assert.doesNotMatch(kept, /Winded/);
  await screenshot(page, "touch-typing");
  await box.press("Enter");
  await box.waitFor({ state: "detached" });
  await hands.tap(SETTINGS.name);
  assert.equal(await box.inputValue(), kept.trim());
  await page.getByRole("button", { name: "Done" }).tap();
  await box.waitFor({ state: "detached" });
  await hands.tap(SETTINGS.back);
  await reach(page, "title");

  const note = page.getByText("Turn your screen");
  assert.equal(await note.count(), 0);
  await page.setViewportSize({ width: 390, height: 844 });
  await note.waitFor();
  await frames(page, 4);
  await screenshot(page, "touch-upright");
  await hands.tap(TITLE.quit);
  await reach(page, "ended");
  await note.waitFor({ state: "detached" });
});

// On a phone the thumbs are beside the picture, and on a tablet below it.
for (const [name, device, left, right] of [
  ["phone", PHONE, [-50, 250], [690, 270]],
  ["tablet", TABLET, [70, 380], [560, 380]],
]) {
  siteTest(`three fingers fight and take a card on a ${name}`, device, async ({ page, site, lines }) => {
    await openRange(page, site);
    const hands = await handsOn(page);
    await screenshot(page, `touch-${name}-idle`);
    await hear(page, "fire begin up", () => hands.push(2, right, [0, -35]));
    await hear(page, "going right", () => hands.push(1, left, [40, 0]));
    await hear(page, "dash", () => hands.tap(BUTTONS.dash));
    await screenshot(page, `touch-${name}-fighting`);
    assert.ok(!lines.some((line) => line.includes("fire end")));
    await hear(page, "going left", () => hands.slide(1, [left[0] - 40, left[1]]));
    assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);

    await hands.cancel();
    await reach(page, "pause");
    await hear(page, "fire end", () => hands.tap(PAUSE.resume));

    await hear(page, "spell end", () => hands.tap(BUTTONS.spell));
    // Cards take no tap until there has been time to read them.
    await screenshot(page, `touch-${name}-cards`);
    for (let taps = 0; taps < 200 && !lines.some((line) => line.includes("took")); taps++) {
      await hands.tap(LAST_CARD);
    }
    assert.match(lines.join("\n"), /took boots/);
    assert.equal(lines.filter((line) => line.includes("fire begin")).length, 1); // no ghost clicks
  });
}

siteTest("the workshop's range is played by touch", PHONE, async ({ page, site }) => {
  const packed = deflateSync(JSON.stringify({ source: WITNESS, art: "" })).toString("base64url");
  await page.goto(`${site}workshop/#mod=1.${packed}`);
  await page.locator("#cover").waitFor({ state: "hidden" });
  const hands = await handsOn(page);
  const printed = (hasText) => page.locator("#log", { hasText }).waitFor({ state: "attached" });
  await hands.push(2, [500, 250], [0, -35]);
  await printed("fire begin up");
  await hands.push(1, [100, 250], [-40, 0]);
  await printed("going left");
  await screenshot(page, "touch-workshop");
  await hands.tap(BUTTONS.spell);
  await printed("spell end");
});

siteTest("a gamepad that is plugged in later moves, fires, dashes and pauses", async ({ page, site }) => {
  const [A, RIGHT_TRIGGER, START] = [0, 7, 9]; // as the browser's standard layout numbers them
  await page.addInitScript(() => {
    window.pads = [];
    navigator.getGamepads = () => window.pads;
  });
  await openRange(page, site);
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const state = { timestamp: 1, buttons, axes: [0, 0, 0, 0] };
    const gamepad = { id: "Pad", index: 0, connected: true, mapping: "standard", ...state };
    window.pads.push(gamepad);
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
  });
  await frames(page, 4);
  const work = (axes, held) =>
    page.evaluate(([axes, held]) => {
      const [pad] = window.pads;
      pad.axes = axes;
      pad.buttons = pad.buttons.map((_, i) => ({ pressed: i === held, value: Number(i === held) }));
      pad.timestamp++;
    }, [axes, held]);
  await work([0.01, 0.01, 0.01, 0.01]); // SDL takes an axis's first reading for where it rests
  await frames(page, 4);
  await hear(page, "going right", () => work([1, 0, 0, 0]));
  await hear(page, "fire begin up", () => work([0, 0, 0, -1], RIGHT_TRIGGER));
  await hear(page, "dash", () => work([0, 0, 0, 0], A));
  await work([0, 0, 0, 0], START);
  await reach(page, "pause");
  await work([0, 0, 0, 0], A);
  await reach(page, "match");
});
