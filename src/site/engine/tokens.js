// The secret by which a guest gets their place back, for each server. It is kept in sessionStorage,
// which outlasts a reload and belongs to one tab, so two tabs are two guests.

const keyOf = (/** @type {string} */ address) => `rocketmancer-token-1 ${address}`;

/**
 * @param {string} address
 * @returns {number[]} Its bytes; or none.
 */
export function recallToken(address) {
  try {
    return Array.from(atob(sessionStorage.getItem(keyOf(address)) ?? ""), (byte) => byte.charCodeAt(0));
  } catch {
    return [];
  }
}

/**
 * @param {string} address
 * @param {Uint8Array} token With no bytes, it is forgotten.
 */
export function keepToken(address, token) {
  try {
    if (token.length > 0) {
      sessionStorage.setItem(keyOf(address), btoa(String.fromCharCode(...token)));
    } else {
      sessionStorage.removeItem(keyOf(address));
    }
  } catch {
    // The page has said that storage is refused. The game still has the token, until a reload.
  }
}
