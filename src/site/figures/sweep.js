// One shot, twice: tested only where it stands at each tick, and then swept along its path.
import { boxAround } from "./core.js";
import { arrow, box, label, line, range, rect, sprite, strong, svg } from "./drawing.js";
import { snap, WIDTH } from "./stage.js";

/** @typedef {import("./core.js").Facts} Facts */
/** @typedef {import("./core.js").Point} Point */

const HEIGHT = 242;

// The game, in its own pixels.
const ZOOM = 2;
const START = { x: 16, y: 24 };
const FAR_EDGE = 176;
const ROCKET_SIZE = 8;
const DUMMY_SIZE = 16;
const [SLOWEST, FASTEST] = [8, 80];
const ROOMY_SPEED = 20; // from here on, each tick has room for a sprite and a word

// In the picture's units.
const LANES = [
  { name: "Tested once a tick", top: 4, height: 80, swept: false },
  { name: "Swept", top: 90, height: 102, swept: true },
];
const SIDE = ROCKET_SIZE * ZOOM;
const PATH_Y = START.y * ZOOM;
const STRIP = { left: 12, top: 215, width: 336 };

/** @type {(look: string, x: number) => SVGElement} */
const rocketBox = (look, x) => box(look, boxAround({ x: x * ZOOM, y: PATH_Y }, SIDE));

/** @type {(tick: number, speed: number) => string} */
const tickName = (tick, speed) => (speed >= ROOMY_SPEED && tick > 0 ? `tick ${tick}` : `${tick}`);

/**
 * The tick of the hit as a ruler from 0 to 1, with the time of impact marked on it.
 * @type {(from: number, speed: number, time: number) => SVGElement[]}
 */
function ruler(from, speed, time) {
  const [left, length, y] = [from * ZOOM, speed * ZOOM, PATH_Y + 34];
  const impact = left + length * time;
  return [
    line("thick dim", left, y, left + length, y),
    line("thick good", left, y, impact, y),
    line("guide good", impact, PATH_Y + SIDE / 2, impact, y),
    svg("circle", { class: "solid good", cx: impact, cy: y, r: 3 }),
    label("right dim", left - 5, y, 0),
    label("left dim", left + length + 5, y, 1),
    label("bold good", Math.min(impact, WIDTH - 76), y + 11, `time of impact ${time.toFixed(2)}`),
  ];
}

/** @type {(lane: typeof LANES[0], facts: Facts, dummy: Point, speed: number) => SVGElement} */
function drawLane({ name, top, height, swept }, facts, dummy, speed) {
  const places = facts("from").map(([x]) => x);
  const last = places[places.length - 1];
  const [hit] = facts("hit");
  const end = hit ? hit[2] : last;
  const target = { x: dummy.x * ZOOM, y: dummy.y * ZOOM };
  const pathLength = ((hit ? end : FAR_EDGE) - START.x) * ZOOM + SIDE;
  /** @type {(x: number) => Point} */
  const onPath = (x) => ({ x: x * ZOOM, y: PATH_Y });
  const shapes = [
    rect("floor", 8, 0, WIDTH - 16, height),
    box("body b", boxAround(target, DUMMY_SIZE * ZOOM)),
    sprite("dummy", target),
    swept ? rect("wash a", START.x * ZOOM - SIDE / 2, PATH_Y - SIDE / 2, pathLength, SIDE) : [],
    places.map((x) => rocketBox("body a", x)),
    places.map((x, tick) => label("small halo a", x * ZOOM, PATH_Y + 16, tickName(tick, speed))),
    swept ? [] : places.map((x) => hop(x, x + speed)),
    swept ? arrow("a", onPath(START.x), onPath(hit ? end : FAR_EDGE), SIDE) : [],
    swept && hit ? [rocketBox("guide a", last + speed), ...ruler(last, speed, hit[1])] : [],
    hit ? rocketBox("body lit good", end) : [],
    (swept ? [START.x, end] : [...places, end]).flatMap((x) =>
      speed >= ROOMY_SPEED || x === end ? sprite("rocket", onPath(x)) : [],
    ),
    label("left bold", 15, 11, name),
    label(`right bold ${hit ? "good" : "bad"}`, 345, 11, hit ? `hit in tick ${hit[0]}` : "missed"),
  ];
  const place = { x: 8, y: top, width: WIDTH - 16, height };
  return svg("svg", { ...place, viewBox: `8 0 ${WIDTH - 16} ${height}` }, ...shapes.flat());
}

