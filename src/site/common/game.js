// Starts the game on a canvas. This file only finds the latest release and hands over to its engine
// (../engine/engine.js). The engine, the WebAssembly and the assets are all named by their contents,
// so a browser can cache them for ever, and can't mix those of two releases.

/**
 * @typedef {object} GameOptions
 * @property {HTMLCanvasElement} canvas Its id must be "canvas", and CSS must give it a width and a
 *   height. The picture is fitted inside that. It gets keys only while it has the focus.
 * @property {string[]} [args] The command line, without the program's name.
 * @property {boolean} [keepsFiles] Whether the player's files are kept in the browser's storage.
 * @property {Record<string, string | Uint8Array>} [files] Written before `main`, by their paths.
 * @property {JoinForm} [joinForm] It takes the place of the title's menu.
 * @property {(share: number) => void} [onProgress] Of the download, from 0 to 1.
 * @property {(line: string, isError: boolean) => void} [onOutput] Standard output and error.
 * @property {(name: string) => void} [onScreen] The screen has changed. See web_loop.c for the names.
 * @property {(subject: "download" | "storage", text: string) => void} [onTrouble] Something is wrong,
 *   and the game plays on. The text is for the player, and is "" once the trouble is over.
 * @property {(status: number, why: string) => void} [onExit] `why` is "" if the status is 0.
 */

/**
 * @typedef {object} JoinForm A page's own form for joining one server.
 * @property {string} address
 * @property {(name: string, trouble: string, needsPassword: boolean) => void} show With the name in
 *   the settings, and why the last try ended. Either may be "". It stays while the screen is "form".
 * @property {() => JoinAnswer | undefined} takeAnswer Called in each frame until there is one.
 */

/** @typedef {{name: string, password: string, spectates: boolean}} JoinAnswer */
/** @typedef {import("../engine/engine.js").Game} Game */

const RELEASE = new URL("../game/release.json", import.meta.url);

/**
 * Resolves once `main` has run. If it can't be run, the error's message is for the player.
 * @param {GameOptions} options
 * @returns {Promise<Game>}
 */
export async function startGame(options) {
  if (typeof WebAssembly !== "object") {
    throw new Error("This browser can't run the game: it has no WebAssembly, or that is switched off.");
  }
  if (typeof DecompressionStream !== "function") {
    throw new Error("This browser is too old to run the game. Any from mid-2023 or later will do.");
  }
  /** @type {import("../engine/downloads.js").Release} */
  let release;
  /** @type {typeof import("../engine/engine.js")} */
  let engine;
  try {
    release = await (await fetch(RELEASE, { cache: "no-cache" })).json();
    engine = await import(new URL(release.engine, RELEASE).href);
  } catch (cause) {
    throw new Error("The game couldn't be downloaded. Check your connection, and reload the page.", {
      cause,
    });
  }
  return engine.run(release, options);
}
