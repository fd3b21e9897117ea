// What a touch screen needs of the page. The sticks and buttons are the game's own: see ui/touch.h.

/** Whether fingers are the main way of pointing here, as on a phone or a tablet. */
export function isForFingers() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * A strip across the top of the window, where a phone's keyboard won't cover it.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 */
function makeStrip(tag) {
  const strip = document.createElement(tag);
  Object.assign(strip.style, {
    position: "fixed",
    inset: "0 0 auto",
    zIndex: "10",
    margin: "0",
    padding: "8px max(16px, env(safe-area-inset-left), env(safe-area-inset-right))",
    color: "#ffe873",
    fontSize: "18px", // an iPhone zooms in on a text box with less than 16
  });
  return strip;
}

/**
 * The game works upright, but it is small.
 * @param {HTMLCanvasElement} canvas
 */
function askToTurn(canvas) {
  const note = makeStrip("p");
  note.id = "turn";
  note.textContent = "Turn your screen sideways for a bigger picture.";
  Object.assign(note.style, { top: "20%", textAlign: "center", pointerEvents: "none" });
  const observer = new ResizeObserver(() => {
    if (isForFingers() && canvas.offsetHeight > canvas.offsetWidth) {
      document.body.append(note);
    } else {
      note.remove();
    }
  });
  observer.observe(canvas, { box: "border-box" });
}

/**
 * Call before the game starts, so that these listeners come before SDL's.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} onCancel The system has taken a finger away, as for a swipe from the edge.
 *   SDL will report that it was lifted, which in a menu would be a click.
 */
export function prepareForFingers(canvas, onCancel) {
  // No scrolling, zooming, selecting, or menu for a long press.
  canvas.style.touchAction = "none";
  for (const property of ["user-select", "-webkit-user-select", "-webkit-touch-callout"]) {
    canvas.style.setProperty(property, "none");
  }
  canvas.style.setProperty("-webkit-tap-highlight-color", "transparent");
  canvas.addEventListener("touchcancel", onCancel);
  askToTurn(canvas);
}

/** A phone brings up its keyboard only for a real text box, so one stands in for the game's. */
export class TextBox {
  #form = makeStrip("form");
  #title = document.createElement("span");
  #input = document.createElement("input");
  #canvas;
  #isEdited = false;
  #isComposing = false;
  #isDone = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    const label = document.createElement("label");
    const done = document.createElement("button");
    done.textContent = "Done";
    label.append(this.#title, this.#input);
    this.#form.append(label, done);

    const row = { display: "flex", alignItems: "center", gap: "12px" };
    const control = { minHeight: "44px", boxSizing: "border-box", font: "inherit", color: "#fffdf5" };
    Object.assign(this.#form.style, row, { background: "#0d0a14" });
    Object.assign(label.style, row, { flex: "1" });
    Object.assign(this.#input.style, control, {
      flex: "1",
      width: "0",
      padding: "0 8px",
      background: "#322e49",
      border: "2px solid #fcae3a",
    });
    Object.assign(done.style, { minHeight: "44px" });

    // It may be an address or a password, which must be neither corrected nor remembered.
    Object.assign(this.#input, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    this.#input.setAttribute("autocorrect", "off");
    this.#input.enterKeyHint = "done";
    this.#input.addEventListener("input", () => (this.#isEdited = true));
    this.#input.addEventListener("compositionstart", () => (this.#isComposing = true));
    this.#input.addEventListener("compositionend", () => (this.#isComposing = false));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#isDone = true;
    });
  }

  /**
   * Called in each frame that the game asks for text. Whichever side has changed it has its way.
   * @param {string} title
   * @param {string} text As the game has it.
   */
  edit(title, text) {
    const isNew = !this.#form.isConnected;
    if (!this.#isEdited && !this.#isComposing && this.#input.value !== text) {
      this.#input.value = text;
    }
    if (isNew) {
      this.#title.textContent = title;
      document.body.append(this.#form);
      this.#input.focus(); // an iPhone waits for a tap on it
    }
    const result = { text: this.#isEdited ? this.#input.value : text, isDone: this.#isDone };
    this.#isEdited = this.#isDone = false;
    return result;
  }

  close() {
    if (this.#form.isConnected) {
      this.#canvas.focus({ preventScroll: true });
      this.#form.remove();
      this.#isEdited = this.#isComposing = this.#isDone = false;
    }
  }
}