/**
 * An unswept rocket is never between two of its places: it jumps.
 * @type {(from: number, to: number) => SVGElement}
 */
function hop(from, to) {
  const length = (to - from) * ZOOM;
  const d = `M${from * ZOOM} ${PATH_Y - SIDE / 2}q${length / 2} ${-length / 3.5} ${length} 0`;
  return svg("path", { class: "dashed a", d });
}

/** @type {(hitsAt: (speed: number) => boolean, now: number) => SVGElement[]} */
function strip(hitsAt, now) {
  const { left, top, width } = STRIP;
  const each = width / (FASTEST - SLOWEST + 1);
  /** @type {(speed: number) => number} */
  const xOf = (speed) => left + (speed - SLOWEST) * each;
  return [
    label("left", left, top - 10, "Without a sweep, which speeds miss?"),
    label("right bold good", left + width - 34, top - 10, "hit"),
    label("right bold bad", left + width, top - 10, "miss"),
    ...range(SLOWEST, FASTEST).map((speed) =>
      hitsAt(speed)
        ? rect("solid good", xOf(speed) + 0.4, top + 7, each - 0.8, 3)
        : rect("solid bad", xOf(speed) + 0.4, top, each - 0.8, 10),
    ),
    rect("outline white", xOf(now) - 0.5, top - 2.5, each + 1, 15),
    ...range(10, FASTEST, 10).map((speed) => label("small dim", xOf(speed) + 2, top + 20, speed)),
  ];
}

/** @type {(plain: number[] | undefined, swept: number[] | undefined) => (Node | string)[]} */
function verdict(plain, swept) {
  if (!swept) return [strong("white", "A true miss."), " The dummy isn't in the rocket's path."];
  const found = `The sweep finds the hit ${swept[1].toFixed(2)} of the way through tick ${swept[0]}.`;
  return plain
    ? [strong("good", "Both hit,"), ` since the rocket happens to land on the dummy. ${found}`]
    : [strong("bad", "It tunnels:"), ` the rocket jumps the dummy between two ticks. ${found}`];
}

/**
 * @param {import("./stage.js").Stage} stage
 * @param {import("./core.js").Ask} ask
 */
export function sweep(stage, ask) {
  let speed = 48;
  let dummy = { x: 140, y: START.y };

  /** @type {(pixels: number, swept: boolean) => Facts} */
  const shoot = (pixels, swept) => {
    const boxes = [boxAround(START, ROCKET_SIZE), boxAround(dummy, DUMMY_SIZE)];
    return ask("sweep", boxes, pixels, Math.ceil((FAR_EDGE - START.x) / pixels), Number(swept));
  };

  stage.open("Change the speed, or drag the dummy into a gap between two ticks.", HEIGHT, () => {
    const shots = LANES.map((lane) => shoot(speed, lane.swept));
    stage.paint(
      LANES.map((lane, i) => drawLane(lane, shots[i], dummy, speed)),
      strip((pixels) => shoot(pixels, false)("hit").length > 0, speed),
    );
    stage.say(...verdict(shots[0]("hit")[0], shots[1]("hit")[0]));
  });

  for (const { name, top } of LANES) {
    stage.handle({
      name: `The dummy (${name.toLowerCase()})`,
      box: () => boxAround({ x: dummy.x * ZOOM, y: top + dummy.y * ZOOM }, DUMMY_SIZE * ZOOM),
      move: ({ x, y }) =>
        (dummy = { x: snap(x / ZOOM, 40, 160), y: snap((y - top) / ZOOM, 11, 31) }),
      step: { x: ZOOM, y: ZOOM },
    });
  }
  const each = STRIP.width / (FASTEST - SLOWEST + 1);
  stage.handle({
    name: "The marker on the speeds",
    box: () => boxAround({ x: STRIP.left + (speed - SLOWEST + 0.5) * each, y: STRIP.top + 5 }, 16),
    move: ({ x }) => (speed = snap((x - STRIP.left) / each + SLOWEST - 0.5, SLOWEST, FASTEST)),
    step: { x: each, y: 0 },
  });
  stage.slider(
    "Speed",
    () => ({ value: speed, min: SLOWEST, max: FASTEST, unit: "px a tick" }),
    (value) => (speed = value),
  );
}
