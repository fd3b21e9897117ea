// Turns the page's query, such as ?bots=8&spectate, into the game's command line. Anyone can send a
// link, so it may only describe a match: it can't name a file, or a server.

const FLAGS = [
  ...["mode", "arena", "bots", "skill", "seed", "score-limit", "minutes", "friendly-fire"],
  ...["weapon", "wizard", "rune", "mod", "ticks", "spectate", "unthrottled"],
];

/** On the command line these may be paths as well as names. */
const NAMES_ONLY = ["arena", "mod"];

/** Other sites add these to the links that people share. */
const TRACKERS = /^(utm_\w+|fbclid|gclid|msclkid|ref)$/;

/** @param {string} query */
function flagsOf(query) {
  return [...new URLSearchParams(query)].filter(([name]) => !TRACKERS.test(name));
}

/**
 * Whether it is just ?join, which means the server that the page came from.
 * @param {string} query
 */
export function asksToJoin(query) {
  const flags = flagsOf(query);
  const asks = flags.some(([name]) => name.trim().toLowerCase() === "join");
  if (asks && (flags.length > 1 || flags[0][1] !== "")) {
    throw new Error(
      'The address can\'t have "join" with anything else. A link joins only the server that it ' +
        "leads to. For another, choose Join at the title.",
    );
  }
  return asks;
}

/**
 * The game itself checks the values. An error's message is for the player.
 * @param {string} query
 * @returns {string[]}
 */
export function argumentsOf(query) {
  return flagsOf(query).map(([typed, value]) => {
    const name = typed.trim().toLowerCase();
    if (!FLAGS.includes(name)) {
      throw new Error(`The address can't have "${typed}" in it. It can have: ${FLAGS.join(", ")}.`);
    }
    if (NAMES_ONLY.includes(name) && /[/\\]|^\./.test(value)) {
      throw new Error(`In the address, "${name}" takes a name, and not a path.`);
    }
    return value === "" ? `--${name}` : `--${name}=${value}`;
  });
}

/**
 * The game words its complaints for a command line, and the player has only an address.
 * @param {string} complaint
 */
export function forAddress(complaint) {
  return complaint
    .replace(/^(unknown flag ")?--/, "$1")
    .replace("; see rocketmancer --help", "")
    .replace(/there is no \/assets\/arenas\/(.*)\.tmx, and .* "list arenas"/, 'there is no arena "$1"')
    .replace(/no such folder, and no such mod in "list mods"/, "no such mod in this browser");
}
