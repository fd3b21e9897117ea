// Completion and hover for the mod API. There is no parser for Lua here: the brackets that are open
// at the cursor are enough to tell which function's table or callback it is in.
import { autocompletion } from "@codemirror/autocomplete";
import { hoverTooltip } from "@codemirror/view";

import { element } from "./dom.js";

/** @import { Completion, CompletionContext } from "@codemirror/autocomplete" */
/** @import { EditorView } from "@codemirror/view" */
/** @import { Api } from "./catalogue.js" */

/** @typedef {{label: string, type: string, detail: string, about: string}} Entry */

const LOOK_BACK = 20_000; // characters
const COMMENT_OR_STRING = /--\[\[[^]*?(?:\]\]|$)|--.*|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const KEYWORDS =
  "and break else elseif end false for function ipairs local math nil not or pairs print " +
  "repeat return rkt string table then true until while";

/**
 * Matches at the end of the code, without trying every place in a long file.
 * @param {RegExp} pattern
 * @param {string} code
 */
function ending(pattern, code) {
  return pattern.exec(code.slice(-200));
}

/**
 * The innermost bracket that is still open, with the code before it and its commas so far.
 * @param {string} code
 */
function openBracket(code) {
  let commas = 0;
  for (let i = code.length - 1, depth = 0; i >= 0; i--) {
    depth += Number(")}]".includes(code[i])) - Number("({[".includes(code[i]));
    commas += Number(depth === 0 && code[i] === ",");
    if (depth < 0) {
      return { bracket: code[i], before: code.slice(0, i), commas };
    }
  }
  return undefined;
}

/** @param {string | undefined} type Such as "rkt.wave_def|false?", which gives "rkt.wave_def" */
function plain(type) {
  return type?.replace(/\|false|\?/g, "") ?? "";
}

/**
 * The field or parameter whose value would come next.
 * @param {Api} api
 * @param {string} code
 * @param {number} depth Of the tables that have been looked out of
 * @returns {{name: string, type: string} | undefined}
 */
