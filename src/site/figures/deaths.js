// A chain of exploding barrels, one step at a time, above the queue in which their deaths wait.
import { boxAround } from "./core.js";
import { arrow, box, counted, label, rect, sprite, strong, svg } from "./drawing.js";
import { snap, WIDTH } from "./stage.js";

/** @typedef {import("./core.js").Facts} Facts */
/** @typedef {import("./core.js").Point} Point */

/**
 * How things stand after one step. Barrels go by their numbers, and NOBODY is none.
 * @typedef {object} Moment
 * @property {number} barrel the one that this step is about
 * @property {number} running the one whose on-die callback is running
 * @property {boolean} killed whether this step killed it
 * @property {number[]} waiting
 * @property {number[]} announced
 */

const HEIGHT = 216;
const FLOOR = { x: 8, y: 4, width: WIDTH - 16, height: 156 };
const QUEUE_Y = 194;
const SLOT = 24;
const BARREL_SIZE = 20;
const REACH = 52;
const NOBODY = -1;
const NAMES = "ABCDEFG";
const FIRST_SHOWN = 13; // a step at which there is something in every part of the picture
const PLACES = [
  [56, 80],
  [110, 58],
  [104, 104],
  [164, 88],
  [160, 30],
  [220, 112],
  [306, 66],
];

const STATES = /** @type {const} */ ({
  alive: { look: "white", picture: "barrel", zoom: 1.25, frame: 0 },
  waiting: { look: "gold", picture: "barrel-damaged", zoom: 1.25, frame: 0 },
  exploding: { look: "a", picture: "barrel-burst", zoom: 0.6, frame: 1 },
  done: { look: "dim", picture: "scorch", zoom: 1, frame: 0 },
});

/** @type {(facts: Facts) => Moment[]} */
function momentsOf(facts) {
  /** @type {(name: string, step: number) => number[]} */
  const listAt = (name, step) => facts(name).flatMap(([at, barrel]) => (at === step ? barrel : []));
  const steps = facts("step").map(([barrel, running, killed], step) => ({
    barrel,
    running,
    killed: Boolean(killed),
    waiting: listAt("waiting", step),
    announced: listAt("announced", step),
  }));
  const idle = { barrel: NOBODY, running: NOBODY, killed: false, waiting: [], announced: [] };
  return [idle, ...steps, { ...idle, announced: steps[steps.length - 1].announced }];
}

/** @type {(moment: Moment, barrel: number) => typeof STATES[keyof STATES]} */
function stateOf({ running, waiting, announced }, barrel) {
  if (barrel === running) return STATES.exploding;
  if (waiting.includes(barrel)) return STATES.waiting;
  return announced.includes(barrel) ? STATES.done : STATES.alive;
}

/** @type {(moment: Moment, barrel: number, at: Point) => SVGElement[]} */
function drawBarrel(moment, barrel, at) {
  const { look, picture, zoom, frame } = stateOf(moment, barrel);
  return [
    box(`dashed ${look}`, boxAround(at, BARREL_SIZE)),
    sprite(picture, at, zoom, frame),
    svg("circle", { class: `solid ${look}`, cx: at.x - 14, cy: at.y - 14, r: 6.5 }),
    label("ink bold", at.x - 14, at.y - 14, NAMES[barrel]),
  ];
}

/** @type {(moments: Moment[], places: Point[]) => SVGElement} */
function scene(moments, places) {
  const now = moments[moments.length - 1];
  const kills = moments.filter((each) => each.killed && each.running !== NOBODY);
  const target = places[now.barrel];
  const shapes = [
    rect("floor", FLOOR.x, FLOOR.y, FLOOR.width, FLOOR.height),
    now.running === NOBODY ? [] : box("blast a", boxAround(places[now.running], 2 * REACH)),
    kills.map((each) => arrow("dim", places[each.running], places[each.barrel], 15)),
    places.flatMap((at, barrel) => drawBarrel(now, barrel, at)),
  ];
  if (now.barrel !== now.running) {
    const look = now.killed ? "gold" : "b";
    shapes.push(
      now.running === NOBODY
        ? sprite("rocket", { x: target.x - 22, y: target.y }, 1.25)
        : arrow(`thick ${look}`, places[now.running], target, 15),
      label(`bold halo ${look}`, target.x, target.y + 22, now.killed ? "killed" : "already dead"),
    );
  }
  return svg("svg", { ...FLOOR, viewBox: Object.values(FLOOR).join(" ") }, ...shapes.flat());
}

