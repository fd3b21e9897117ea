// What every figure has: a picture with handles over it, some controls, and a read-out in words.
// A figure keeps its own state. Whenever the reader changes that, the whole picture is drawn again.
import { html, svg } from "./drawing.js";

/** @typedef {import("./core.js").Point} Point */
/** @typedef {import("./core.js").Box} Box */

/**
 * @typedef {object} Handle
 * @property {string} name
 * @property {() => Box} box where it is in the picture
 * @property {(centre: Point) => void} move
 * @property {Point} step how far an arrow key moves it
 */

/** Every picture is this many units wide, however big it is on the screen. */
export const WIDTH = 360;

const STEPS_WITH_SHIFT = 5;

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(value: number, least: number, most: number, step?: number) => number} */
export const snap = (value, least, most, step = 1) =>
  Math.min(most, Math.max(least, Math.round(value / step) * step));

/** @type {(box: Box) => Point} */
export const centreOf = ({ min, max }) => ({ x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 });

export class Stage {
  #height = 0;
  #draw = () => {};
  /** @type {(() => void)[]} each brings one handle or control up to date */
  #refreshers = [];

  #hint = html("p", { class: "hint" });
  #picture = svg("svg", { "aria-hidden": "true" });
  #scene = html("div", { class: "scene" }, this.#picture);
  #details = html("div", { class: "details" });
  #controls = html("div", { class: "controls" });
  #readOut = html("p", { class: "read-out", role: "status" });
  element = html(
    "figure",
    {},
    this.#hint,
    this.#scene,
    this.#details,
    this.#controls,
    this.#readOut,
  );

  /**
   * @param {string} hint what the reader can do
   * @param {number} height
   * @param {() => void} draw calls paint and say
   */
  open(hint, height, draw) {
    this.#hint.textContent = hint;
    this.element.setAttribute("aria-label", hint);
    this.#picture.setAttribute("viewBox", `0 0 ${WIDTH} ${height}`);
    this.#height = height;
    this.#draw = draw;
  }

  redraw() {
    this.#draw();
    for (const refresh of this.#refreshers) refresh();
  }

  /** @param {(SVGElement | SVGElement[])[]} shapes */
  paint(...shapes) {
    this.#picture.replaceChildren(...shapes.flat());
  }

  /** @param {HTMLElement[]} cards go under the picture */
  detail(...cards) {
    this.#details.replaceChildren(...cards);
  }

  /** @param {(Node | string)[]} words */
  say(...words) {
    this.#readOut.replaceChildren(...words);
  }

  /**
   * Something to drag. Only a touch that starts on a handle is kept from scrolling the page.
   * @param {Handle} handle
   */
  handle(handle) {
    const grip = html("div", {
      class: handle.step.y === 0 ? "handle sideways" : "handle",
      tabindex: 0,
      role: "application", // so that a screen reader passes the arrow keys on
      "aria-label": `${handle.name}: move it with the arrow keys`,
    });
    this.#followPointer(grip, handle);
    this.#followKeys(grip, handle);
    this.#scene.append(grip);
    this.#refreshers.push(() => {
      const box = handle.box();
      grip.style.left = `${(100 * centreOf(box).x) / WIDTH}%`;
      grip.style.top = `${(100 * centreOf(box).y) / this.#height}%`;
      grip.style.width = `${(100 * (box.max.x - box.min.x)) / WIDTH}%`;
      grip.style.height = `${(100 * (box.max.y - box.min.y)) / this.#height}%`;
    });
  }

  /**
   * @param {HTMLElement} grip
   * @param {Handle} handle
   */
  #followPointer(grip, handle) {
    let [grabbed, start] = [
      { x: 0, y: 0 },
      { x: 0, y: 0 },
    ];
    grip.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      grabbed = { x: event.pageX, y: event.pageY };
      start = centreOf(handle.box());
      grip.setPointerCapture(event.pointerId);
    });
    grip.addEventListener("pointermove", (event) => {
      if (!grip.hasPointerCapture(event.pointerId)) return;
      const scale = WIDTH / this.#scene.clientWidth;
      handle.move({
        x: start.x + (event.pageX - grabbed.x) * scale,
        y: start.y + (event.pageY - grabbed.y) * scale,
      });
      this.redraw();
    });
  }

  /**
   * @param {HTMLElement} grip
   * @param {Handle} handle
   */
  #followKeys(grip, handle) {
    grip.addEventListener("keydown", (event) => {
      const way = ARROWS[event.key];
      if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const steps = event.shiftKey ? STEPS_WITH_SHIFT : 1;
      const { x, y } = centreOf(handle.box());
      handle.move({ x: x + way[0] * steps * handle.step.x, y: y + way[1] * steps * handle.step.y });
      this.redraw();
    });
  }

  /**
   * @param {string} name
   * @param {() => {value: number, min: number, max: number, step?: number, unit?: string}} read
   * @param {(value: number) => void} write
   */
  slider(name, read, write) {
    const input = html("input", { type: "range", "aria-label": name });
    const shown = html("span", { class: "value", "aria-hidden": "true" });
    input.addEventListener("input", () => {
      write(input.valueAsNumber);
      this.redraw();
    });
    this.#controls.append(html("label", { class: "slider" }, name, input, shown));
    this.#refreshers.push(() => {
      const { value, min, max, step = 1, unit = "" } = read();
      Object.assign(input, { min, max, step, value });
      shown.textContent = input.ariaValueText = `${value} ${unit}`.trim();
    });
  }

  /**
   * @param {string} name
   * @param {boolean} checked
   * @param {(checked: boolean) => void} write
   */
  toggle(name, checked, write) {
    const input = Object.assign(html("input", { type: "checkbox", role: "switch" }), { checked });
    input.addEventListener("change", () => {
      write(input.checked);
      this.redraw();
    });
    this.#controls.append(html("label", { class: "toggle" }, input, name));
  }

  /**
   * @param {string} name
   * @param {() => void} act
   */
  button(name, act) {
    const button = html("button", { type: "button" }, name);
    button.addEventListener("click", () => {
      act();
      this.redraw();
    });
    this.#controls.append(button);
  }
}