function slotAfter(api, code, depth = 0) {
  const called = ending(/\brkt\.(\w+)\s*$/, code);
  const key = ending(/(\w+)\s*=\s*$/, code)?.[1];
  const open = openBracket(code);
  if (called) {
    return api.functions[called[1]]?.params?.[0];
  }
  if (open?.bracket === "(" && ending(/[(,]\s*$/, code)) {
    return api.functions[ending(/\brkt\.(\w+)\s*$/, open.before)?.[1] ?? ""]?.params?.[open.commas];
  }
  if (open?.bracket !== "{" || depth > 3) {
    return undefined;
  }
  const table = plain(slotAfter(api, open.before, depth + 1)?.type);
  return key
    ? { name: key, type: api.classes[table]?.[key]?.type ?? "" }
    : { name: "", type: table.endsWith("[]") ? table.slice(0, -2) : "" };
}

/**
 * By where it was last declared: as a callback's argument, or as what a function gave.
 * @param {Api} api
 * @param {string} code
 * @param {string} name
 */
function typeOfVariable(api, code, name) {
  const pattern = `\\bfunction\\s*\\(\\s*${name}\\b|\\blocal\\s+${name}\\s*=\\s*rkt\\.(\\w+)`;
  const declared = [...code.matchAll(new RegExp(pattern, "g"))].at(-1);
  if (declared?.[1]) {
    return api.functions[declared[1]]?.returns;
  }
  // A named function may be anybody's callback, so then we go by the argument's usual name.
  const callback = declared
    ? slotAfter(api, code.slice(0, declared.index))
    : Object.values(api.functions)
        .flatMap(({ params }) => params)
        .find(({ type }) => type.startsWith(`fun(${name}:`));
  return /^fun\(\w+: (.+)\)/.exec(callback?.type ?? "")?.[1];
}

/**
 * @param {Api} api
 * @param {string | undefined} type
 * @returns {Entry[]}
 */
function fieldsOf(api, type) {
  return Object.entries(api.classes[plain(type)] ?? {}).map(([label, field]) => {
    return { label, type: "property", detail: `: ${field.type}`, about: field.about };
  });
}

/**
 * @param {Api} api
 * @returns {Entry[]}
 */
function membersOfRkt(api) {
  const functions = Object.entries(api.functions).map(([label, { params, returns, about }]) => {
    const list = params.map(({ name, type }) => `${name}: ${type}`).join(", ");
    return { label, type: "function", detail: `(${list})${returns && `: ${returns}`}`, about };
  });
  const constants = Object.entries(api.constants).map(([label, value]) => {
    return { label, type: "constant", detail: ` = ${value}`, about: "" };
  });
  return [...functions, ...constants];
}

/**
 * @param {Api} api
 * @param {string} code Up to an opening quote
 * @returns {Entry[]}
 */
function stringsAfter(api, code) {
  const { name, type } = slotAfter(api, code) ?? { name: "", type: "" };
  const isSprite = /(sprite|animation|icon|held|trail)$/.test(name);
  const art = isSprite ? "sprites" : name.endsWith("sound") ? "sounds" : name;
  const choices = api.choices[plain(type)] ?? (type ? api.choices[art] : undefined) ?? [];
  return choices.map((label) => ({ label, type: "enum", detail: "", about: "" }));
}

/**
 * What the API has for the word that comes next. Undefined where it has no say.
 * @param {Api} api
 * @param {string} text All that comes before the word
 * @returns {Entry[] | undefined}
 */
function entriesAfter(api, text) {
  let unfinished = "";
  const code = text.replace(COMMENT_OR_STRING, (found, at) => {
    unfinished = at + found.length === text.length ? found : "";
    return found.startsWith("--") ? " " : '"';
  });
  if (unfinished) {
    return unfinished.length === 1 ? stringsAfter(api, code.slice(0, -1)) : [];
  }
  const [name, ...keys] = ending(/\b([a-z_][\w.]*)\.$/i, code)?.[1].split(".") ?? [];
  if (name === "rkt") {
    return keys.length === 0 ? membersOfRkt(api) : [];
  }
  if (name) {
    let type = typeOfVariable(api, code, name);
    for (const key of keys) {
      type = api.classes[plain(type)]?.[key]?.type;
    }
    return fieldsOf(api, type);
  }
  const open = ending(/[{,]\s*$/, code) ? openBracket(code) : undefined;
  return open?.bracket === "{" ? fieldsOf(api, slotAfter(api, open.before)?.type) : undefined;
}

/** @param {Entry} entry */
function describe({ label, detail, about }) {
  // The descriptions put code between backticks.
  const parts = about.split("`").map((part, i) => (i % 2 ? element("code", "", part) : part));
  const signature = element("code", "signature", element("b", "", label), detail);
  return element("div", "api-help", signature, element("p", "", ...parts));
}

/**
 * @param {Api} api
 * @param {CompletionContext} context
 */
function complete(api, context) {
  const word = context.matchBefore(/["'][\w-]*|\w*/)?.text.replace(/["']/, "") ?? "";
  const from = context.pos - word.length;
  const before = context.state.sliceDoc(Math.max(0, from - LOOK_BACK), from);
  // After a number or a comma, Enter must still mean a new line.
  if (/^\d/.test(word) || (!word && !context.explicit && !/([a-z_]\.|[\s({]["'])$/i.test(before))) {
    return null;
  }
  const entries = entriesAfter(api, before);
  if (!entries && !context.explicit) {
    return null;
  }
  /** @type {Completion[]} */
  const options = entries
    ? entries.map((entry) => ({
        label: entry.label,
        type: entry.type,
        info: entry.detail ? () => describe(entry) : undefined,
      }))
    : KEYWORDS.split(" ").map((label) => ({ label, type: "keyword" }));
  return { from, options, validFor: /^\w*$/ };
}

/**
 * @param {Api} api
 * @param {EditorView} view
 * @param {number} position
 */
function hover(api, { state }, position) {
  const word = state.wordAt(position);
  if (!word) {
    return null;
  }
  const entries = entriesAfter(api, state.sliceDoc(Math.max(0, word.from - LOOK_BACK), word.from));
  const entry = entries?.find(({ label }) => label === state.sliceDoc(word.from, word.to));
  return entry?.detail
    ? { pos: word.from, end: word.to, above: true, create: () => ({ dom: describe(entry) }) }
    : null;
}

/** @param {Api} api */
export function apiHelp(api) {
  // They are looked up by words that the visitor types, such as "constructor".
  for (const table of [api.functions, api.choices, api.classes, ...Object.values(api.classes)]) {
    Object.setPrototypeOf(table, null);
  }
  return [
    autocompletion({ override: [(context) => complete(api, context)], icons: false }),
    hoverTooltip((view, position) => hover(api, view, position)),
  ];
}
