// The browser as a guest of a real server, by its link or by a typed address.
import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { PHONE, screenshot, siteTest } from "./harness.js";
import { eventsOf, startDesktopGuest, startRelay, startServer } from "./hosting.js";
import { clickAt, frames, handsOn, onScreen, open, press, setHidden, times, until } from "./playing.js";

// Points of the game's 640 x 360 canvas.
const LOBBY = { ready: [560, 294], secondArena: [170, 235], chat: [540, 264] };
const BUTTONS = { dash: [606, 183] };

// A mode that waits for Zoe. Her first dash earns a point, a rune and a card, and taking the card
// ends the match. The bot that minds her wizard while she is away takes no cards.
const ERRAND = {
  "errand/mod.lua": `
    local mode = rkt.add_mode { name = "errand", no_countdown = true, keeps_runes = true }
    rkt.on_modify_damage(mode, function(harm) harm.amount = 0 end)
    rkt.on_dash(mode, function(wizard)
        local player = rkt.player_of(wizard)
        if rkt.score(player) > 0 then return end
        rkt.add_score(player, 1)
        rkt.give(player, "split")
        print(rkt.player_name(player) .. " dashed in " .. rkt.this_match().arena)
        rkt.offer({ player = player, cards = { { name = "end", title = "The end" } }, seconds = 600 },
            function()
                print(("%s ends with score %d and split %d"):format(
                    rkt.player_name(player), rkt.score(player), rkt.carried(player, "split")))
                rkt.end_match(player)
            end)
    end)`,
};
const PLAY_ERRAND = ["--mod=./errand", "--mode=errand", "--bots=0"];

// Does it until the server has said that so many times: a game takes no presses just after a change.
function keepAt(server, words, count, deed) {
  return until(async () => {
    await deed();
    return server.count(words) >= count;
  }).catch(() => assert.fail(`no "${words}" in:\n${server.log()}`));
}

async function openForm(page, link) {
  await page.goto(link);
  await onScreen(page, "form");
}

async function joinAs(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
}

const troubleIs = (page, hasText) => page.locator("#join-trouble", { hasText }).waitFor();

// A lobby that has just opened takes no click until there has been a second with none, since they may
// be the last shots of a fight.
async function openChat(page, click) {
  await onScreen(page, "lobby");
  await until(async () => {
    await frames(page, 90);
    await click(LOBBY.chat);
    return (await page.getAttribute("body", "data-screen")) === "menu";
  });
}

async function say(page, server, words) {
  await openChat(page, (point) => clickAt(page, ...point));
  await page.keyboard.type(words);
  await press(page, "Enter");
  await server.says(`<Zoe> ${words}`);
  await onScreen(page, "lobby");
}

// A hidden tab gets no animation frames. The function that this gives shows it again.
async function hide(page) {
  await page.evaluate(() => {
    const real = requestAnimationFrame;
    const held = [];
    window.requestAnimationFrame = (callback) => held.push(callback);
    window.showAgain = () => held.forEach((window.requestAnimationFrame = real));
  });
  await setHidden(page, true);
  return async () => {
    await setHidden(page, false);
    await page.evaluate(() => window.showAgain());
  };
}

siteTest("a whole evening: a lobby, a vote, two arenas, three returns and the results", async (test) => {
  const { page } = test;
  const rotation = ["--arena=crypt", "--rotate=forge", "--rotate=library"];
  const server = await startServer(test, [...PLAY_ERRAND, ...rotation], ERRAND);
  const line = await startRelay(test, server);
  await openForm(page, line.link);
  await screenshot(page, "join-form");
  await joinAs(page, "Zoe");
  await onScreen(page, "lobby");
  const desktop = startDesktopGuest(test, server, "Dan"); // which is always ready
  await server.says("Dan has joined");
  await say(page, server, "Hello, Dan");
  await screenshot(page, "join-lobby");
  await clickAt(page, ...LOBBY.ready);
  await onScreen(page, "match");
  await keepAt(server, "Zoe dashed in crypt", 1, () => press(page, "Space"));

  line.cut();
  await server.says("Zoe is away");
  await screenshot(page, "join-dropped");
  line.mend();
  await server.says("Zoe is back");

  const show = await hide(page);
  await server.says("Zoe is away", 2);
  await show();
  await server.says("Zoe is back", 2);

  await page.reload();
  await server.says("Zoe is back", 3);
  await onScreen(page, "match");
  await screenshot(page, "join-returned");
  await keepAt(server, "Zoe ends with", 1, () => press(page, "Enter"));
  assert.match(server.log(), /Zoe ends with score 1 and split 1/);

  await say(page, server, "The library next");
  await clickAt(page, ...LOBBY.secondArena);
  await screenshot(page, "join-vote");
  await clickAt(page, ...LOBBY.ready);
  await onScreen(page, "match");
  await keepAt(server, "Zoe dashed in library", 1, () => press(page, "Space"));
  await keepAt(server, "Zoe ends with", 2, () => press(page, "Enter"));
  await frames(page, 150);
  await screenshot(page, "join-results");

  await desktop.stop();
  const arenas = desktop.trace().filter(({ event }) => event === "match");
  assert.deepEqual([...new Set(arenas.map(({ arena }) => arena))], ["crypt", "library"]);
  assert.match(desktop.log(), /<Zoe> The library next/);
  assert.equal(server.count("has joined"), 2);
  await server.stop();
  await troubleIs(page, "The server has closed.");
});

