// A mod as a link, or as a zip.
//
// A link has it all in the fragment, which a browser never sends to a server:
// "#mod=1." and then, in base64url, the mod as JSON compressed with zlib, which has a checksum.
import { strToU8, zipSync } from "fflate";

import { fetchArt, nameOf } from "./catalogue.js";

/** @import { Example, Mod } from "./catalogue.js" */

const PREFIX = "#mod=";
const VERSION = "1";
const MOST_CHARACTERS = 32_000;
const MOST_BYTES = 128_000; // once inflated
const LONGEST_NAME = 63; // that mod.json can hold

const DAMAGED = "This link is damaged, or was cut short. Ask for it to be sent again.";
const LIMITS = `The limits are ${MOST_BYTES} bytes of Lua, and ${MOST_CHARACTERS} characters of link.`;

/** @param {string} fragment */
export function holdsMod(fragment) {
  return fragment.startsWith(PREFIX);
}

/** @param {Mod} mod */
export async function toFragment({ source, art }) {
  const json = new Blob([JSON.stringify({ source, art })]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `${PREFIX}${VERSION}.${text}`;
  if (json.size > MOST_BYTES || fragment.length > MOST_CHARACTERS) {
    throw new Error(`This mod is too big to share as a link, so download it instead. ${LIMITS}`);
  }
  return fragment;
}

/**
 * A few bytes can inflate to millions, so this stops as soon as it is past the limit.
 * @param {string} text
 * @returns {Promise<Blob | null>} Null if it is too big
 */
async function inflate(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MOST_BYTES) {
      await reader.cancel();
      return null;
    }
    chunks.push(next.value);
  }
  return new Blob(chunks);
}

/**
 * Throws an error that is fit to show.
 * @param {string} fragment
 * @returns {Promise<Mod>}
 */
export async function fromFragment(fragment) {
  // A link in a sentence often takes the full stop or the bracket along with it.
  const [, version, text] = /^#mod=(\d+)\.([\w-]+)[.,;:!?)\]]*$/.exec(fragment) ?? [];
  if (version && version !== VERSION) {
    throw new Error("This link was made by a newer workshop than this one.");
  }
  let mod;
  try {
    const json = fragment.length <= MOST_CHARACTERS ? await inflate(text) : null;
    mod = json ? { ...JSON.parse(await json.text()) } : null;
  } catch {
    throw new Error(DAMAGED);
  }
  if (!mod) {
    throw new Error(`This link is too big to open. ${LIMITS}`);
  }
  if (typeof mod.source !== "string" || typeof mod.art !== "string") {
    throw new Error(DAMAGED);
  }
  return { source: mod.source, art: mod.art };
}

/**
 * Its name is in mod.json, as `mod pack` puts it, so the zip can be renamed.
 * @param {Mod} mod
 * @param {Example | undefined} example Whose art it has
 * @param {string} [ending] Added to its name, to tell it from any namesake
 */
export async function pack(mod, example, ending = "") {
  const name = nameOf(mod).slice(0, LONGEST_NAME - ending.length) + ending;
  const zip = zipSync({
    "mod.lua": strToU8(mod.source || "\n"),
    "mod.json": strToU8(`${JSON.stringify({ name })}\n`),
    ...(await fetchArt(example)),
  });
  return { name, zip: zip.slice() };
}
