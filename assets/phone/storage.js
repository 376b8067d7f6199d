// What the browser keeps for this table, also when it is closed.

/** What is kept belongs to one table: its key is the page's path. */
export const TABLE = location.pathname;

/**
 * @param {string} name
 * @returns {any}
 */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(TABLE + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  try {
    localStorage.setItem(TABLE + name, JSON.stringify(value));
  } catch {
    // Without storage the page works until it is reloaded.
  }
}
