// A rocket flies through a dummy, above a chart of the callbacks that each tick brings.
import { boxAround } from "./core.js";
import { box, counted, label, line, range, rect, sprite, strong, svg } from "./drawing.js";
import { snap, WIDTH } from "./stage.js";

/** @typedef {import("./core.js").Facts} Facts */
/** @typedef {import("./core.js").Point} Point */

const HINT = "Drag the rocket back and forth. Then switch off “Once per contact”.";
const HEIGHT = 212;
const TICKS = 18;

// The game, in its own pixels.
const ZOOM = 3;
const START = { x: 10, y: 19 };
const ROCKET_SIZE = 8;
const DUMMY_SIZE = 16;
const FULL_HEALTH = 100;

// The chart, in the picture's units.
const [LEFT, TOP, COLUMN, ROW] = [64, 122, 16, 17];
const ROWS = { overlap: "dim", begin: "gold", stay: "b", end: "purple", damage: "bad" };
const BOTTOM = TOP + ROW * Object.keys(ROWS).length;

/** @type {(point: Point) => Point} */
const zoomed = ({ x, y }) => ({ x: x * ZOOM, y: y * ZOOM });

/** @type {(tick: number) => number} */
const columnOf = (tick) => LEFT + (tick - 0.5) * COLUMN;

/** @type {(facts: Facts, name: string, tick: number) => boolean} */
const happens = (facts, name, tick) => facts(name).some(([when]) => when === tick);

/** @type {(facts: Facts) => number} */
const damageInAll = (facts) => facts("damage").reduce((sum, [, damage]) => sum + damage, 0);

/** @type {(facts: Facts, now: number) => SVGElement[]} */
function chart(facts, now) {
  const rows = Object.entries(ROWS).flatMap(([name, look], row) => {
    const y = TOP + (row + 0.5) * ROW;
    const marks = facts(name).map(([tick, damage]) =>
      svg(
        "g",
        { class: tick > now ? "faded" : "" },
        rect(`solid ${look}`, columnOf(tick) - 7, y - 7, 14, 14),
        label("ink small bold", columnOf(tick), y, damage || ""),
      ),
    );
    return [
      label(`bold right ${look}`, LEFT - 6, y, name),
      ...range(1, TICKS).map((tick) => rect("floor", columnOf(tick) - 7, y - 7, 14, 14)),
      ...marks,
    ];
  });
  return [
    ...rows,
    label("right dim", LEFT - 6, TOP - 8, "tick"),
    rect("outline white", columnOf(now) - 8.5, TOP - 1, 17, BOTTOM - TOP + 1),
    rect("solid white", columnOf(now) - 9, TOP - 15, 18, 14),
    ...range(1, TICKS).map((tick) =>
      label(`small ${tick === now ? "ink bold" : "dim"}`, columnOf(tick), TOP - 8, tick),
    ),
  ];
}

/** @type {(facts: Facts, tick: number, dummy: Point) => SVGElement[]} */
function scene(facts, tick, dummy) {
  const [x, health] = facts("tick")[tick - 1];
  const [rocket, target] = [zoomed({ x, y: START.y }), zoomed(dummy)];
  const touching = happens(facts, "overlap", tick);
  return [
    rect("floor", 8, 4, WIDTH - 16, 98),
    ...facts("tick").map(([at]) => rect("solid dim", at * ZOOM - 0.75, rocket.y - 0.75, 1.5, 1.5)),
    box(`body ${touching ? "good" : "b"}`, boxAround(target, DUMMY_SIZE * ZOOM)),
    sprite("dummy", target, ZOOM / 2),
    box(`body a ${touching ? "lit" : ""}`, boxAround(rocket, ROCKET_SIZE * ZOOM)),
    sprite("rocket", rocket, ZOOM / 2),
    label("right bold", 344, 14, `health ${health}`),
    rect("solid bad", 344 - FULL_HEALTH * 0.7, 22, FULL_HEALTH * 0.7, 6),
    rect("solid good", 344 - FULL_HEALTH * 0.7, 22, health * 0.7, 6),
    line("guide white", rocket.x, rocket.y + 12, columnOf(tick), TOP - 15),
  ];
}

/** @type {(facts: Facts, tick: number) => string} */
function story(facts, tick) {
  const [begin, stay, end] = ["begin", "stay", "end"].map((name) => happens(facts, name, tick));
  if (begin && stay) return "They still overlap, and that counts as a new hit.";
  if (begin) return "They overlap now and didn't before, so the contact begins.";
  if (stay) return "They still overlap, so the contact stays. That does no damage.";
  return end ? "They have parted, so the contact ends." : "They are apart, so nothing is called.";
}

/**
 * @param {import("./stage.js").Stage} stage
 * @param {import("./core.js").Ask} ask
 */
export function timeline(stage, ask) {
  let [tick, speed, once] = [14, 4, true];
  let dummy = { x: 52, y: START.y };

  stage.open(HINT, HEIGHT, () => {
    const boxes = [boxAround(START, ROCKET_SIZE), boxAround(dummy, DUMMY_SIZE)];
    const facts = ask("timeline", boxes, speed, TICKS, Number(once));
    stage.paint(scene(facts, tick, dummy), chart(facts, tick));
    stage.say(
      `Tick ${tick}: ${story(facts, tick)} In all, ${counted(facts("overlap").length, "tick")} `,
      "of overlap: ",
      strong(
        once ? "good" : "bad",
        `${counted(facts("damage").length, "hit")}, ${damageInAll(facts)} damage.`,
      ),
    );
  });

  stage.handle({
    name: "The dummy",
    box: () => boxAround(zoomed(dummy), DUMMY_SIZE * ZOOM),
    move: ({ x, y }) => (dummy = { x: snap(x / ZOOM, 30, 80), y: snap(y / ZOOM, 13, 22) }),
    step: { x: ZOOM, y: ZOOM },
  });
  stage.handle({
    name: "The rocket",
    box: () => boxAround(zoomed({ x: START.x + tick * speed, y: START.y }), ROCKET_SIZE * ZOOM),
    move: ({ x }) => (tick = snap((x / ZOOM - START.x) / speed, 1, TICKS)),
    get step() {
      return { x: speed * ZOOM, y: 0 };
    },
  });
  stage.handle({
    name: "The marker on the timeline",
    box: () => boxAround({ x: columnOf(tick), y: (TOP - 15 + BOTTOM) / 2 }, 18, BOTTOM - TOP + 15),
    move: ({ x }) => (tick = snap((x - LEFT) / COLUMN + 0.5, 1, TICKS)),
    step: { x: COLUMN, y: 0 },
  });
  stage.slider(
    "Tick",
    () => ({ value: tick, min: 1, max: TICKS }),
    (value) => (tick = value),
  );
  stage.slider(
    "Speed",
    () => ({ value: speed, min: 3, max: 5, unit: "px a tick" }),
    (value) => (speed = value),
  );
  stage.toggle("Once per contact", once, (checked) => (once = checked));
}
