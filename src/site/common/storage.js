// Keeps the player's folder in the browser's IndexedDB, with one record for each file.
//
// Emscripten's IDBFS stores a whole folder as one tab sees it, which undoes whatever another tab has
// saved meanwhile. Here a tab writes only the files that it has changed, as soon as it has, and tells
// the other tabs, which read them back. So each sees the files as they are now, as on a desktop, and
// the game's way of saving works unchanged: read the file, put in only its own changes, replace it.

/** @typedef {{data: Uint8Array, writtenAt: number}} StoredFile Its key is its path in FOLDER. */

/** Where the game finds the player's files. */
export const FOLDER = "/browser/rocketmancer";

const NAME = "rocketmancer";
const VERSION = 1;
const FILES = "files";

const NOT_KEPT = "You can play on, but settings, results and replays will be lost when you leave.";

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Makes some requests, and gives their results once all have succeeded.
 * @param {IDBDatabase} database
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest[]} ask
 * @returns {Promise<any[]>}
 */
function transact(database, mode, ask) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(FILES, mode);
    const requests = ask(transaction.objectStore(FILES));
    transaction.oncomplete = () => resolve(requests.map((request) => request.result));
    transaction.onabort = () => reject(transaction.error);
    transaction.commit(); // so that it needs nothing more from this tab, which may be closing
  });
}

/** @param {unknown} error */
function explain(error) {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError") {
    return "The browser's storage is full. You can play on, but not everything is being saved.";
  }
  return name === "VersionError"
    ? `Your files were saved by a newer version of the game, and are left alone. ${NOT_KEPT}`
    : `The browser won't let the game store anything. ${NOT_KEPT}`;
}

/**
 * Adds a file to the player's from a page with no game that keeps them. An error's message is for
 * the player.
 * @param {string} name Such as "mods/firework.zip".
 * @param {Uint8Array} data
 */
export async function keepFile(name, data) {
  try {
    const database = await openDatabase();
    await transact(database, "readwrite", (files) => [
      files.put({ data, writtenAt: Date.now() }, name),
    ]).finally(() => database.close());
    new BroadcastChannel(NAME).postMessage(name);
  } catch (cause) {
    throw new Error("The browser's storage is full or switched off.", { cause });
  }
}

/** Keeps FOLDER on this tab's disk the same as the database, in both directions. */
class Mirror {
  #disk;
  #database;
  #onTrouble;
  #otherTabs = new BroadcastChannel(NAME);
  /** @type {Map<string, string>} Each file's stamp when we last read it or sent it. */
  #stamps = new Map();
  /** @type {Map<string, Promise<unknown>>} The latest write of each file that isn't yet stored. */
  #writes = new Map();
  /** @type {Set<string>} Those whose write failed. They are tried again with the next change. */
  #failed = new Set();

  /**
   * @param {import("../engine/disk.js").Disk} disk
   * @param {IDBDatabase} database
   * @param {(text: string) => void} onTrouble
   */
  constructor(disk, database, onTrouble) {
    this.#disk = disk;
    this.#database = database;
    this.#onTrouble = onTrouble;
  }

  async start() {
    this.#otherTabs.onmessage = (message) =>
      this.#reload(message.data).catch((error) => this.#onTrouble(explain(error)));
    this.#database.onversionchange = () => this.#database.close(); // or a newer game would hang
    const [names, files] = await transact(this.#database, "readonly", (store) => [
      store.getAllKeys(),
      store.getAll(),
    ]);
    for (const [index, name] of names.entries()) {
      this.#take(name, files[index]);
    }
    this.#disk.onChange(() => this.#storeChanges());
  }

  /**
   * @param {string} name
   * @param {StoredFile | undefined} file
   */
  #take(name, file) {
    const path = `${FOLDER}/${name}`;
    if (file) {
      this.#disk.write(path, file.data, file.writtenAt);
    } else {
      this.#disk.remove(path);
    }
    this.#noteStamp(name);
  }

  /** @param {string} name */
  #noteStamp(name) {
    const stamp = this.#disk.stamp(`${FOLDER}/${name}`);
    if (stamp) {
      this.#stamps.set(name, stamp);
    } else {
      this.#stamps.delete(name);
    }
  }

  /** @param {string} name Of a file that another tab has written or deleted. */
  async #reload(name) {
    const [file] = await transact(this.#database, "readonly", (files) => [files.get(name)]);
    if (!this.#writes.has(name) && !this.#disk.isBeingWritten(`${FOLDER}/${name}`)) {
      this.#take(name, file);
    }
  }

  #storeChanges() {
    const present = this.#disk.list(FOLDER).map((path) => path.slice(FOLDER.length + 1));
    const changed = [...new Set([...present, ...this.#stamps.keys()])].filter(
      (name) => this.#disk.stamp(`${FOLDER}/${name}`) !== this.#stamps.get(name),
    );
    for (const name of new Set(changed.length > 0 ? [...changed, ...this.#failed] : [])) {
      this.#store(name);
    }
  }

  /**
   * Each file has a transaction of its own, so a replay that doesn't fit can't cost the settings.
   * @param {string} name
   */
  async #store(name) {
    const disk = this.#disk;
    const path = `${FOLDER}/${name}`;
    this.#noteStamp(name);
    const write = transact(this.#database, "readwrite", (files) => [
      disk.has(path)
        ? files.put({ data: disk.read(path), writtenAt: disk.writtenAt(path) }, name)
        : files.delete(name),
    ]);
    this.#writes.set(name, write);
    this.#otherTabs.postMessage(name); // now, in case we close; their reads wait for our write
    try {
      await write;
      this.#otherTabs.postMessage(name); // and again, in case a read got in first
      if (this.#failed.delete(name) && this.#failed.size === 0) {
        this.#onTrouble("");
      }
    } catch (error) {
      this.#failed.add(name);
      this.#onTrouble(explain(error));
    }
    if (this.#writes.get(name) === write) {
      this.#writes.delete(name);
    }
  }
}

/**
 * Fills FOLDER from storage, and from then on keeps the two alike. It never fails.
 * @param {import("../engine/disk.js").Disk} disk
 * @param {(text: string) => void} onTrouble Given "" once all is well again.
 */
export async function keepFolder(disk, onTrouble) {
  try {
    await new Mirror(disk, await openDatabase(), onTrouble).start();
  } catch (error) {
    onTrouble(explain(error));
  }
}