// The game's page, with a script of ours that runs `join --trace`.
async function joinWithTrace(page, link, site = link) {
  const body = `
    import { startGame } from "../common/game.js";
    startGame({
      args: ["join", "${link}", "--name=Zoe", "--trace=/dev/stdout"],
      canvas: document.getElementById("canvas"),
      onOutput: (line) => console.log(line),
    });`;
  await page.route("**/game/play-*.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
  await page.goto(`${site}play/`);
}

// Bots fight on, and the arena changes a while after somebody has come.
const REMOVAL = {
  "removal/mod.lua": `
    local mode = rkt.add_mode { name = "removal", no_countdown = true, respawn = 0.5 }
    local is_due = false
    rkt.on_join(mode, function(player)
        if rkt.is_bot(player) or is_due then return end
        is_due = true
        rkt.later(6, function() rkt.change_arena("forge") end)
    end)`,
};

siteTest("at 150 ms with jitter, each death is shown once, across a change of arena", async (test) => {
  const flags = ["--mod=./removal", "--mode=removal", "--arena=crypt", "--bots=8", "--skill=archmage"];
  const server = await startServer(test, flags, REMOVAL);
  const line = await startRelay(test, server, { milliseconds: 150, jitter: 60 });
  await joinWithTrace(test.page, line.link);
  const only = (events, name) => events.filter(({ event }) => event === name);
  const deathsIn = (arena) => {
    const events = eventsOf(test.lines);
    const [from, to] = [0, 1].map((next) => only(events, "match")[arena + next]?.tick ?? Infinity);
    return only(events, "die").filter(({ tick }) => tick > from && tick < to).length;
  };
  await until(() => deathsIn(1) >= 60);
  await server.stop();

  const seen = eventsOf(test.lines);
  assert.deepEqual(only(seen, "match").map(({ arena }) => arena), ["crypt", "forge"]);
  assert.ok(deathsIn(0) >= 20);
  const isInTime = ({ tick }) => tick > seen[0].tick && tick < seen.at(-1).tick;
  const ids = (events, name) => only(events, name).filter(isInTime).map(({ id }) => id);
  assert.deepEqual(ids(seen, "die"), ids(server.trace(), "die"));
  assert.deepEqual(ids(seen, "death_animation"), ids(server.trace(), "die"));
});

siteTest("a phone gives a name and a password, chats, gets ready and plays", PHONE, async (test) => {
  const { page } = test;
  const server = await startServer(test, [...PLAY_ERRAND, "--password=night owl"], ERRAND);
  await page.setViewportSize({ width: 390, height: 844 });
  await openForm(page, server.link);
  await screenshot(page, "join-phone-upright");
  await page.setViewportSize(PHONE.viewport);
  await joinAs(page, "Thirteen char");
  await troubleIs(page, "A name can be at most 12 characters.");
  await joinAs(page, " Zoë ");
  await troubleIs(page, "This server has a password.");
  await page.getByLabel("Password").fill("early bird");
  await page.tap("#join-play");
  await troubleIs(page, "The password is wrong");
  await screenshot(page, "join-phone-form");
  await page.getByLabel("Password").fill("night owl");
  await page.tap("#join-play");

  const hands = await handsOn(page);
  await openChat(page, hands.tap);
  await page.getByLabel("Chat").fill("<b>hello</b> 🚀");
  await screenshot(page, "join-phone-chat");
  await page.keyboard.press("Enter");
  await server.says("<Zoë> <b>hello</b> 🚀");
  await onScreen(page, "lobby");
  await screenshot(page, "join-phone-lobby");
  await hands.tap(LOBBY.ready);
  await onScreen(page, "match");
  await keepAt(server, "Zoë dashed", 1, () => hands.tap(BUTTONS.dash));
  await screenshot(page, "join-phone-match");

  // Another tab knows the name, but has no claim to the place.
  const other = await test.context.newPage();
  await openForm(other, server.link);
  assert.equal(await other.getByLabel("Your name").inputValue(), "Zoë");
  const kept = await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));
  assert.doesNotMatch(kept, /owl/);
});

