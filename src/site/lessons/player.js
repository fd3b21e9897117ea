// Plays the lesson that the address names, as in ?lesson=7-before.

/**
 * What web.c exports, beside a `_play_NAME` for each lesson.
 * @typedef {object} Program
 * @property {() => void} _page_prepare
 * @property {(letter: number, isDown: boolean) => void} _page_set_key
 * @property {() => number} _page_is_paused
 */

// The kit's keys. Every other one stays the browser's.
const LESSON_KEYS = /^(Key[A-Z]|Arrow\w+|Space|Period)$/;

const all = (/** @type {string} */ selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
const [canvas] = all("#canvas");
const [message] = all("#message");
const [pauseLabel] = all("#pause span");

/** @param {string} text */
function tell(text) {
  message.textContent = text;
  message.hidden = false;
}

/** SDL would swallow Tab, F5 and the wheel, and the kit would quit on Escape. */
function keepFromLesson() {
  /** @param {KeyboardEvent} event */
  const filter = (event) => {
    const isShortcut = event.type === "keydown" && (event.ctrlKey || event.altKey || event.metaKey);
    if (isShortcut || !LESSON_KEYS.test(event.code)) {
      event.stopPropagation();
    }
    if (event.code === "Escape") {
      canvas.blur();
      parent.focus();
    }
  };
  addEventListener("keydown", filter, true);
  addEventListener("keyup", filter, true);
  addEventListener("wheel", (event) => event.stopPropagation(), true);
}

/** @param {Program} program */
function connectControls(program) {
  const setKey = (letter = "", isDown = false) => program._page_set_key(letter.charCodeAt(0), isDown);
  for (const button of all("[data-tap]")) {
    button.addEventListener("click", () => {
      setKey(button.dataset.tap, true);
      setKey(button.dataset.tap, false);
    });
  }
  for (const button of all("[data-hold]")) {
    button.addEventListener("pointerdown", () => setKey(button.dataset.hold, true));
    button.addEventListener("pointerleave", () => setKey(button.dataset.hold, false));
    button.addEventListener("pointerup", () => setKey(button.dataset.hold, false));
    button.addEventListener("contextmenu", (event) => event.preventDefault());
  }
  const [boxes] = all("#boxes");
  boxes.addEventListener("click", () => {
    const isOn = boxes.getAttribute("aria-pressed") !== "true";
    boxes.setAttribute("aria-pressed", `${isOn}`);
    setKey("b", isOn); // a lesson shows its boxes for as long as B is down
  });
  all("#restart")[0].addEventListener("click", () => location.reload());

  // After a click on the picture or on a button, the keys go to the lesson. The click that brings
  // them back fires nothing.
  addEventListener("mousedown", (event) => {
    if (!canvas.matches(":focus")) {
      event.stopPropagation();
    }
    event.preventDefault();
    canvas.focus({ preventScroll: true });
  }, true);
  // A key that is let go elsewhere would stay down. SDL lets go of them all when its window blurs.
  canvas.addEventListener("blur", () => dispatchEvent(new FocusEvent("blur")));
  all("#controls")[0].removeAttribute("disabled");
}

/** Gives the function that waits for a frame. A lesson that is scrolled out of sight gets none. */
function frameClock() {
  let isInSight = true;
  let wake = () => {};
  new IntersectionObserver((changes) => {
    isInSight = changes[changes.length - 1].isIntersecting;
    wake();
  }).observe(document.body);
  return async () => {
    while (!isInSight) {
      await new Promise((resolve) => (wake = () => resolve(undefined)));
    }
    await new Promise(requestAnimationFrame);
  };
}

/** @param {string} name */
async function play(name) {
  /** @type {Record<string, string>} */
  const keysOf = await (await fetch("keys.json")).json();
  if (!Object.hasOwn(keysOf, name)) {
    tell(`There is no such lesson here. There are: ${Object.keys(keysOf).join(", ")}.`);
    return;
  }
  for (const control of all("[data-needs]")) {
    control.hidden = !keysOf[name].includes(control.dataset.needs ?? "");
  }

  const waitForFrame = frameClock();
  const { default: load } = await import(new URL("lessons.js", import.meta.url).href);
  const program = await load({
    canvas,
    quit: () => tell("The lesson has stopped. Restart plays it again."),
    nextFrame() {
      const label = program._page_is_paused() ? "Resume" : "Pause";
      if (pauseLabel.textContent !== label) {
        pauseLabel.textContent = label;
      }
      return waitForFrame();
    },
  });
  keepFromLesson();
  program._page_prepare();
  program[`_play_${name.replaceAll("-", "_")}`]();
  connectControls(program);
  message.hidden = true;
  if (document.hasFocus()) {
    canvas.focus({ preventScroll: true });
  }
}

play(new URLSearchParams(location.search).get("lesson") ?? "1").catch((error) => {
  console.error(error);
  tell("The lesson couldn't be loaded. Check your connection, and reload the page.");
});
