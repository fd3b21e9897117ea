// What the tests of play/ share: working the game as a player does, and seeing what came of it.
import assert from "node:assert/strict";
import { strToU8, zipSync } from "fflate";

// Its weapon counts its shots, over all matches, and prints the count.
export const COUNTER = `
local weapon = rkt.add_weapon { name = "counter", cooldown = 0.1, speed = 300, sprite = "rocket" }
rkt.on_fire(weapon, function()
    rkt.save("shots", (rkt.saved("shots") or 0) + 1)
    print("shot " .. math.floor(rkt.saved("shots")))
end)`;

export function zip(files) {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

export function onScreen(page, name) {
  return page.waitForSelector(`body[data-screen=${name}]`, { state: "attached" });
}

export async function open(page, site, query = "", screen = query ? "match" : "title") {
  await page.goto(`${site}play/${query}`);
  await page.waitForSelector(`body[data-screen=${screen}], body[data-screen=ended]`, { state: "attached" });
  assert.equal(await page.getAttribute("body", "data-screen"), screen, await page.textContent("#message"));
}

export async function until(isSo) {
  for (let tries = 0; !(await isSo()); tries++) {
    assert.ok(tries < 1200, `it never came true: ${isSo}`);
    await new Promise((resume) => setTimeout(resume, 50));
  }
}

export function frames(page, count) {
  return page.evaluate(async (left) => {
    while (left-- > 0) {
      await new Promise(requestAnimationFrame);
    }
  }, count);
}

// A menu takes one press in each frame.
export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page, 2);
  }
}

export const times = (count, key) => Array(count).fill(key);

// From the title, whose first button has the focus.
export const TO_SETTINGS = ["ArrowUp", "ArrowUp", "Enter"];

// The picture's place in the page, in CSS pixels.
export function pictureBox(page) {
  return page.locator("#canvas").evaluate((canvas) => {
    const box = canvas.getBoundingClientRect();
    const [top, right, bottom, left] = ["Top", "Right", "Bottom", "Left"].map((side) =>
      parseFloat(getComputedStyle(canvas)[`padding${side}`]),
    );
    return { x: left, y: top, width: box.width - left - right, height: box.height - top - bottom };
  });
}

// At a point of the game's own 640 x 360.
export async function clickAt(page, x, y) {
  const box = await pictureBox(page);
  await page.mouse.click(box.x + (x / 640) * box.width, box.y + (y / 360) * box.height);
  await frames(page, 3);
}

// Fingers that are known by number, at points of the game's canvas or beside it.
export async function handsOn(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const put = async (type, id, [x, y]) => {
    const picture = await page.evaluate(() => {
      const canvas = document.getElementById("canvas");
      const box = canvas.getBoundingClientRect();
      const style = getComputedStyle(canvas);
      const [left, top] = [parseFloat(style.paddingLeft), parseFloat(style.paddingTop)];
      return { x: box.x + left, y: box.y + top, scale: (box.width - 2 * left) / 640 };
    });
    down.set(id, { id, x: picture.x + x * picture.scale, y: picture.y + y * picture.scale });
    await send(type, [...down.values()]);
  };
  const hands = {
    land: (id, point) => put("touchStart", id, point),
    slide: (id, point) => put("touchMove", id, point),
    async lift(id) {
      await send("touchEnd", [down.get(id)]);
      down.delete(id);
    },
    async cancel() {
      await send("touchCancel", []);
      down.clear();
    },
    async push(id, [x, y], [across, downward]) {
      await hands.land(id, [x, y]);
      await hands.slide(id, [x + across, y + downward]);
    },
    async tap(point) {
      await hands.land(9, point);
      await hands.lift(9);
      await frames(page, 4);
    },
  };
  return hands;
}

// `files` has the contents by name.
export async function drop(page, files) {
  const entries = Object.entries(files).map(([name, data]) => [name, Buffer.from(data).toString("base64")]);
  const dataTransfer = await page.evaluateHandle((list) => {
    const transfer = new DataTransfer();
    for (const [name, data] of list) {
      transfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
    }
    return transfer;
  }, entries);
  await page.dispatchEvent("#canvas", "drop", { dataTransfer });
}

// The files in version 1 of the browser's store, as text by name.
export function stored(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("rocketmancer", 1));
    const store = database.transaction("files").objectStore("files");
    const [names, files] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    database.close();
    return Object.fromEntries(names.map((name, i) => [name, new TextDecoder().decode(files[i].data)]));
  });
}

export const isSummary = (line) => line.startsWith('{"ticks"');

// Playwright keeps every tab visible, so this tells the page what the browser would.
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

// From the next page on, `loudest` is the peak of all that the game has played.
export function listen(page) {
  return page.addInitScript(() => {
    window.loudest = 0;
    const create = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (...args) {
      const node = create.apply(this, args);
      window.audio = this;
      queueMicrotask(() =>
        node.addEventListener("audioprocess", (event) => {
          window.loudest = Math.max(window.loudest, ...event.outputBuffer.getChannelData(0));
        }),
      );
      return node;
    };
  });
}

// Keeps back the downloads whose names match, until the function that it gives is called.
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}
