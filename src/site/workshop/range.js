// The running game, and the page's side of its talk with src/client/workshop.c.
//
// The page says what it wants, as often as it likes. The game is asked for one thing at a time, so
// whatever it reports is known to be about one version of the text.
import { startGame } from "../common/game.js";

/** @typedef {"range" | "bots" | "mode"} Match */
/** @typedef {{name: string, line: number, calls: number}} Callback */
/** @typedef {{workshop: "done", loaded: boolean, mode: string, own_mode: string}} Done */
/**
 * @typedef {{workshop: "loading"}
 *   | {workshop: "print", text: string}
 *   | {workshop: "error" | "warning", text: string, line: number}
 *   | {workshop: "callbacks", callbacks: Callback[]}
 *   | Done} Report
 */

const REQUEST_FILE = "/workshop/request.json";

export class Range {
  /** @type {Awaited<ReturnType<typeof startGame>> | undefined} */
  #game;
  /** @type {((done: Done) => void) | undefined} */
  #onDone;
  #onReport;
  #isBusy = false;

  /** @type {Match} */
  match = "mode";
  #source = "";
  #folder = "";
  /** @type {Record<string, Uint8Array> | undefined} Of a mod that has yet to be started */
  #newArt;
  #wantsRestart = false;
  #isPlaying = false;

  /** @type {string | undefined} The text that is being loaded */
  #loading;
  /** @type {string | undefined} The text that was last loaded, well or not */
  #tried;
  /** @type {string | undefined} The text that is in play */
  #inPlay;
  /** @type {string | undefined} The text to go back to, if a callback of that one fails */
  #lastGood;
  #hasFailed = false;
  #isGoingBack = false;
  #wasPlaying = false;

  /** @param {(report: Report, source: string | undefined) => void} onReport And the text it is of */
  constructor(onReport) {
    this.#onReport = onReport;
  }

  /** @param {Pick<Parameters<typeof startGame>[0], "canvas" | "onProgress" | "onExit">} options */
  async start(options) {
    this.#game = await startGame({
      ...options,
      args: ["play", "--mode", "range", "--workshop", REQUEST_FILE],
      keepsFiles: false, // so that nobody's mod can reach what the visitor has stored
      onOutput: (line) => this.#hear(line),
    });
    this.#catchUp();
  }

  /**
   * Starts afresh with another mod, in its own mode if it has one.
   * @param {string} source
   * @param {string} artName Each set of art has a folder, so that no mod finds another's
   * @param {Record<string, Uint8Array>} art
   */
  open(source, artName, art) {
    this.#source = source;
    this.#folder = `/workshop/with-${artName}/mine`;
    this.#newArt = art;
    this.match = "mode";
    this.#catchUp();
  }

  /** @param {string} source */
  edit(source) {
    this.#source = source;
    this.#tried = undefined; // even if it is the same, since the editor may have lost its marks
    this.#catchUp();
  }

  /** @param {Match} match */
  restart(match) {
    this.match = match;
    this.#wantsRestart = true;
    this.#catchUp();
  }

  /** @param {boolean} isPlaying Whether the visitor has the controls, and not the autopilot */
  setPlaying(isPlaying) {
    this.#isPlaying = isPlaying;
    this.#catchUp();
  }

  async #catchUp() {
    if (this.#isBusy || !this.#game || !this.#folder) {
      return;
    }
    this.#isBusy = true;
    for (let step = this.#nextStep(); step; step = this.#nextStep()) {
      await step;
    }
    this.#isBusy = false;
  }

  #nextStep() {
    const start = { match: this.match, folder: this.#folder };
    if (this.#newArt) {
      for (const [path, bytes] of Object.entries(this.#newArt)) {
        this.#game?.writeFile(`${this.#folder}/${path}`, bytes);
      }
      this.#newArt = this.#inPlay = this.#lastGood = undefined;
      this.#wantsRestart = false;
      return this.#load(this.#source, start);
    }
    if (this.#isPlaying !== this.#wasPlaying) {
      this.#wasPlaying = this.#isPlaying;
      return this.#ask({ playing: this.#isPlaying });
    }
    if (this.#source !== this.#tried) {
      return this.#load(this.#source, { reload: true });
    }
    if (this.#hasFailed && this.#lastGood !== undefined) {
      return this.#goBack(this.#lastGood);
    }
    if (this.#wantsRestart) {
      this.#wantsRestart = false;
      return this.#load(this.#inPlay ?? this.#source, start);
    }
    return undefined;
  }

  /**
   * @param {string} source
   * @param {object} request
   */
  #load(source, request) {
    this.#loading = this.#tried = source;
    this.#game?.writeFile(`${this.#folder}/mod.lua`, source || "\n"); // an empty file is refused
    return this.#ask(request);
  }

  /**
   * To the page, this is as if the text that failed in play had failed to load.
   * @param {string} lastGood
   */
  async #goBack(lastGood) {
    const failed = this.#tried;
    this.#isGoingBack = true;
    this.#lastGood = undefined;
    const answer = this.#load(lastGood, { reload: true });
    this.#tried = failed;
    const done = await answer;
    this.#isGoingBack = false;
    this.#onReport({ ...done, loaded: false }, failed);
  }

  /**
   * @param {object} request
   * @returns {Promise<Done>}
   */
  #ask(request) {
    this.#game?.writeFile(REQUEST_FILE, JSON.stringify({ workshop: 1, ...request }));
    return new Promise((resolve) => (this.#onDone = resolve));
  }

  /** @param {string} line */
  #hear(line) {
    if (!line.startsWith('{"workshop":')) {
      return;
    }
    /** @type {Report} */
    const report = JSON.parse(line);
    if (report.workshop === "done") {
      this.#finish(report);
    } else if (!this.#isGoingBack) {
      this.#onReport(report, this.#loading ?? this.#inPlay);
    }
    // A mod that is only over a budget loses the excess, and is still worth seeing.
    const isFailure = report.workshop === "error" && !report.text.startsWith("over its budget");
    if (isFailure && this.#loading === undefined) {
      this.#hasFailed = true;
      this.#catchUp();
    }
  }

  /** @param {Done} done */
  #finish(done) {
    const text = this.#loading;
    if (text !== undefined && done.loaded) {
      this.#lastGood = this.#hasFailed || text === this.#inPlay ? this.#lastGood : this.#inPlay;
      this.#inPlay = text;
      this.#hasFailed = false;
    }
    if (text !== undefined && !this.#isGoingBack) {
      this.#onReport(done, text);
    }
    this.#loading = undefined;
    this.#onDone?.(done);
  }
}
