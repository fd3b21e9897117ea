// The workshop: joins the editor to the range, and both to the page's menu and buttons.
import { keepFile } from "../common/storage.js";
import { fetchArt, fetchCatalogue, nameOf } from "./catalogue.js";
import { byId, element } from "./dom.js";
import { areAllStored, deleteDraft, findDraft, listDrafts, saveDraft } from "./drafts.js";
import { Editor } from "./editor.js";
import { Range } from "./range.js";
import { Reports } from "./reports.js";
import { fromFragment, holdsMod, pack, toFragment } from "./share.js";

/** @import { Mod } from "./catalogue.js" */
/** @import { Draft } from "./drafts.js" */
/** @import { Match, Report } from "./range.js" */

// A reload takes the mod's shots out of the air, so it mustn't come too often for one to be seen.
const RELOAD_MILLISECONDS = 300;
const DOWNLOAD_MILLISECONDS = 60_000; // for which the browser may still be asking where to save
/** @type {Match[]} */
const MATCHES = ["range", "bots", "mode"];

const canvas = byId("canvas", HTMLCanvasElement);
const menu = byId("menu", HTMLSelectElement);

/** @param {unknown} news Text or an error; or "" to take the last away */
function tell(news) {
  byId("message-text", HTMLElement).textContent =
    news instanceof Error ? news.message : String(news);
  byId("message", HTMLElement).hidden = !news;
}

/**
 * @param {string} id
 * @param {() => unknown} action If it fails, the visitor is told
 */
function onClick(id, action) {
  byId(id, HTMLButtonElement).addEventListener("click", () =>
    Promise.resolve().then(action).catch(tell),
  );
}

onClick("dismiss", () => tell(""));
document.body.classList.toggle("embedded", window.self !== window.top);

const { api, examples } = await fetchCatalogue().catch((error) => {
  tell(error);
  throw error;
});
const editor = new Editor({
  parent: byId("editor", HTMLElement),
  api,
  onEdit,
  onPlay: () => canvas.focus(),
});
const reports = new Reports(editor);
const range = new Range(onReport);

// ---- The mod that is open ----

/**
 * `query` is how the page's address and the menu name it, and is empty for a link's mod. Until it
 * is edited, an example or a link's mod is no draft, and nothing is stored.
 * @type {{query: string, art: string, draft?: Draft}}
 */
let opened = { query: "", art: "" };
let openings = 0;
let latestExample = 0;
let reloadTimer = 0;

/** @returns {Mod} */
function currentMod() {
  return { source: editor.source, art: opened.art };
}

/** @param {string} name */
function findExample(name) {
  return examples.find((example) => example.name === name);
}

/**
 * @param {string} label
 * @param {HTMLOptionElement[]} options
 */
function groupOf(label, options) {
  return options.length > 0 ? [Object.assign(element("optgroup", "", ...options), { label })] : [];
}

function fillMenu() {
  const drafts = listDrafts().map((draft) => {
    const when = new Date(draft.savedAt).toLocaleString([], {
      day: "numeric",
      month: "short",
      hour: "numeric",
      minute: "numeric",
    });
    return new Option(`${nameOf(draft)} (yours, ${when})`, `?draft=${draft.id}`);
  });
  const given = examples.map(({ name, source }) => {
    const sort =
      /rkt\.add_(mode|weapon|rune)/.exec(source)?.[1] ??
      (source.includes('"monster"') ? "monster" : "remix");
    return new Option(
      `${name}: a ${sort} in ${source.trimEnd().split("\n").length} lines`,
      `?example=${name}`,
    );
  });
  const shared = opened.query ? [] : [new Option(`${nameOf(currentMod())} (from a link)`, "")];
  menu.replaceChildren(...shared, ...groupOf("Examples", given), ...groupOf("Your drafts", drafts));
  menu.value = opened.query;
  byId("delete", HTMLElement).hidden = !opened.draft;
}

/**
 * @param {Mod} mod
 * @param {string} query
 * @param {Draft} [draft]
 */
async function open(mod, query, draft) {
  const opening = ++openings;
  const example = findExample(mod.art);
  const files = await fetchArt(example).catch((error) => (tell(error), {}));
  if (opening === openings) {
    opened = { query, art: example?.files.length ? example.name : "", draft };
    editor.open(mod.source);
    reports.reset();
    range.open(editor.source, opened.art, files);
    document.body.classList.toggle("untouched", !draft);
    fillMenu();
  }
}

/** The newest draft, or else the first example. */
function openUsual() {
  const [draft] = listDrafts();
  return openQuery(draft ? `?draft=${draft.id}` : `?example=${examples[0].name}`);
}

/**
 * @param {string} query
 * @returns {Promise<void>}
 */
function openQuery(query) {
  const asked = new URLSearchParams(query);
  const draft = findDraft(asked.get("draft") ?? "");
  const example = findExample(asked.get("example")?.toLowerCase() ?? "");
  if (draft) {
    return open(draft, `?draft=${draft.id}`, draft);
  }
  if (example) {
    latestExample = examples.indexOf(example);
    return open({ source: example.source, art: example.name }, `?example=${example.name}`);
  }
  if (asked.has("example")) {
    tell(
      `There is no example called "${asked.get("example")?.slice(0, 64)}". The menu has them all.`,
    );
  } else if (asked.has("draft")) {
    tell("That draft isn't in this browser. To send a mod to somebody, use Share.");
  }
  return openUsual();
}

