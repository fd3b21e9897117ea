// The way to src/core, which works out all that the figures show. The other end is web_figures.c.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{min: Point, max: Point}} Box */
/** @typedef {(name: string) => number[][]} Facts gives the numbers of each fact of that name */
/** @typedef {(figure: string, boxes: Box[], ...settings: number[]) => Facts} Ask */

// The layout of `given` in web_figures.c, in words of four bytes.
const [FACT_COUNT, BOX_COUNT, BOXES] = [0, 1, 2];
const MAX_BOXES = 512;
const BOX_WORDS = 4;
const FACTS = BOXES + MAX_BOXES * BOX_WORDS;
const FACT_WORDS = 5;

/**
 * @param {Point} centre
 * @param {number} width
 * @returns {Box}
 */
export function boxAround({ x, y }, width, height = width) {
  return {
    min: { x: x - width / 2, y: y - height / 2 },
    max: { x: x + width / 2, y: y + height / 2 },
  };
}

/** @returns {Promise<Ask>} */
export async function loadCore() {
  const response = await fetch(new URL("core.wasm", import.meta.url));
  const abort = () => {
    throw new Error("the core ran out of room");
  };
  const imports = { wasi_snapshot_preview1: { proc_exit: abort } };
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), imports);
  const calls = /** @type {Record<string, (...numbers: number[]) => number>} */ (instance.exports);
  const { buffer } = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  calls._initialize();

  const bytes = new Uint8Array(buffer);
  const words = new Uint32Array(buffer, calls.figure_memory());
  const floats = new Float32Array(buffer, calls.figure_memory());
  /** @param {number} at */
  const textAt = (at) => String.fromCharCode(...bytes.subarray(at, bytes.indexOf(0, at)));

  return (figure, boxes, ...settings) => {
    words[FACT_COUNT] = 0;
    words[BOX_COUNT] = boxes.length;
    floats.set(
      boxes.flatMap(({ min, max }) => [min.x, min.y, max.x, max.y]),
      BOXES,
    );
    calls[`figure_${figure}`](...settings);

    const facts = Array.from({ length: words[FACT_COUNT] }, (_, i) => {
      const at = FACTS + i * FACT_WORDS;
      return { name: textAt(words[at]), numbers: [...floats.subarray(at + 1, at + FACT_WORDS)] };
    });
    return (name) => facts.filter((fact) => fact.name === name).map((fact) => fact.numbers);
  };
}