/** @type {(moment: Moment) => SVGElement[]} */
function queue({ running, waiting, announced }) {
  /**
   * @param {string} name
   * @param {string} look
   * @param {number} left
   * @param {number} slots more barrels than this are squeezed together
   * @param {number[]} barrels
   */
  const tray = (name, look, left, slots, barrels) => {
    const pitch = Math.min(SLOT, (slots * SLOT) / barrels.length);
    return [
      label(`left bold ${look}`, left, QUEUE_Y - 22, name),
      rect("floor", left, QUEUE_Y - 14, slots * SLOT + 4, 28),
      ...barrels.flatMap((barrel, i) => [
        rect(`solid ${look}`, left + 4 + i * pitch, QUEUE_Y - 10, pitch - 4, 20),
        label("ink bold big", left + 2 + (i + 0.5) * pitch, QUEUE_Y, NAMES[barrel]),
      ]),
    ];
  };
  return [
    ...tray(
      "Done",
      "dim",
      8,
      5,
      announced.filter((barrel) => barrel !== running),
    ),
    arrow("dim", { x: 157, y: QUEUE_Y }, { x: 137, y: QUEUE_Y }),
    ...tray("On-die", "a", 162, 1, running === NOBODY ? [] : [running]),
    arrow("dim", { x: 223, y: QUEUE_Y }, { x: 195, y: QUEUE_Y }),
    ...tray("Queue", "gold", 228, 5, waiting),
  ];
}

/** @type {(moment: Moment, facts: Facts) => (Node | string)[]} */
function story({ barrel, running, killed, announced }, facts) {
  const [name, killer] = [NAMES[barrel], NAMES[running]];
  if (barrel === NOBODY && announced.length === 0) return ["A rocket is about to hit barrel A."];
  if (barrel === NOBODY) {
    const kills = facts("step").filter(([about, by]) => about !== by).length;
    const total = `${counted(kills, "hit")}, ${counted(facts("deaths")[0][0], "death")}.`;
    return ["The queue is empty, and it all took one tick. ", strong("good", total)];
  }
  if (barrel === running) {
    return [
      strong("a", `${name} leaves the queue.`),
      " Its on-die callback runs, and it explodes.",
    ];
  }
  const cause = running === NOBODY ? "The rocket" : `${killer}'s blast`;
  return killed
    ? [strong("gold", `${cause} kills ${name}.`), ` ${name} joins the back of the queue to wait.`]
    : [
        `${cause} reaches ${name}, which is already dead. `,
        strong("b", "Dying twice is dying once."),
      ];
}

/**
 * @param {import("./stage.js").Stage} stage
 * @param {import("./core.js").Ask} ask
 */
export function deaths(stage, ask) {
  const places = PLACES.map(([x, y]) => ({ x, y }));
  let [step, lastStep] = [FIRST_SHOWN, Infinity];

  stage.open("Step through the chain. Drag the barrels to make a different one.", HEIGHT, () => {
    const facts = ask(
      "deaths",
      places.map((at) => boxAround(at, BARREL_SIZE)),
      REACH,
    );
    const moments = momentsOf(facts);
    // A reader who is at the end stays at the end, however long the chain becomes.
    step = step >= lastStep ? moments.length - 1 : Math.min(step, moments.length - 1);
    lastStep = moments.length - 1;
    stage.paint(scene(moments.slice(0, step + 1), places), queue(moments[step]));
    stage.say(...story(moments[step], facts));
  });

  for (const barrel of places.keys()) {
    stage.handle({
      name: `Barrel ${NAMES[barrel]}`,
      box: () => boxAround(places[barrel], BARREL_SIZE + 8),
      move: ({ x, y }) => (places[barrel] = { x: snap(x, 44, 316), y: snap(y, 26, 130) }),
      step: { x: 4, y: 4 },
    });
  }
  stage.slider(
    "Step",
    () => ({ value: step, min: 0, max: lastStep, unit: `of ${lastStep}` }),
    (value) => (step = value),
  );
  stage.button("Start", () => (step = 0));
  stage.button("Back", () => (step = Math.max(0, step - 1)));
  stage.button("Next", () => step++);
}