async function openAddress() {
  tell("");
  if (!holdsMod(location.hash)) {
    return openQuery(location.search);
  }
  try {
    return await open(await fromFragment(location.hash), "");
  } catch (error) {
    tell(error);
    return openings === 0 ? openUsual() : undefined;
  }
}

function keepDraft() {
  const wereStored = areAllStored();
  const draft = saveDraft(currentMod(), opened.draft);
  const isNew = draft.id !== opened.draft?.id;
  const isRenamed = opened.draft && nameOf(opened.draft) !== nameOf(draft);
  opened = { ...opened, query: `?draft=${draft.id}`, draft };
  if (isNew || location.hash) {
    history.replaceState(null, "", opened.query); // so that a reload comes back to it
  }
  if (isNew || isRenamed) {
    fillMenu();
  }
  if (wereStored && !areAllStored()) {
    tell("This browser won't store your draft. Share or download it before you leave.");
  }
  return draft;
}

/** @param {boolean} isDragging */
function onEdit(isDragging) {
  keepDraft();
  document.body.classList.remove("untouched");

  // Typing waits for a pause, so that half a word isn't a mistake. A drag is felt as it goes.
  if (!isDragging || !reloadTimer) {
    clearTimeout(reloadTimer);
    reloadTimer = setTimeout(() => {
      reloadTimer = 0;
      range.edit(editor.source);
    }, RELOAD_MILLISECONDS);
  }
}

/** @param {string} query */
function pick(query) {
  tell("");
  history.replaceState(null, "", query);
  return openQuery(query);
}

menu.addEventListener("change", () => menu.value && pick(menu.value));
onClick("next", () => pick(`?example=${examples[(latestExample + 1) % examples.length].name}`));
addEventListener("hashchange", openAddress);
addEventListener("storage", fillMenu);
addEventListener("beforeunload", (event) => areAllStored() || event.preventDefault());

onClick("delete", () => {
  if (opened.draft && confirm(`Delete your draft of ${nameOf(opened.draft)}?`)) {
    deleteDraft(opened.draft.id);
    history.replaceState(null, "", location.pathname);
    openUsual();
  }
});

// ---- Taking the mod elsewhere ----

onClick("share", async () => {
  const link = byId("link", HTMLInputElement);
  link.value = location.origin + location.pathname + (await toFragment(currentMod()));
  const copied = byId("copied", HTMLElement);
  copied.textContent = "Copy this link.";
  byId("share-dialog", HTMLDialogElement).showModal();
  link.select();
  // A frame, or a site without HTTPS, may have no clipboard. The link is selected for those.
  navigator.clipboard?.writeText(link.value).then(
    () => (copied.textContent = "Copied."),
    () => {},
  );
});
onClick("close-share", () => byId("share-dialog", HTMLDialogElement).close());

onClick("download", async () => {
  const { name, zip } = await pack(currentMod(), findExample(opened.art));
  const href = URL.createObjectURL(new Blob([zip], { type: "application/zip" }));
  Object.assign(element("a", ""), { href, download: `${name}.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  tell(`Drop ${name}.zip on the game's window, or run: rocketmancer play --mod ${name}.zip`);
});

onClick("keep", async () => {
  // A link's author chooses the name, and saves and settings go by it. So the draft's id keeps
  // this mod from those of any other, and from replacing its file.
  const { id } = opened.draft ?? keepDraft();
  const { name, zip } = await pack(currentMod(), findExample(opened.art), `-${id}`);
  await keepFile(`mods/${name}.zip`, zip);
  tell(`${name} is now among your mods in Play. Tick it under Mods as you set up a match.`);
});

// ---- The range ----

/**
 * @param {Report} report
 * @param {string | undefined} source
 */
function onReport(report, source) {
  reports.show(report, source);
  if (report.workshop === "done") {
    const shown = range.match === "mode" && report.mode !== report.own_mode ? "range" : range.match;
    MATCHES.forEach((match) =>
      byId(match, HTMLElement).setAttribute("aria-pressed", String(match === shown)),
    );
    byId("mode", HTMLElement).hidden = !report.own_mode;
    byId("mode", HTMLElement).textContent = `Play ${report.own_mode}`;
    byId("stage", HTMLElement).dataset.match = shown;
    byId("cover", HTMLElement).hidden = true;
  }
}

/** @param {string} why */
function stop(why) {
  byId("cover", HTMLElement).hidden = false;
  byId("progress", HTMLElement).hidden = true;
  byId("cover-text", HTMLElement).textContent = why;
  byId("status", HTMLElement).textContent = "The game isn't running";
  byId("status", HTMLElement).dataset.state = "error";
}

MATCHES.forEach((match) => onClick(match, () => range.restart(match)));
canvas.addEventListener("focus", () => range.setPlaying(true));
canvas.addEventListener("blur", () => range.setPlaying(false));

// The game never hears the keys that lead out of it.
addEventListener(
  "keydown",
  (event) => {
    if (event.target === canvas && (event.key === "Escape" || event.key === "Tab")) {
      event.stopImmediatePropagation();
    }
    if (event.target === canvas && event.key === "Escape") {
      editor.focus();
    }
  },
  { capture: true },
);

openAddress();
range
  .start({
    canvas,
    onProgress: (share) => (byId("progress", HTMLProgressElement).value = share),
    onExit: (_, why) =>
      stop(`${why || "The game has stopped"}. Reload the page to start it again.`),
  })
  .catch((error) => stop(error.message));
