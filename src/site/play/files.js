// The player's replays, mods and maps: adding them, and the dialog that downloads and deletes them.
import { FOLDER } from "../common/storage.js";

/** @typedef {import("../common/game.js").Game} Game */
/** @typedef {{name: string, data: Uint8Array}} Picked */

const MOST_MEGABYTES = 64;
const MOST_FILES = 64;
const GAMES_ARENAS = "/assets/arenas";
const SHELVES = { replays: "Replays", mods: "Mods", arenas: "Arenas" };

/** @param {Uint8Array} data */
const textOf = (data) => new TextDecoder().decode(data);

/**
 * Tilesets and templates may end in .json too, but only a map has a list of tilesets.
 * @param {Picked} file
 */
const isMap = ({ name, data }) =>
  /\.(tmx|tmj)$/i.test(name) || (/\.json$/i.test(name) && textOf(data).includes('"tilesets"'));

/**
 * The game lists only plain names that aren't hidden, and only endings in small letters.
 * @param {string} name
 */
function split(name) {
  const dot = name.lastIndexOf(".");
  const stem = name.slice(0, dot).replace(/[/\\]/g, "-").replace(/^\.+/, "");
  return { stem: stem || "unnamed", ending: name.slice(dot).toLowerCase() };
}

/**
 * Writes the files, and hands the first to the game. If that refuses it, all is put back as it was,
 * before any of it has been stored.
 * @param {Game} game
 * @param {[string, Uint8Array][]} files By path.
 */
function offer({ disk, drop }, files) {
  const before = files.map(([path]) => (disk.has(path) ? disk.read(path) : undefined));
  files.forEach(([path, data]) => disk.write(path, data));
  if (!drop(files[0][0], before[0] !== undefined)) {
    for (const [index, old] of before.entries()) {
      const [path] = files[index];
      disk.remove(path);
      if (old) {
        disk.write(path, old);
      }
    }
  }
}

/**
 * It never takes the place of another replay, or passes for one that the game may tidy away.
 * @param {Game} game
 * @param {Picked} file
 */
function addReplay(game, { name, data }) {
  const stem = split(name).stem.replace(/ \(auto\)$/, "");
  const isSame = (/** @type {Uint8Array} */ other) =>
    other.length === data.length && other.every((byte, index) => byte === data[index]);
  let path = `${FOLDER}/replays/${stem}.rkt`;
  for (let copy = 2; game.disk.has(path) && !isSame(game.disk.read(path)); copy++) {
    path = `${FOLDER}/replays/${stem} (${copy}).rkt`;
  }
  offer(game, [[path, data]]);
}

/**
 * A map gets a folder of its own, with the files that came with it. Any of the game's tilesets that
 * it names and that didn't come are copied in, so a map made from the starter can be dropped alone.
 * @param {Game} game
 * @param {Picked} map
 * @param {Picked[]} companions
 */
function addMap(game, map, companions) {
  const { stem, ending } = split(map.name);
  const folder = `${FOLDER}/arenas/${stem}`;
  const files = [{ name: stem + ending, data: map.data }, ...companions];
  for (const { data } of files) {
    const text = textOf(data);
    for (const path of game.disk.list(GAMES_ARENAS)) {
      const name = path.slice(GAMES_ARENAS.length + 1);
      const isThere = files.some((file) => file.name === name) || game.disk.has(`${folder}/${name}`);
      if (text.includes(`"${name}"`) && !isThere) {
        files.push({ name, data: game.disk.read(path) }); // the loop comes to it in turn
      }
    }
  }
  offer(
    game,
    files.map(({ name, data }) => [`${folder}/${name}`, data]),
  );
}

/** @param {string} name */
function whyUseless(name) {
  if (/\.(c|so|dll|dylib)$/i.test(name)) {
    return `${name} is part of a C mod, and a browser can run only Lua mods.`;
  }
  return /\.lua$/i.test(name)
    ? `${name} is only part of a mod. Zip the mod's folder, and add that.`
    : `${name} isn't a replay (.rkt), a zipped mod (.zip) or a Tiled map (.tmx).`;
}

/**
 * @param {File[]} files
 * @returns {Promise<Picked[]>}
 */
export async function readAll(files) {
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  if (files.length > MOST_FILES || bytes > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(`You can add at most ${MOST_FILES} files at a time, and ${MOST_MEGABYTES} MB.`);
  }
  const read = async (/** @type {File} */ file) => {
    try {
      return { name: file.name, data: new Uint8Array(await file.arrayBuffer()) };
    } catch (cause) {
      throw new Error(`${file.name} can't be read. If it is a mod's folder, zip it.`, { cause });
    }
  };
  return Promise.all(files.map(read));
}

/**
 * The game says what it makes of those that it gets. This throws for any of no known kind.
 * @param {Game} game
 * @param {Picked[]} files
 */
export function addFiles(game, files) {
  const mods = files.filter(({ name }) => /\.zip$/i.test(name));
  const replays = files.filter(({ name }) => /\.rkt$/i.test(name));
  const maps = files.filter(isMap);
  const others = files.filter((file) => ![...mods, ...replays, ...maps].includes(file));
  for (const map of maps) {
    addMap(game, map, others);
  }
  for (const { name, data } of mods) {
    offer(game, [[`${FOLDER}/mods/${split(name).stem}.zip`, data]]);
  }
  for (const replay of replays) {
    addReplay(game, replay);
  }
  if (others.length > 0 && maps.length === 0) {
    throw new Error(whyUseless(others[0].name));
  }
}

// ---- The dialog ----

/**
 * @param {string} tag
 * @param {...(string | Node)} contents
 */
function element(tag, ...contents) {
  const made = document.createElement(tag);
  made.append(...contents);
  return made;
}

/**
 * @param {string} verb
 * @param {string} name
 * @param {() => void} act
 */
function button(verb, name, act) {
  const made = element("button", verb);
  made.className = "button";
  made.setAttribute("aria-label", `${verb} ${name}`);
  made.addEventListener("click", act);
  return made;
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} data
 */
function download(name, data) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * A row for each replay, mod and arena, the latest first. An arena's files share one.
 * @param {import("../engine/disk.js").Disk} disk
 * @param {HTMLElement} place
 */
export function showFiles(disk, place) {
  place.replaceChildren();
  for (const [shelf, title] of Object.entries(SHELVES)) {
    const folder = `${FOLDER}/${shelf}`;
    const paths = disk.list(folder).sort((a, b) => disk.writtenAt(b) - disk.writtenAt(a));
    const nameOf = (/** @type {string} */ path) => path.slice(folder.length + 1).split("/")[0];
    const rows = [...new Set(paths.map(nameOf))].map((name) => {
      const path = `${folder}/${name}`;
      const remove = () => {
        if (confirm(`Delete ${name}?`)) {
          paths.filter((each) => nameOf(each) === name).forEach((each) => disk.remove(each));
          showFiles(disk, place);
        }
      };
      const save = button("Download", name, () => download(name, disk.read(path)));
      save.hidden = !paths.includes(path);
      return element("li", element("span", name), save, button("Delete", name, remove));
    });
    place.append(element("h3", title), rows.length > 0 ? element("ul", ...rows) : "None yet.");
  }
}
