// Shares the keyboard and the mouse between the game and the browser. SDL would take every key.

const BROWSERS_OWN = /^(F5|F12|Browser\w+|Media\w+|AudioVolume\w+|Zoom\w+)$/;
const MODIFIERS = ["Control", "Alt", "Meta", "Shift"];

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  // A modifier may be bound to an action, AltGr types letters, and Alt+Enter is for the full screen.
  if (MODIFIERS.includes(event.key) || event.getModifierState("AltGraph")) {
    return false;
  }
  const isShortcut = event.ctrlKey || event.metaKey || (event.altKey && event.key !== "Enter");
  // Tab shows the scores, so Shift+Tab is the keyboard's way out of the canvas.
  return isShortcut || BROWSERS_OWN.test(event.key) || (event.key === "Tab" && event.shiftKey);
}

/**
 * Call before the game starts, so that these listeners come before SDL's.
 * @param {HTMLCanvasElement} canvas
 */
export function shareInput(canvas) {
  canvas.tabIndex = 0;
  canvas.addEventListener("keydown", (event) => {
    if (isForBrowser(event)) {
      event.stopImmediatePropagation();
    }
  });
  // SDL cancels a click's usual effects, of which this is one.
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
