// Numbers that can be dragged. A click selects one whole, so that typing replaces it.
import { syntaxTree } from "@codemirror/language";
import { Decoration, EditorView } from "@codemirror/view";

/** @import { EditorState, Range } from "@codemirror/state" */

export const DRAG_EVENT = "input.type.drag";

const PIXELS_A_STEP = 7;
const DOUBLE_CLICK_MILLISECONDS = 500;

let lastPressAt = -Infinity;
const DECIMAL = /^\d{1,9}(\.\d{1,6})?$/;

const draggable = Decoration.mark({ class: "draggable" });
const suggested = Decoration.mark({ class: "draggable suggested" });

/**
 * An example points out a number with a comment after it, such as "-- try 20".
 * @param {EditorState} state
 */
function findNumbers(state) {
  /** @type {Range<Decoration>[]} */
  const marks = [];
  syntaxTree(state).iterate({
    enter({ name, from, to }) {
      if (name === "number" && DECIMAL.test(state.sliceDoc(from, to))) {
        const isSuggested = /^,? -- try /.test(state.sliceDoc(to, to + 10));
        marks.push((isSuggested ? suggested : draggable).range(from, to));
      }
    },
  });
  return Decoration.set(marks);
}

/**
 * A step is in the last decimal place, or for a large number in its second digit.
 * @param {string} text
 * @param {number} steps
 */
function stepped(text, steps) {
  const [whole, fraction = ""] = text.split(".");
  const step = 10 ** (fraction ? -fraction.length : Math.max(0, whole.length - 2));
  return Math.max(0, Number(text) + steps * step).toFixed(fraction.length);
}

/**
 * @param {PointerEvent} press
 * @param {EditorView} view
 */
function beginDrag(press, view) {
  const number = press.target instanceof Element && press.target.closest(".draggable");
  if (!number || press.button !== 0 || press.shiftKey || !DECIMAL.test(number.textContent)) {
    return false;
  }
  const from = view.posAtDOM(number);
  const original = number.textContent;
  let text = original;
  let hasMoved = false;
  // A click selects the number and a later one places the caret, but a double click must select.
  const isDouble = press.timeStamp - lastPressAt < DOUBLE_CLICK_MILLISECONDS;
  lastPressAt = press.timeStamp;

  /** @param {PointerEvent} event */
  function move(event) {
    const next = stepped(original, Math.trunc((event.clientX - press.clientX) / PIXELS_A_STEP));
    const to = from + text.length;
    if (next !== text && view.state.sliceDoc(from, to) === text) {
      view.dispatch({ changes: { from, to, insert: next }, userEvent: DRAG_EVENT });
      text = next;
      hasMoved = true;
    }
  }

  /** @param {PointerEvent} event */
  function release(event) {
    const { main } = view.state.selection;
    const placesCaret = !isDouble && main.from === from && main.to === from + text.length;
    const caret = view.posAtCoords({ x: event.clientX, y: event.clientY }, false);
    if (!hasMoved) {
      view.dispatch({
        selection: placesCaret ? { anchor: caret } : { anchor: from, head: from + text.length },
      });
    }
    // On a phone the focus would bring up a keyboard, over the range.
    if (!hasMoved || event.pointerType === "mouse") {
      view.focus();
    }
  }

  // The number's own element is replaced at each step, so the editor takes the events.
  const drag = new AbortController();
  view.dom.setPointerCapture(press.pointerId);
  view.dom.addEventListener("pointermove", move, drag);
  view.dom.addEventListener("pointerup", release, drag);
  for (const end of ["pointerup", "pointercancel"]) {
    view.dom.addEventListener(end, () => drag.abort(), drag);
  }
  return true;
}

export const draggableNumbers = [
  EditorView.decorations.of((view) => findNumbers(view.state)),
  EditorView.domEventHandlers({ pointerdown: beginDrag }),
];
