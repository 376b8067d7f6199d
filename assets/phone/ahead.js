// What the phone can show before the host has answered: another tab, or the page under a dialog.

/** @import {Offer, Page, Press, Turn} from "./wire.js" */

/** @type {Map<string, Page>} The newest page of each tab, by its name. */
const tabs = new Map();

/** @type {(first: Press, second: Press | undefined) => boolean} */
const isSame = (first, second) => JSON.stringify(first) === JSON.stringify(second);

/**
 * The name of the tab that a press turns to, if it does.
 * @param {Page} page
 * @param {Press} press
 */
function tabOf(page, press) {
  const buttons = /** @type {Offer[]} */ (page.footer.flatMap((node) => (node.is === "group" ? node.children : [])));
  return buttons.find((button) => button.is_tab && isSame(press, button.press))?.name;
}

/** @param {Page} page The page to keep as the newest of its tab. */
export function keepTab(page) {
  for (const [name, kept] of tabs) if (kept.stamp?.seat !== page.stamp?.seat) tabs.delete(name);
  if (page.tab) tabs.set(page.tab, { ...page, dialog: null, back: page.back.filter((press) => tabOf(page, press)) });
}

/**
 * What a press does to a page, as far as the phone can tell by itself.
 * @param {Page} page
 * @param {Press} press
 * @returns {Pick<Turn, "tab" | "closes">}
 */
export function effectOf(page, press) {
  const tab = tabOf(page, press);
  if (!tab) return { closes: isSame(press, page.back[0]) };
  // The buttons of an older step would no longer do what they say.
  return tabs.get(tab)?.stamp?.step === page.stamp?.step ? { tab } : {};
}

/**
 * The page as a press will leave it: on another tab, or with its dialog closed.
 * @param {Page} page
 * @param {Turn} turn
 * @returns {Page}
 */
export function turned(page, { tab, closes }) {
  const other = tabs.get(tab ?? "");
  if (other && other.stamp?.step === page.stamp?.step) return { ...other, header: page.header, notices: page.notices, fields: page.fields };
  return closes ? { ...page, dialog: null, back: page.back.slice(1) } : page;
}