function square(size, [red, green, blue]) {
  const picture = new PNG({ width: size, height: size });
  picture.data.fill(Buffer.from([red, green, blue, 255]));
  return PNG.sync.write(picture);
}

// A green lawn, and a mod that makes its barrel blue.
const HOSTS_OWN = {
  "lawn.png": square(16, [0, 255, 0]),
  "lawn.tmx": `<map orientation="orthogonal" width="40" height="22" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="lawn.png"/></tileset>
    <layer name="floor" width="40" height="22"><data encoding="csv">${Array(40 * 22).fill(1)}</data></layer>
    <objectgroup><object type="spawn" x="200" y="170"/><object type="barrel" x="320" y="170"/></objectgroup>
    </map>`,
  "paint/sprites/barrel.png": square(32, [0, 0, 255]),
  "paint/mod.lua": 'rkt.replace_sprite("barrel")',
};

function countColours(page) {
  return page.locator("#canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const counts = { green: 0, blue: 0 };
    for (let i = 0; i < data.length; i += 4) {
      counts.green += data[i + 1] > 60 + 3 * Math.max(data[i], data[i + 2]);
      counts.blue += data[i + 2] > 60 + 3 * Math.max(data[i], data[i + 1]);
    }
    return counts;
  });
}

siteTest("somebody who only watches sees the host's own arena, and a mod's art", async (test) => {
  const { page } = test;
  const server = await startServer(test, ["--arena=./lawn.tmx", "--mod=./paint", "--bots=1"], HOSTS_OWN);
  await openForm(page, server.link);
  await page.click("#join-watch");
  await server.says("Wizard is watching");
  await onScreen(page, "match");
  await until(async () => {
    const { green, blue } = await countColours(page);
    return green > 50_000 && blue > 500;
  });
  await screenshot(page, "join-hosts-own");
});

siteTest("a copy of a tab takes its place over, and leaving gives it up", async (test) => {
  const { page, context } = test;
  const server = await startServer(test, ["--bots=2"]);
  await openForm(page, server.link);
  await joinAs(page, "Zoe");
  await onScreen(page, "match");
  const [copy] = await Promise.all([context.waitForEvent("page"), page.evaluate(() => void window.open(location))]);
  await onScreen(copy, "match");
  await troubleIs(page, /\w/);
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);
  await page.close();

  await press(copy, "Escape", "ArrowUp", "ArrowUp", "Enter");
  await server.says("Zoe has left");
  await onScreen(copy, "form");
  assert.equal(await copy.evaluate(() => sessionStorage.length), 0);
  assert.equal(server.count("has joined"), 1);
});

async function joinTyped(page, site, address) {
  await open(page, site);
  await press(page, ...times(4, "ArrowDown"), "Enter", "Enter");
  await page.keyboard.type(address);
  await press(page, "Enter");
}

siteTest("a page from another site is refused, until the server allows it", async (test) => {
  const { page, site } = test;
  const strict = await startServer(test, ["--bots=2"]);
  await joinTyped(page, site, `ws://127.0.0.1:${strict.port}`);
  await onScreen(page, "message");
  await screenshot(page, "join-foreign");
  const allowing = `--allow-origin ${new URL(site).origin}`;
  await joinWithTrace(page, strict.link, site); // which prints the message
  await until(() => test.lines.some((line) => line.endsWith(allowing)));
  await page.unrouteAll();
  assert.equal(strict.count("has joined"), 0);

  const lenient = await startServer(test, ["--bots=2", ...allowing.split(" ")]);
  await joinTyped(page, site, ` WS://127.0.0.1:${lenient.port}/ `);
  await lenient.says("Wizard has joined");
  await onScreen(page, "match");
});

siteTest("the form says when a server is full, of another version, or gone", async (test) => {
  const { page } = test;
  const server = await startServer(test, ["--bots=2"]);
  await openForm(page, server.link);
  await page.evaluate(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url, "rocketmancer-99");
      }
    };
  });
  await joinAs(page, "Zoe");
  await troubleIs(page, "version");

  await page.routeWebSocket(/ws$/, (socket) => socket.onMessage(() => socket.close({ code: 4003 })));
  await openForm(page, server.link);
  await joinAs(page, "Zoe");
  await troubleIs(page, "The server is full.");

  const other = await test.context.newPage();
  await openForm(other, server.link);
  await server.stop();
  await joinAs(other, "Zoe");
  await troubleIs(other, "No server answered");
  await screenshot(other, "join-gone");
});
