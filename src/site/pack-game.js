// Makes the site's game/ folder from the compiled game and the assets, and points play/ at it:
//
//     node pack-game.js BUILD_FOLDER UNIFONT_FOLDER OUT_FOLDER
//
// Each file is named by its contents, but for release.json, which lists the latest release's.
// site/engine/downloads.js reads them.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { constants, gzipSync } from "node:zlib";

import { buildSync } from "esbuild";
import { PNG } from "pngjs";

const SOURCE = fileURLToPath(new URL("..", import.meta.url));
const ASSETS = path.join(SOURCE, "../assets");
const FONTS = ["unifont.otf", "unifont_upper.otf"];

const [build, unifont, out] = process.argv.slice(2);

/**
 * The files in a folder of the assets, at any depth, by their paths from the assets.
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  return fs
    .readdirSync(path.join(ASSETS, folder))
    .sort()
    .map((name) => `${folder}/${name}`)
    .flatMap((file) => (fs.statSync(path.join(ASSETS, file)).isDirectory() ? filesIn(file) : [file]));
}

/**
 * A map or a tileset, and all the files that it draws on.
 * @param {string} file
 * @returns {string[]}
 */
function withSources(file) {
  const text = /\.(tmx|tsx|tx)$/.test(file) ? fs.readFileSync(path.join(ASSETS, file), "utf8") : "";
  const sources = [...text.matchAll(/ (?:source|template)="([^"]+)"/g)];
  return [file, ...sources.flatMap(([, name]) => withSources(path.join(path.dirname(file), name)))];
}

/** The map that the title's match is played on. */
function titleArena() {
  const options = fs.readFileSync(path.join(SOURCE, "session/options.h"), "utf8");
  return `arenas/${options.match(/#define DEFAULT_ARENA "(.+)"/)?.[1]}.tmx`;
}

/**
 * @param {string} stem
 * @param {string} ending
 * @param {Uint8Array | string} contents
 * @returns {import("./engine/downloads.js").Download}
 */
function write(stem, ending, contents) {
  const name = `${stem}-${createHash("sha256").update(contents).digest("hex").slice(0, 16)}${ending}`;
  fs.writeFileSync(path.join(out, name), contents);
  return { name, bytes: Buffer.byteLength(contents) };
}

/**
 * It doesn't end in .gz, or some hosts would have the browser unzip it, and others wouldn't.
 * @param {string} stem
 * @param {Uint8Array} contents
 */
function writeZipped(stem, contents) {
  return write(stem, ".bin", gzipSync(contents, { level: 9 }));
}

/** @param {string} file */
function readAsset(file) {
  return fs.readFileSync(path.join(ASSETS, file));
}

/**
 * PNG's filters suit photographs. Without them, pixel art has the same pixels in a third less room.
 * One that has a palette is smaller as it is.
 * @param {string} file
 */
function readShrunk(file) {
  if (!file.endsWith(".png")) {
    return readAsset(file);
  }
  const picture = PNG.sync.read(readAsset(file));
  if (picture.palette) {
    return readAsset(file);
  }
  return PNG.sync.write(picture, { filterType: 0, deflateStrategy: constants.Z_DEFAULT_STRATEGY });
}

/** @param {string} file */
function readFont(file) {
  return fs.readFileSync(path.join(unifont, path.basename(file)));
}

/**
 * @param {string} stem
 * @param {import("./engine/downloads.js").Pack["when"]} when
 * @param {string[]} files
 * @param {(file: string) => Buffer} [read]
 */
function pack(stem, when, files, read = readAsset) {
  const contents = files.map((file) => read(file));
  return {
    ...writeZipped(stem, Buffer.concat(contents)),
    when,
    files: files.map((file, index) => [`/assets/${file}`, contents[index].length]),
  };
}

/**
 * A script or a style sheet, with all that it imports.
 * @param {string} file Its path in the site.
 */
function bundle(file) {
  const { outputFiles } = buildSync({
    entryPoints: [path.join(SOURCE, "site", file)],
    alias: { rocketmancer: path.resolve(build, "rocketmancer.js") },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logLevel: "error",
  });
  return outputFiles[0].text;
}

/**
 * The page names its own release all the way down. So even a stale copy of it runs one whole
 * release, or none.
 * @param {string} releaseName
 */
function writePlayPage(releaseName) {
  const script = write("play", ".js", bundle("play/play.js").replace("release.json", releaseName));
  const style = write("play", ".css", bundle("play/play.css"));
  const page = fs
    .readFileSync(path.join(SOURCE, "site/play/index.html"), "utf8")
    .replace('"play.js"', `"../game/${script.name}"`)
    .replace('"play.css"', `"../game/${style.name}"`);
  fs.mkdirSync(path.join(out, "../play"), { recursive: true });
  fs.writeFileSync(path.join(out, "../play/index.html"), page);
}

function packAssets() {
  const first = new Set([...filesIn("sprites"), ...withSources(titleArena())]);
  // arenas/starter is for starting a map in Tiled, and the game never loads it.
  const maps = filesIn("arenas").filter((file) => /^arenas\/(rooms\/)?[^/]+\.tmx$/.test(file));
  // A library that someone has built in the checkout is of no use in a browser.
  const mods = filesIn("mods").filter((file) => !/\.(so|dll)$/.test(file));
  const others = new Set([...maps.flatMap(withSources), ...mods]);
  return [
    pack("title", "first", [...first], readShrunk),
    pack("arenas", "match", [...others].filter((file) => !first.has(file))),
    pack("sounds", "later", filesIn("sounds")),
    ...filesIn("music").map((file) => pack("music", "later", [file])),
    ...FONTS.map((name) => pack("font", "asked", [`fonts/${name}`], readFont)),
  ];
}

fs.mkdirSync(out, { recursive: true });
for (const old of fs.readdirSync(out).filter((name) => /-[0-9a-f]{16}\.\w+$/.test(name))) {
  fs.rmSync(path.join(out, old));
}
const release = JSON.stringify({
  engine: write("engine", ".js", bundle("engine/engine.js")).name,
  wasm: writeZipped("wasm", fs.readFileSync(path.join(build, "rocketmancer.wasm"))),
  packs: packAssets(),
});
fs.writeFileSync(path.join(out, "release.json"), release);
writePlayPage(write("release", ".json", release).name);
