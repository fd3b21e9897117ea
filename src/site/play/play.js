// The page around the game: the progress bar, the messages, and the buttons that lie over it.
import { startGame } from "../common/game.js";
import { addFiles, readAll, showFiles } from "./files.js";
import { Form } from "./join.js";
import { argumentsOf, asksToJoin, forAddress } from "./query.js";

/** @typedef {import("../common/game.js").Game} Game */

const NOTICE_SECONDS = 12;
const BAD_COMMAND = 2; // the game's exit status

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
const dialog = /** @type {HTMLDialogElement} */ (byId("files"));
const picker = /** @type {HTMLInputElement} */ (byId("picker"));

/** @type {Map<string, HTMLElement>} The latest about each subject. */
const notices = new Map();

const messageOf = (/** @type {unknown} */ error) =>
  error instanceof Error ? error.message : String(error);

/**
 * Shows a line for a while. Trouble that goes on is told once, and "" says that it is over.
 * @param {string} subject
 * @param {string} text
 */
function notify(subject, text) {
  if (notices.get(subject)?.textContent === text) {
    return;
  }
  const line = document.createElement("p");
  line.textContent = text;
  line.hidden = text === "";
  notices.get(subject)?.remove();
  notices.set(subject, line);
  byId("notices").append(line);
  setTimeout(() => line.remove(), NOTICE_SECONDS * 1000);
}

/** @param {string} name CSS goes by it. */
function showScreen(name) {
  document.body.dataset.screen = name;
  byId("cover").hidden = name !== "ended";
  canvas.inert = name === "form";
  if (name !== "form" && !byId("join").hidden) {
    byId("join").hidden = true;
    canvas.focus();
  }
}

/**
 * The game has quit, or can't start.
 * @param {string} message
 * @param {string} again What to call the button that reloads the page, or "" if that is no use.
 */
function end(message, again) {
  showScreen("ended");
  dialog.close();
  canvas.hidden = progress.hidden = true;
  byId("message").textContent = message;
  byId("ways-on").hidden = false;
  byId("again").textContent = again;
  byId("again").hidden = again === "";
  byId("to-title").hidden = location.search === "";
  byId("again").focus();
  if (document.fullscreenElement) {
    document.exitFullscreen();
  }
}

/**
 * @param {number} status
 * @param {string} why
 */
function onExit(status, why) {
  if (status === 0) {
    end("Thanks for playing.", "Play again");
  } else if (document.body.dataset.screen === "loading" && location.search !== "") {
    const again = status === BAD_COMMAND ? "" : "Try again";
    end(`The match in this address can't be played: ${forAddress(why)}`, again);
  } else {
    end(why, "Start again");
  }
}

/**
 * A mod or a map may need one of the game's own that hasn't come yet, so it waits for those.
 * @param {Promise<Game | undefined>} starting
 * @param {File[]} files
 */
async function add(starting, files) {
  notify("files", "");
  try {
    const [game, contents] = await Promise.all([starting, readAll(files)]);
    while (game && !game.canTakeDrop()) {
      notify("files", "Your files will be added as soon as the arenas have been downloaded.");
      await new Promise((resume) => setTimeout(resume, 200));
    }
    notify("files", "");
    if (game && document.body.dataset.screen !== "ended") {
      addFiles(game, contents);
    }
  } catch (error) {
    notify("files", messageOf(error));
  }
}

/** @param {Promise<Game | undefined>} starting */
function takeFiles(starting) {
  const take = (/** @type {FileList | null | undefined} */ files) => {
    dialog.close();
    add(starting, [...(files ?? [])]);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault(); // or the browser would leave the game, to show the file
    take(event.dataTransfer?.files);
  });
  byId("add").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    take(picker.files);
    picker.value = ""; // so that picking the same file again is a change
  });
}

/** @param {Game} game */
function connectButtons(game) {
  byId("open-files").addEventListener("click", () => {
    showFiles(game.disk, byId("file-lists"));
    dialog.showModal();
  });
  byId("close-files").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => canvas.focus());
  byId("fullscreen").hidden = !document.fullscreenEnabled;
  byId("fullscreen").addEventListener("click", () => {
    game.setFullscreen(!document.fullscreenElement);
    canvas.focus();
  });
}

async function start() {
  let again = "";
  try {
    const joinForm = asksToJoin(location.search) ? new Form() : undefined;
    const args = joinForm ? [] : argumentsOf(location.search);
    again = "Try again";
    progress.hidden = false;
    const game = await startGame({
      canvas,
      args,
      joinForm,
      keepsFiles: true,
      onProgress: (share) => (progress.value = share),
      onOutput: (line, isError) => (isError ? console.warn(line) : console.log(line)),
      onScreen: showScreen,
      onTrouble: notify,
      onExit,
    });
    connectButtons(game);
    canvas.focus();
    return game;
  } catch (error) {
    console.error(error);
    end(messageOf(error), again);
    return undefined;
  }
}

byId("no-script").remove();
byId("again").addEventListener("click", () => location.reload());
takeFiles(start());
