// Runs the compiled game in a page: downloads it, gives it its files, calls `main`, and passes on
// what happens to the page. The C side is the files named web*.c.
import createModule from "rocketmancer";

import { FOLDER, keepFolder } from "../common/storage.js";
import { Disk } from "./disk.js";
import { Downloads, fetchUnzipped, unpack } from "./downloads.js";
import { shareInput } from "./keys.js";
import { Screen } from "./screen.js";
import { Sockets } from "./sockets.js";
import { keepToken, recallToken } from "./tokens.js";
import { TextBox, isForFingers, prepareForFingers } from "./touch.js";

/** @typedef {import("../common/game.js").GameOptions} GameOptions */
/** @typedef {import("./downloads.js").Release} Release */

/**
 * @typedef {object} Game
 * @property {(path: string, data: string | Uint8Array) => void} writeFile Makes any missing folders.
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 * @property {Disk} disk
 * @property {() => boolean} canTakeDrop False until the arenas and example mods have come.
 * @property {(path: string, replaces?: boolean) => boolean} drop As on a window. If it is refused,
 *   the game says why. A mod that replaces another file is refused unless it loads.
 * @property {(full: boolean) => void} setFullscreen
 * @property {import("rocketmancer").Module} module Emscripten's.
 */

/** As `enum page_event` in web_loop.c. */
const EVENTS = { hidden: 0, closing: 1, fullscreen: 2, notFullscreen: 3, drop: 4, replace: 5 };

const CRASHED = 134; // as a shell reports an abort

/** What the C side knows as `Module.page`. */
class Page {
  /** @type {((event: number, path: string) => boolean) | undefined} Only while the game runs. */
  #listener;
  #options;
  #lastError = "";
  #screenName = "";
  #hasEnded = false;
  /** @type {Downloads | undefined} */
  downloads;
  sockets = new Sockets();
  keepToken = keepToken;
  recallToken = recallToken;

  /** @param {GameOptions} options */
  constructor(options) {
    this.#options = options;
    this.joinForm = options.joinForm;
    this.isForFingers = isForFingers();
    this.textBox = new TextBox(options.canvas);
    this.screen = new Screen(options.canvas, (full) =>
      this.send(full ? EVENTS.fullscreen : EVENTS.notFullscreen),
    );
  }

  /**
   * @param {number} event
   * @param {string} [path]
   */
  send(event, path = "") {
    return this.#listener?.(event, path) ?? false;
  }

  /** @param {(event: number, path: string) => boolean} listener */
  onStart(listener) {
    this.#listener = listener;
  }

  /** @param {string} name */
  onScreen(name) {
    if (name !== this.#screenName) {
      this.#screenName = name;
      this.#options.onScreen?.(name);
    }
  }

  /**
   * An error may go on to further lines, which are indented.
   * @param {string} line
   */
  onErrorLine(line) {
    this.#lastError = line.startsWith(" ") ? `${this.#lastError}\n${line}` : line;
    this.#options.onOutput?.(line, true);
  }

  /**
   * @param {number} status
   * @param {string} [why]
   */
  onExit(status, why = this.#lastError.replace(/^rocketmancer: /, "")) {
    this.#listener = undefined;
    if (!this.#hasEnded) {
      this.#hasEnded = true;
      this.#options.onExit?.(status, status === 0 ? "" : why);
    }
  }
}

/**
 * Only the title can do without the other arenas and the example mods.
 * @param {Release} release
 * @param {GameOptions} options
 */
async function fetchWhatIsNeeded(release, { args = [], onProgress }) {
  const packs = release.packs.filter(
    (pack) => pack.when === "first" || (pack.when === "match" && args.length > 0),
  );
  const downloads = [release.wasm, ...packs];
  const total = downloads.reduce((sum, download) => sum + download.bytes, 0);
  let done = 0;
  const count = (/** @type {number} */ bytes) => {
    done += bytes;
    onProgress?.(done / total);
  };
  try {
    const [wasm, ...contents] = await Promise.all(downloads.map((each) => fetchUnzipped(each, count)));
    return { wasm, packs, contents };
  } catch (cause) {
    throw new Error("The game couldn't be downloaded. Check your connection, and reload the page.", {
      cause,
    });
  }
}

/**
 * @param {Uint8Array} wasmBinary
 * @param {Page} page
 * @param {GameOptions} options
 */
async function instantiate(wasmBinary, page, { canvas, onOutput }) {
  try {
    return await createModule({
      wasmBinary,
      canvas,
      page,
      preRun(/** @type {import("rocketmancer").Module} */ { ENV }) {
        ENV.XDG_DATA_HOME = ENV.XDG_CONFIG_HOME = FOLDER.replace(/\/rocketmancer$/, "");
      },
      print: (/** @type {string} */ line) => onOutput?.(line, false),
      printErr: (/** @type {string} */ line) => page.onErrorLine(line),
      // Emscripten calls this when `main` returns, and when any of the C crashes.
      quit(/** @type {number} */ status, /** @type {Error} */ error) {
        if (error?.name === "ExitStatus") {
          page.onExit(status);
        } else {
          page.onExit(CRASHED, `The game has crashed: ${error?.message ?? error}`);
          throw error;
        }
      },
    });
  } catch (cause) {
    throw new Error(
      "This browser can't run the game: its WebAssembly is too old, or it has too little memory.",
      { cause },
    );
  }
}

/**
 * A hidden tab gets no frames, so the game stops by itself. Its sound would go on.
 * @param {Page} page
 * @param {import("rocketmancer").Module} module
 */
function followTab(page, module) {
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      page.send(EVENTS.hidden);
      module.SDL2?.audioContext?.suspend();
    } else {
      module.SDL2?.audioContext?.resume();
    }
  });
  // A page that is only put away, for the Back button, may come to life again.
  addEventListener("pagehide", (event) => {
    page.sockets.dropAll();
    page.send(event.persisted ? EVENTS.hidden : EVENTS.closing);
  });
}

/**
 * This is startGame, once the release is known.
 * @param {Release} release
 * @param {GameOptions} options
 * @returns {Promise<Game>}
 */
export async function run(release, options) {
  const { wasm, packs, contents } = await fetchWhatIsNeeded(release, options);
  const page = new Page(options);
  const module = await instantiate(wasm, page, options);
  const disk = new Disk(module.FS);

  packs.forEach((pack, index) => unpack(disk, pack, contents[index]));
  const rest = release.packs.filter((pack) => !packs.includes(pack));
  const downloads = new Downloads(disk, rest, (text) => options.onTrouble?.("download", text));
  page.downloads = downloads;
  if (options.keepsFiles) {
    await keepFolder(disk, (text) => options.onTrouble?.("storage", text));
  }
  for (const [path, data] of Object.entries(options.files ?? {})) {
    disk.write(path, data);
  }
  module.FS.chdir("/tmp"); // it is empty, so a name is never taken for a path

  shareInput(options.canvas);
  prepareForFingers(options.canvas, () => page.send(EVENTS.hidden)); // which lets go, and pauses
  followTab(page, module);
  const title = document.title;
  module.callMain(options.args ?? []);
  document.title = title; // SDL has replaced it with the window's
  downloads.start();
  return {
    writeFile: (path, data) => disk.write(path, data),
    readFile: (path) => disk.read(path),
    disk,
    canTakeDrop: () => downloads.hasMatchFiles,
    drop: (path, replaces) => page.send(replaces ? EVENTS.replace : EVENTS.drop, path),
    setFullscreen: (full) => page.screen.setFullscreen(full),
    module,
  };
}
