// Shows what the game says of the mod: its mistakes, what it prints, and its callbacks.
import { byId, element } from "./dom.js";

/** @import { Editor, Note } from "./editor.js" */
/** @import { Callback, Report } from "./range.js" */

const MOST_LOG_LINES = 100;
const MOST_NOTE_CHARACTERS = 200;

// The status line says what has become of the mod, and knows better than the game does.
const OUTCOME = / \((keeping the last good version|that callback is off[^)]*)\)/;

export class Reports {
  #editor;
  #status = byId("status", HTMLElement);
  #log = byId("log", HTMLElement);
  #list = byId("callbacks", HTMLElement);
  /** @type {Note[]} */
  #mistakes = [];
  /** @type {HTMLElement[]} They join the log once a frame, however many are printed */
  #newLines = [];
  #listed = "";
  #hasGoodVersion = false;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** For when another mod is opened. */
  reset() {
    this.#hasGoodVersion = false;
  }

  /**
   * @param {Report} report
   * @param {string | undefined} source The text that it is about. If the editor's has changed
   *   since, the report's lines would be the wrong ones.
   */
  show(report, source) {
    if (report.workshop === "loading") {
      this.#mistakes = [];
      this.#newLines = [];
      this.#log.replaceChildren();
    } else if (report.workshop === "print") {
      this.#addToLog(element("li", "print", report.text));
    } else if (report.workshop === "callbacks") {
      this.#showCallbacks(report.callbacks, source);
    } else if (report.workshop === "done") {
      this.#hasGoodVersion ||= report.loaded;
      this.#showMistakes(source, report.loaded);
    } else {
      const { workshop: type, line } = report;
      const text = report.text.replace(OUTCOME, "");
      this.#addToLog(element("li", type, line > 0 ? this.#linkTo(line, `line ${line}`) : "", text));
      this.#mistakes.push({ type, line, text: text.split("\n")[0].slice(0, MOST_NOTE_CHARACTERS) });
      this.#showMistakes(source, true);
    }
  }

  /**
   * @param {number} line
   * @param {...(Node | string)} children
   */
  #linkTo(line, ...children) {
    const link = element("button", "to-line", ...children);
    link.addEventListener("click", () => this.#editor.focus(line));
    return link;
  }

  /** @param {HTMLElement} line */
  #addToLog(line) {
    if (this.#newLines.push(line) > 1) {
      return;
    }
    requestAnimationFrame(() => {
      const log = this.#log;
      const isAtEnd = log.scrollTop + log.clientHeight >= log.scrollHeight - 8;
      log.append(...this.#newLines.splice(0).slice(-MOST_LOG_LINES));
      // Only prints give way, since a mistake is told just once.
      [...log.querySelectorAll(".print")].slice(0, -MOST_LOG_LINES).forEach((old) => old.remove());
      log.scrollTop = isAtEnd ? log.scrollHeight : log.scrollTop;
    });
  }

  /**
   * @param {string | undefined} source
   * @param {boolean} isLoaded
   */
  #showMistakes(source, isLoaded) {
    if (source !== this.#editor.source) {
      return;
    }
    this.#editor.annotate(
      "mistakes",
      this.#mistakes.filter(({ line }) => line > 0),
    );
    const error = this.#mistakes.find(({ type }) => type === "error");
    const place = error && error.line > 0 ? ` on line ${error.line}` : "";
    this.#status.dataset.state = error ? "error" : "live";
    if (!error) {
      this.#status.textContent = "Live: edits load as you type";
    } else if (isLoaded) {
      this.#status.textContent = `A mistake${place}, met in play`;
    } else {
      const rest = this.#hasGoodVersion ? "The last good version plays on" : "It can't load yet";
      this.#status.textContent = `A mistake${place}. ${rest}`;
    }
  }

  /**
   * @param {Callback} callback
   * @param {string[]} lines
   */
  #makeRow({ name, line }, lines) {
    const subject = new RegExp(
      `\\b${name}\\s*\\(\\s*(?!function)"?([a-z_][\\w-]*)"?\\s*,`,
      "i",
    ).exec(lines[line - 1] ?? "");
    const title = element("span", "name", element("b", "", name), ` ${subject?.[1] ?? ""}`);
    const place = element("span", "place", `line ${line}`);
    return element("li", "", this.#linkTo(line, title, place, element("span", "calls", "0")));
  }

  /**
   * @param {Callback[]} callbacks
   * @param {string | undefined} source
   */
  #showCallbacks(callbacks, source = "") {
    callbacks.sort((a, b) => a.line - b.line);
    // The rows stay while only the counts change, so that one can be clicked or have the focus.
    const listed = callbacks.map(({ name, line }) => name + line).join() + source;
    if (listed !== this.#listed) {
      this.#listed = listed;
      const lines = source.split("\n");
      this.#list.replaceChildren(...callbacks.map((callback) => this.#makeRow(callback, lines)));
    }
    this.#list.querySelectorAll(".calls").forEach((count, i) => {
      const text = callbacks[i].calls.toLocaleString("en");
      count.classList.toggle("firing", text !== count.textContent);
      count.textContent = text;
    });
    if (source === this.#editor.source) {
      this.#editor.annotate(
        "calls",
        callbacks.map(({ line, calls }) => ({ type: "calls", line, text: `×${calls}` })),
      );
    }
  }
}
