// What the build has found out about the game. build.js writes it.

/** @typedef {{type: string, about: string}} Field */
/** @typedef {{name: string, type: string}} Param */
/** @typedef {{params: Param[], returns: string, about: string}} ApiFunction */
/**
 * @typedef {object} Api
 * @property {Record<string, ApiFunction>} functions
 * @property {Record<string, Record<string, Field>>} classes
 * @property {Record<string, string[]>} choices The strings that a type allows, and the art's names
 * @property {Record<string, string>} constants
 */
/** @typedef {{name: string, source: string, files: string[]}} Example */

/**
 * A mod as the workshop has it: one file of Lua, and perhaps the art of the example it began as.
 * @typedef {{source: string, art: string}} Mod
 */

/** @param {string} path */
async function download(path) {
  const response = await fetch(path).catch(() => null);
  if (!response?.ok) {
    throw new Error(`${path} couldn't be downloaded. Check your connection, and try again.`);
  }
  return response;
}

/** @returns {Promise<{api: Api, examples: Example[]}>} The examples come shortest first. */
export async function fetchCatalogue() {
  return (await download("catalogue.json")).json();
}

/**
 * @param {Example | undefined} example
 * @returns {Promise<Record<string, Uint8Array>>} By their paths within the mod
 */
export async function fetchArt(example) {
  const files = (example?.files ?? []).map(async (path) => {
    const response = await download(`examples/${example?.name}/${path}`);
    return [path, new Uint8Array(await response.arrayBuffer())];
  });
  return Object.fromEntries(await Promise.all(files));
}

/**
 * A mod is called after the first thing that it names. This is always safe as a file's name.
 * @param {Mod} mod
 */
export function nameOf(mod) {
  return (
    /\bname\s*=\s*["']([a-z0-9][a-z0-9_-]{0,62})["']/.exec(mod.source)?.[1] ?? (mod.art || "my-mod")
  );
}
