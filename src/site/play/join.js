// The form at play/?join, which a server's link leads to. It is the page's and not the game's, so that
// a phone's keyboard works in it. The game shows it and takes its answer: see client/web_join.c.

/** @typedef {import("../common/game.js").JoinForm} JoinForm */
/** @typedef {import("../common/game.js").JoinAnswer} JoinAnswer */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const input = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * The game words a failure as "HOST:PORT: what happened", and the form names the server already.
 * @param {string} trouble
 */
function asSentence(trouble) {
  const clause = trouble.replace(/^\S+:\d+: /, "");
  return clause.replace(/^./, (first) => first.toUpperCase()).replace(/(?<=[^.])$/, ".");
}

/** @implements {JoinForm} */
export class Form {
  /** The server is whichever this page came from, so a link can name no other. */
  address = new URL("..", location.href).href;
  /** @type {JoinAnswer | undefined} */
  #answer;

  constructor() {
    byId("join-server").textContent = location.host;
    byId("join").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#answer = {
        name: input("join-name").value.replace(/\s+/g, " ").trim(),
        password: input("join-password").value,
        spectates: event.submitter === byId("join-watch"),
      };
    });
  }

  /**
   * @param {string} name
   * @param {string} trouble
   * @param {boolean} needsPassword
   */
  show(name, trouble, needsPassword) {
    const password = input("join-password");
    const isFirstAsking = needsPassword && password.value === "";
    input("join-name").value ||= name;
    byId("join-lock").hidden &&= !needsPassword;
    byId("join-trouble").textContent = isFirstAsking ? "This server has a password." : asSentence(trouble);
    byId("join-trouble").classList.toggle("gentle", isFirstAsking);
    byId("join").hidden = false;
    const next = needsPassword ? password : input("join-name");
    next.focus();
    next.select();
  }

  takeAnswer() {
    const answer = this.#answer;
    this.#answer = undefined;
    return answer;
  }
}
