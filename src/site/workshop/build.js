// Builds the workshop, as `node build.js FOLDER`: the page, its scripts bundled with CodeMirror,
// and a catalogue of the mod API, the names of the game's art, and the examples. It comes after
// pack-game.js, and like that it names files by their contents, so no cache can mix two releases.
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, parse } from "node:path";
import { argv } from "node:process";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

/** @import { Api, ApiFunction, Example, Field } from "./catalogue.js" */

const HERE = dirname(fileURLToPath(import.meta.url));
const ASSETS = join(HERE, "../../../assets");
const TUTORIAL_MODS = join(HERE, "../../../docs/tutorial/mods");
const OUT = argv[2];
const ART_FOLDERS = ["sprites", "sounds", "music"];

/** @param {string} folder */
function list(folder) {
  return existsSync(folder) ? readdirSync(folder).sort() : [];
}

/**
 * Reads LuaLS annotations, in which a comment describes the field or function that follows it.
 * @param {string} annotations
 */
function readApi(annotations) {
  /** @type {Api} */
  const api = { functions: {}, classes: {}, choices: {}, constants: {} };
  /** @type {ApiFunction} */
  let next = { params: [], returns: "", about: "" };
  /** @type {Record<string, Field>} */
  let fields = {};
  /** @type {string[]} */
  let choices = [];
  for (const line of annotations.split(/\r?\n/)) {
    let match;
    if ((match = /^---([^@|].*)/.exec(line))) {
      next.about = `${next.about} ${match[1]}`.trim();
    } else if ((match = /^---@param (\S+) (.+)/.exec(line))) {
      next.params.push({ name: match[1], type: match[2] });
    } else if ((match = /^---@return (.+)/.exec(line))) {
      next.returns = match[1];
    } else {
      if ((match = /^function rkt\.(\w+)/.exec(line))) {
        api.functions[match[1]] = next;
      } else if ((match = /^---@class (\S+)/.exec(line))) {
        fields = api.classes[match[1]] = {};
      } else if ((match = /^---@field (\w+)(\??) (.+)/.exec(line))) {
        fields[match[1]] = { type: match[3] + match[2], about: next.about };
      } else if ((match = /^---@alias (\S+)$/.exec(line))) {
        choices = api.choices[match[1]] = [];
      } else if ((match = /^---\| "(.+)"/.exec(line))) {
        choices.push(match[1]);
      } else if (line.startsWith("rkt = ")) {
        api.constants = Object.fromEntries(
          [...line.matchAll(/(\w+) = ([\w.-]+)/g)].map((each) => each.slice(1)),
        );
      }
      next = { params: [], returns: "", about: "" };
    }
  }
  for (const folder of ART_FOLDERS) {
    api.choices[folder] = [...new Set(list(join(ASSETS, folder)).map((file) => parse(file).name))];
  }
  return api;
}

/**
 * The page fetches an example's art only when that example is opened.
 * @param {string} name
 * @param {string} folder The mod's
 * @returns {Example[]} None unless it is one file of Lua
 */
function copyExample(name, folder) {
  const source = list(folder).includes("mod.lua")
    ? readFileSync(join(folder, "mod.lua"), "utf8")
    : "";
  if (!source || /\brequire\b/.test(source)) {
    return [];
  }
  const files = ART_FOLDERS.flatMap((art) =>
    list(join(folder, art)).map((file) => `${art}/${file}`),
  );
  files.forEach((file) => cpSync(join(folder, file), join(OUT, "examples", name, file)));
  return [{ name, source, files }];
}

/** The workshop's own small ones, the game's and the tutorial's, shortest first. */
function copyExamples() {
  const own = list(join(HERE, "examples")).map((file) => {
    return {
      name: parse(file).name,
      source: readFileSync(join(HERE, "examples", file), "utf8"),
      files: [],
    };
  });
  const all = [
    ...own,
    ...list(join(ASSETS, "mods")).flatMap((name) => copyExample(name, join(ASSETS, "mods", name))),
    ...copyExample("pinwheel", join(TUTORIAL_MODS, "pinwheel-lua")),
    ...copyExample("hedgehog", join(TUTORIAL_MODS, "hedgehog")),
  ];
  return all.sort((a, b) => a.source.split("\n").length - b.source.split("\n").length);
}

/**
 * @param {string} stem
 * @param {string} ending
 * @param {string} contents
 * @returns {string} The file's name
 */
function write(stem, ending, contents) {
  const name = `${stem}-${createHash("sha256").update(contents).digest("hex").slice(0, 16)}${ending}`;
  writeFileSync(join(OUT, name), contents);
  return name;
}

/** @param {string} file A script or a style sheet, which comes with all that it imports */
function bundle(file) {
  const { outputFiles } = buildSync({
    entryPoints: [join(HERE, file)],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
  });
  return outputFiles[0].text;
}

const release = list(join(OUT, "../game")).find((name) => name.startsWith("release-"));
if (!release) {
  throw new Error("There is no release in ../game. Run pack-game.js first.");
}
mkdirSync(OUT, { recursive: true });
for (const old of list(OUT).filter((name) => /^examples$|-[0-9a-f]{16}\.\w+$/.test(name))) {
  rmSync(join(OUT, old), { recursive: true });
}
const api = readApi(readFileSync(join(ASSETS, "lua/rocketmancer.lua"), "utf8"));
const catalogue = write("catalogue", ".json", JSON.stringify({ api, examples: copyExamples() }));
const script = bundle("main.js").replace("release.json", release).replace("catalogue.json", catalogue);
const page = readFileSync(join(HERE, "index.html"), "utf8")
  .replace('"main.js"', `"${write("main", ".js", script)}"`)
  .replace('"workshop.css"', `"${write("workshop", ".css", bundle("workshop.css"))}"`);
writeFileSync(join(OUT, "index.html"), page);
