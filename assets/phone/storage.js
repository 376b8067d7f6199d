// What the browser keeps for this table across a reload.

/** What is kept belongs to one table: its key is the page's path. */
export const TABLE = location.pathname;

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} name
 * @returns {any}
 */
export function recall(where, name) {
  try {
    return JSON.parse(window[where].getItem(TABLE + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} name
 * @param {unknown} value
 */
export function keep(where, name, value) {
  try {
    window[where].setItem(TABLE + name, JSON.stringify(value));
  } catch {
    // Without storage the page works until it is reloaded.
  }
}
