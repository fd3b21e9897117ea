// Makes the elements that figures are drawn with. A `look` is a list of classes from figures.css.

/** @typedef {import("./core.js").Point} Point */
/** @typedef {import("./core.js").Box} Box */
/** @typedef {Record<string, string | number>} Attributes */

/** The side of one frame, and how many frames the sheet has. */
const SPRITES = {
  barrel: [24, 1],
  "barrel-burst": [96, 15],
  "barrel-damaged": [24, 4],
  dummy: [32, 1],
  rocket: [24, 3],
  scorch: [48, 4],
};

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @type {(look: string, x: number, y: number, width: number, height: number) => SVGElement} */
export const rect = (look, x, y, width, height) =>
  svg("rect", { class: look, x, y, width, height });

/** @type {(look: string, box: Box) => SVGElement} */
export const box = (look, { min, max }) => rect(look, min.x, min.y, max.x - min.x, max.y - min.y);

/** @type {(look: string, x1: number, y1: number, x2: number, y2: number) => SVGElement} */
export const line = (look, x1, y1, x2, y2) => svg("line", { class: look, x1, y1, x2, y2 });

/** @type {(look: string, x: number, y: number, words: string | number) => SVGElement} */
export const label = (look, x, y, words) => svg("text", { class: look, x, y }, `${words}`);

/** @type {(look: string, words: string) => HTMLElement} */
export const strong = (look, words) => html("strong", { class: look }, words);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(first: number, last: number, step?: number) => number[]} */
export const range = (first, last, step = 1) =>
  Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, i) => first + i * step);

/**
 * One frame of one of the game's sprites.
 * @param {keyof SPRITES} name
 * @param {Point} centre
 */
export function sprite(name, centre, zoom = 1, frame = 0) {
  const [side, frames] = SPRITES[name];
  const size = side * zoom;
  const place = { x: centre.x - size / 2, y: centre.y - size / 2, width: size, height: size };
  const href = new URL(`sprites/${name}.png`, import.meta.url).href;
  return svg(
    "svg",
    { ...place, viewBox: `${frame * side} 0 ${side} ${side}` },
    svg("image", { href, width: side * frames, height: side }),
  );
}

/**
 * An arrow between two points, which stops short of both by `gap`.
 * @param {string} look
 * @param {Point} from
 * @param {Point} to
 */
export function arrow(look, from, to, gap = 0) {
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - gap;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg("path", {
    class: `arrow ${look}`,
    d: tip > gap ? `M${gap} 0H${tip}m-4 -3l4 3l-4 3` : "",
    transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
  });
}
