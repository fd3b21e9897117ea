// The visitor's own mods, in localStorage. Each draft has a key to itself, and is only ever
// replaced by an edit of the very text that it holds. So no example, link or tab can cost one.

/** @import { Mod } from "./catalogue.js" */
/** @typedef {Mod & {id: string, savedAt: number}} Draft */

const PREFIX = "rocketmancer-workshop-draft-";
const VERSION = 1;

/**
 * Those that the browser has refused to store. They last until the page is closed.
 * @type {Map<string, Draft>}
 */
const unstored = new Map();

/**
 * @param {string} id
 * @returns {Draft | undefined}
 */
export function findDraft(id) {
  if (unstored.has(id)) {
    return unstored.get(id);
  }
  try {
    const { version, source, art, savedAt } = JSON.parse(localStorage.getItem(PREFIX + id) ?? "");
    const isWhole = version === VERSION && typeof source === "string" && typeof art === "string";
    return isWhole ? { id, source, art, savedAt: Number(savedAt) || 0 } : undefined;
  } catch {
    return undefined;
  }
}

function storedIds() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** The newest first. */
export function listDrafts() {
  const ids = new Set([...storedIds(), ...unstored.keys()]);
  return [...ids].flatMap((id) => findDraft(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * @param {Mod} mod
 * @param {Draft | undefined} before The draft that it is an edit of. If another tab has changed
 *   that one meanwhile, this becomes a draft of its own.
 * @returns {Draft}
 */
export function saveDraft({ source, art }, before) {
  const isUnchanged = before && findDraft(before.id)?.source === before.source;
  const id = isUnchanged ? before.id : Math.random().toString(36).slice(2);
  const draft = { id, source, art, savedAt: Date.now() };
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify({ version: VERSION, ...draft }));
    unstored.delete(id);
  } catch {
    unstored.set(id, draft);
  }
  return draft;
}

/** @param {string} id */
export function deleteDraft(id) {
  unstored.delete(id);
  if (storedIds().includes(id)) {
    localStorage.removeItem(PREFIX + id);
  }
}

export function areAllStored() {
  return unstored.size === 0;
}
