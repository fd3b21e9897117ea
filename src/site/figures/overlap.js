// Two boxes, their shadows on each axis, and the four comparisons that say whether they overlap.
import { boxAround } from "./core.js";
import { box, html, label, line, range, rect, sprite, strong } from "./drawing.js";
import { centreOf, snap, WIDTH } from "./stage.js";

/** @typedef {import("./core.js").Box} Box */
/** @typedef {"x" | "y"} Axis */

const HEIGHT = 184;
const FLOOR = { min: { x: 40, y: 8 }, max: { x: 352, y: 144 } };
const STEP = 4; // coarse, so that it is easy to make two edges meet
const A_SIZE = { x: 72, y: 40 };
const B_SIZE = { x: 64, y: 72 };
const B_START = { x: 216, y: 64 };
const A_PLACES = {
  Overlap: { x: 168, y: 100 },
  "Share an edge": { x: 148, y: 84 },
  "One axis only": { x: 188, y: 124 },
  Apart: { x: 96, y: 124 },
};

/**
 * A box's range on each axis, with the lines that lead there.
 * @param {string} name
 * @param {Box} box
 * @param {number} lane how far from the floor its shadows lie
 */
function shadows(name, { min, max }, lane) {
  const [below, beside] = [FLOOR.max.y + lane, FLOOR.min.x - lane];
  return [
    ...[min.x, max.x].map((x) => line(`guide ${name}`, x, max.y, x, below)),
    ...[min.y, max.y].map((y) => line(`guide ${name}`, min.x, y, beside, y)),
    rect(`solid ${name}`, min.x, below, max.x - min.x, 5),
    rect(`solid ${name}`, beside - 5, min.y, 5, max.y - min.y),
  ];
}

/**
 * One axis's two comparisons, and the same thing said with centres.
 * @param {Axis} axis
 * @param {Box} a
 * @param {Box} b
 * @param {number[]} answers
 */
function card(axis, a, b, answers) {
  const boxes = { a, b };
  /** @type {(low: "a" | "b", high: "a" | "b", holds: number) => HTMLElement} */
  const row = (low, high, holds) =>
    html(
      "div",
      { class: "comparison" },
      html(
        "span",
        {},
        strong(low, `${low}.min.${axis}`),
        " < ",
        strong(high, `${high}.max.${axis}`),
      ),
      html("span", {}, `${boxes[low].min[axis]} < ${boxes[high].max[axis]}`),
      holds ? strong("good", "true") : strong("bad", "false"),
    );
  const apart = Math.abs(centreOf(a)[axis] - centreOf(b)[axis]);
  const halves = (A_SIZE[axis] + B_SIZE[axis]) / 2;
  return html(
    "div",
    { class: `card ${answers[0] && answers[1] ? "passed" : "failed"}` },
    row("a", "b", answers[0]),
    row("b", "a", answers[1]),
    html("small", {}, `Centres ${apart} apart; the halves add up to ${halves}.`),
  );
}

/** @type {(overlaps: number, depth: number, onX: boolean, onY: boolean) => (Node | string)[]} */
function verdict(overlaps, depth, onX, onY) {
  if (overlaps) return [strong("good", "They overlap."), " All four comparisons are true."];
  const no = strong("bad", "No overlap.");
  if (depth === 0) return [no, " They touch, but the test is <, so sharing an edge doesn't count."];
  if (!onX && !onY) return [no, " There is a gap on both axes."];
  return [no, ` Their shadows overlap on ${onX ? "x" : "y"}, but not on ${onX ? "y" : "x"}.`];
}

/**
 * @param {import("./stage.js").Stage} stage
 * @param {import("./core.js").Ask} ask
 */
export function overlap(stage, ask) {
  const sizes = { a: A_SIZE, b: B_SIZE };
  const centres = { a: A_PLACES.Overlap, b: B_START };
  /** @param {"a" | "b"} name */
  const boxOf = (name) => boxAround(centres[name], sizes[name].x, sizes[name].y);

  stage.open("Drag either box. They overlap only when both of their shadows do.", HEIGHT, () => {
    const [a, b] = [boxOf("a"), boxOf("b")];
    const facts = ask("overlap", [a, b]);
    const [[x], [y], [[overlaps, depth]]] = [facts("x"), facts("y"), facts("verdict")];
    const [[left, top, right, bottom]] = facts("shared");
    const [onX, onY] = [Boolean(x[0] && x[1]), Boolean(y[0] && y[1])];
    const { min, max } = FLOOR;
    stage.paint(
      box("floor", FLOOR),
      range(min.x, max.x, 8).map((at) => line("ruling", at, min.y, at, max.y)),
      range(min.y, max.y, 8).map((at) => line("ruling", min.x, at, max.x, at)),
      onX ? rect("band good", left, min.y, right - left, max.y - min.y + 22) : [],
      onY ? rect("band good", min.x - 22, top, max.x - min.x + 22, bottom - top) : [],
      range(80, 320, 40).map((at) => label("small dim", at, HEIGHT - 9, at)),
      label("bold", WIDTH - 14, HEIGHT - 9, "x →"),
      range(40, 120, 40).map((at) => label("small dim", 11, at, at)),
      label("bold", 12, max.y, "y ↓"),
      shadows("a", a, 5),
      shadows("b", b, 13),
      box("body b", b),
      sprite("dummy", centres.b, 2),
      box("body a", a),
      sprite("rocket", centres.a, 2),
      overlaps ? rect("body lit good", left, top, right - left, bottom - top) : [],
      depth === 0 ? line("thick bad", left, top, right, bottom) : [],
      label("bold a", a.min.x + 7, a.min.y + 7, "a"),
      label("bold b", b.max.x - 7, b.min.y + 8, "b"),
    );
    stage.detail(card("x", a, b, x), card("y", a, b, y));
    stage.say(...verdict(overlaps, depth, onX, onY));
  });

  // The smaller comes last, and so is on top where it can always be picked up.
  for (const name of /** @type {const} */ (["b", "a"])) {
    /** @type {(value: number, axis: Axis) => number} */
    const kept = (value, axis) => {
      const half = sizes[name][axis] / 2;
      return snap(value, FLOOR.min[axis] + half, FLOOR.max[axis] - half, STEP);
    };
    stage.handle({
      name: `Box ${name}`,
      box: () => boxOf(name),
      move: ({ x, y }) => (centres[name] = { x: kept(x, "x"), y: kept(y, "y") }),
      step: { x: STEP, y: STEP },
    });
  }
  for (const [name, a] of Object.entries(A_PLACES)) {
    stage.button(name, () => Object.assign(centres, { a, b: B_START }));
  }
}
