// Fetches the game's files, which come in packs: a pack is some files end to end, and gzipped.
// Unpacking them here keeps them small even from a host that compresses nothing.

/**
 * @typedef {object} Download
 * @property {string} name Of its file, which is beside this one.
 * @property {number} bytes Compressed.
 */

/**
 * @typedef {Download & {when: "first" | "match" | "later" | "asked", files: [string, number][]}} Pack
 * It is needed for the title, or for any other match; or it follows; or it waits to be asked for.
 * Its files are listed by path and size.
 */

/** @typedef {{engine: string, wasm: Download, packs: Pack[]}} Release What pack-game.js writes. */

const RETRY_SECONDS = 3;
const STALLED_SECONDS = 30;

/** The host no longer has the file, which means that a new release has replaced this one. */
class Gone extends Error {}

/**
 * Gzip has a checksum, so a file that is cut short or damaged fails here.
 * @param {Download} download
 * @param {(bytes: number) => void} [onBytes] Told the size of each piece as it comes.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function fetchUnzipped(download, onBytes) {
  const stall = new AbortController();
  const waitForMore = () => setTimeout(() => stall.abort(), STALLED_SECONDS * 1000);
  let timer = waitForMore();
  const counter = new TransformStream({
    transform(piece, output) {
      clearTimeout(timer);
      timer = waitForMore();
      onBytes?.(piece.length);
      output.enqueue(piece);
    },
  });
  try {
    const response = await fetch(new URL(download.name, import.meta.url), { signal: stall.signal });
    if (!response.ok || !response.body) {
      throw new (response.status === 404 ? Gone : Error)(`${download.name}: ${response.status}`);
    }
    const unzipped = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(unzipped).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {import("./disk.js").Disk} disk
 * @param {Pack} pack
 * @param {Uint8Array} contents
 */
export function unpack(disk, pack, contents) {
  let start = 0;
  for (const [path, size] of pack.files) {
    disk.write(path, contents.subarray(start, start + size));
    start += size;
  }
}

/** The packs that come while the game is running: one at a time, and the most wanted first. */
export class Downloads {
  #disk;
  #missing;
  #onTrouble;
  /** @type {Pack[]} */
  #queue;
  /** @type {Map<string, Pack | undefined>} */
  #packOfPath = new Map();
  #isBusy = false;

  /**
   * Until a file comes there is an empty one in its place, so that the game can list it.
   * @param {import("./disk.js").Disk} disk
   * @param {Pack[]} packs
   * @param {(text: string) => void} onTrouble
   */
  constructor(disk, packs, onTrouble) {
    this.#disk = disk;
    this.#missing = new Set(packs);
    this.#queue = packs.filter((pack) => pack.when !== "asked");
    this.#onTrouble = onTrouble;
    for (const [path] of packs.flatMap((pack) => pack.files)) {
      disk.write(path, "");
    }
  }

  /** Whether all that a match may need has come. */
  get hasMatchFiles() {
    return ![...this.#missing].some((pack) => pack.when === "match");
  }

  /**
   * This is host_is_fetching, which the game may call in every frame.
   * @param {string} path Of a file or a folder.
   * @returns {boolean}
   */
  hurry(path) {
    if (!this.#packOfPath.has(path)) {
      const holdsIt = (/** @type {Pack} */ pack) =>
        pack.files.some(([file]) => file === path || file.startsWith(`${path}/`));
      this.#packOfPath.set(path, [...this.#missing].find(holdsIt));
    }
    const pack = this.#packOfPath.get(path);
    if (pack) {
      this.#queue = [pack, ...this.#queue.filter((other) => other !== pack)];
      queueMicrotask(() => this.start());
    }
    return pack !== undefined;
  }

  /** Goes on until the queue is empty. It does nothing if it is going already. */
  async start() {
    if (this.#isBusy) {
      return;
    }
    this.#isBusy = true;
    /** @type {Set<Pack>} */
    const failed = new Set();
    while (this.#queue.length > 0) {
      // The player may be waiting for an arena, but never for a sound.
      const untried = this.#queue.filter((pack) => !failed.has(pack));
      const pack = untried.find((each) => each.when === "match") ?? untried[0];
      if (!pack) {
        await new Promise((resume) => setTimeout(resume, RETRY_SECONDS * 1000));
        failed.clear();
      } else if (!(await this.#fetch(pack))) {
        failed.add(pack);
      }
    }
    this.#isBusy = false;
    this.#onTrouble("");
  }

  /** @param {Pack} pack */
  async #fetch(pack) {
    try {
      unpack(this.#disk, pack, await fetchUnzipped(pack));
    } catch (error) {
      const remedy =
        error instanceof Gone
          ? "There may be a new version: reload the page when it suits you."
          : "Check your connection. The game keeps trying.";
      this.#onTrouble(`Some arenas, sounds or letters couldn't be downloaded. ${remedy}`);
      return false;
    }
    this.#missing.delete(pack);
    this.#queue = this.#queue.filter((other) => other !== pack);
    this.#packOfPath.clear();
    return true;
  }
}
