// The game's files, which Emscripten holds in memory, as JavaScript needs them.

/**
 * As much of Emscripten's FS as we use.
 * @typedef {object} FileSystem
 * @property {(path: string) => {exists: boolean}} analyzePath
 * @property {(path: string) => {mode: number, ino: number, size: number, mtime: Date}} lstat
 * @property {(mode: number) => boolean} isDir
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => void} chdir
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 * @property {(path: string, data: string | Uint8Array) => void} writeFile
 * @property {(path: string) => void} unlink
 * @property {(path: string, readAt: number, writtenAt: number) => void} utime
 * @property {({path: string, isWrite: boolean} | null)[]} streams
 */

/** Each change to a file goes through one of these functions of FS. */
const CHANGES = ["mknod", "write", "truncate", "rename", "unlink", "utime"];

export class Disk {
  #fs;

  /** @param {FileSystem} fs */
  constructor(fs) {
    this.#fs = fs;
  }

  /** @param {string} path */
  has(path) {
    return this.#fs.analyzePath(path).exists;
  }

  /** @param {string} path */
  read(path) {
    return this.#fs.readFile(path);
  }

  /**
   * Makes any missing folders. The file is always a new one, so whoever has the old one open can go
   * on reading it, and the game sees a change even within the same second.
   * @param {string} path
   * @param {string | Uint8Array} data
   * @param {number} [writtenAt] In milliseconds since 1970.
   */
  write(path, data, writtenAt = Date.now()) {
    this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.remove(path);
    this.#fs.writeFile(path, data);
    this.#fs.utime(path, writtenAt, writtenAt);
  }

  /** @param {string} path Of a file, which needn't be there. */
  remove(path) {
    if (this.has(path)) {
      this.#fs.unlink(path);
    }
  }

  /**
   * The paths of the files in the folder, at any depth.
   * @param {string} folder
   * @returns {string[]}
   */
  list(folder) {
    const names = this.has(folder) ? this.#fs.readdir(folder) : [];
    return names
      .filter((name) => name !== "." && name !== "..")
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (this.#fs.isDir(this.#fs.lstat(path).mode) ? this.list(path) : [path]));
  }

  /** @param {string} path */
  writtenAt(path) {
    return this.#fs.lstat(path).mtime.getTime();
  }

  /**
   * It changes whenever the file does, and is undefined if there is none.
   * @param {string} path
   */
  stamp(path) {
    const about = this.has(path) ? this.#fs.lstat(path) : undefined;
    return about && `${about.ino} ${about.size} ${about.mtime.getTime()}`;
  }

  /** @param {string} path */
  isBeingWritten(path) {
    return this.#fs.streams.some((stream) => stream?.path === path && stream.isWrite);
  }

  /**
   * Calls back after any change to any file, once the code that made it has returned. By then a save
   * is whole: its draft has been renamed into place.
   * @param {() => void} listener
   */
  onChange(listener) {
    let isDue = false;
    const tell = () => {
      isDue = false;
      listener();
    };
    for (const name of CHANGES) {
      const change = Reflect.get(this.#fs, name);
      Reflect.set(this.#fs, name, (/** @type {unknown[]} */ ...args) => {
        if (!isDue) {
          isDue = true;
          queueMicrotask(tell);
        }
        return change(...args);
      });
    }
  }
}
