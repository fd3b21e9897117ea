// The same boxes twice: each tested against all the others, and then only against its neighbours.
import { boxAround } from "./core.js";
import { box, counted, label, line, range, rect, strong, svg } from "./drawing.js";
import { centreOf, snap } from "./stage.js";

/** @typedef {import("./core.js").Box} Box */
/** @typedef {import("./core.js").Facts} Facts */

/**
 * @typedef {object} Method
 * @property {string} name
 * @property {string} look
 * @property {number} tests
 * @property {number[][]} pairs
 * @property {number[]} partners the boxes that the reader's own was tested against
 * @property {SVGElement[]} backdrop
 */

const HINT =
  "Add boxes, and drag the gold one. Each line is one of its tests. Green boxes overlap.";
const HEIGHT = 228;
const ROOM = 160;
const LEFTS = [12, 188];
const TOP = 20;
const OWN_SIZE = 20; // the biggest box, and so the one that decides the size of a cell
const CROWD = 250;
const MOST_BOXES = 400;

/** The same scattered boxes on every visit. */
function scatter() {
  let seed = 20;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  return range(2, MOST_BOXES).map(() => {
    const size = 3 + Math.floor(random() * 4);
    return boxAround({ x: 4 + random() * (ROOM - 8), y: 4 + random() * (ROOM - 8) }, size);
  });
}

/** @type {(method: Method, boxes: Box[], mostTests: number, left: number) => SVGElement} */
function panel({ name, look, tests, pairs, partners, backdrop }, boxes, mostTests, left) {
  const own = centreOf(boxes[0]);
  const [paired, tested] = [new Set(pairs.flat()), new Set(partners)];
  /** @type {(i: number) => string} */
  const lookOf = (i) => (paired.has(i) ? "good" : tested.has(i) ? "white" : "dim");
  return svg(
    "g",
    { transform: `translate(${left} ${TOP})` },
    label("left bold", 0, -10, name),
    label("right gold", ROOM, -10, `gold: ${counted(partners.length, "test")}`),
    rect("floor", 0, 0, ROOM, ROOM),
    ...backdrop,
    ...partners.map((i) =>
      line("ray gold", own.x, own.y, centreOf(boxes[i]).x, centreOf(boxes[i]).y),
    ),
    ...boxes.slice(1).map((each, i) => box(`speck ${lookOf(i + 1)}`, each)),
    box("body lit gold", boxes[0]),
    rect("floor", 0, ROOM + 6, ROOM, 9),
    rect(`solid ${look}`, 0, ROOM + 6, (ROOM * tests) / mostTests, 9),
    label(`left bold big ${look}`, 0, ROOM + 26, counted(tests, "test")),
    label("left good", 0, ROOM + 40, `${counted(pairs.length, "pair")} found`),
  );
}

/** @type {(facts: Facts) => SVGElement[]} */
function cells(facts) {
  const [[width, height, count]] = facts("cells");
  if (count === 1) return [];
  return [
    ...range(width, ROOM, width).map((x) => line("cell", x, 0, x, ROOM)),
    ...range(height, ROOM, height).map((y) => line("cell", 0, y, ROOM, y)),
  ];
}

/** @type {(pairs: number[][]) => string} */
const listed = (pairs) =>
  pairs
    .map(([a, b]) => `${Math.min(a, b)}-${Math.max(a, b)}`)
    .sort()
    .join();

/** @type {(facts: Facts, plain: Method, byGrid: Method) => (Node | string)[]} */
function verdict(facts, plain, byGrid) {
  const [[width, , count, rowLength]] = facts("cells");
  const same = listed(plain.pairs) === listed(byGrid.pairs);
  const words = [
    same
      ? strong("good", `Both find the same ${counted(plain.pairs.length, "pair")}.`)
      : strong("bad", "They find different pairs."),
    ` All pairs takes ${counted(plain.tests, "test")}, and the grid ${counted(byGrid.tests, "test")}.`,
  ];
  if (count === 1) {
    words.push(" With so few boxes, the game keeps them all in one cell.");
  } else if (rowLength < ROOM / width) {
    words.push(" With few boxes, far-apart cells share a list, which wastes some tests.");
  } else if (plain.partners.length >= CROWD) {
    words.push(" As its cells fill up, the grid slows down too.");
  }
  return words;
}

/**
 * @param {import("./stage.js").Stage} stage
 * @param {import("./core.js").Ask} ask
 */
export function grid(stage, ask) {
  const others = scatter();
  let count = 120;
  let own = { x: 76, y: 72 };

  stage.open(HINT, HEIGHT, () => {
    const boxes = [boxAround(own, OWN_SIZE), ...others.slice(0, count - 1)];
    const facts = ask("grid", boxes);
    const plain = {
      name: "All pairs",
      look: "a",
      tests: facts("plain tests")[0][0],
      pairs: facts("plain pair"),
      partners: range(1, count - 1),
      backdrop: [],
    };
    const byGrid = {
      name: "Grid",
      look: "b",
      tests: facts("grid tests")[0][0],
      pairs: facts("grid pair"),
      partners: facts("tested with first").map(([i]) => i),
      backdrop: cells(facts),
    };
    stage.paint([plain, byGrid].map((method, i) => panel(method, boxes, plain.tests, LEFTS[i])));
    stage.say(...verdict(facts, plain, byGrid));
  });

  /** @type {(value: number) => number} */
  const kept = (value) => snap(value, OWN_SIZE / 2, ROOM - OWN_SIZE / 2);
  for (const [i, left] of LEFTS.entries()) {
    stage.handle({
      name: `The gold box (${i ? "grid" : "all pairs"})`,
      box: () => boxAround({ x: left + own.x, y: TOP + own.y }, OWN_SIZE),
      move: ({ x, y }) => (own = { x: kept(x - left), y: kept(y - TOP) }),
      step: { x: 4, y: 4 },
    });
  }
  stage.slider(
    "Boxes",
    () => ({ value: count, min: 10, max: MOST_BOXES, step: 10 }),
    (value) => (count = value),
  );
}
