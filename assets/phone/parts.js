// How a phone draws the nodes for things that a table has. Each becomes a few plain nodes.

/** @import {ButtonNode, CardNode, Dialog, GroupNode, MapNode, Offer, Page, PageNode, Picture, PlainNode, SeatRowNode, SmallCardNode, TextNode, Words} from "./wire.js" */

/** A longer list comes with a field to search it. */
const LONGEST_PLAIN_LIST = 12;

/** @type {(text: string, style: string, ink?: string | null) => TextNode} */
const text = (text, style, ink = null) => ({ is: "text", text, style, ink });

/** @type {(shape: string, children: PageNode[], name?: string | null, ink?: string | null) => GroupNode} */
const group = (shape, children, name = null, ink = null) => ({ is: "group", shape, name, ink, children });

/** @type {(offer: Offer, changes?: Partial<Offer>) => ButtonNode} */
const button = (offer, changes = {}) => ({ ...offer, ...changes, is: "button" });

/** @type {(picture: Picture) => PlainNode} */
const decoration = (picture) => ({ is: "picture", name: "", picture });

/** @type {(parts: (string | null | false)[]) => string} */
const joined = (parts) => parts.filter(Boolean).join(" · ");

/** @param {SeatRowNode} row */
function seatRow({ badge, name, note, speaker, chips, stock, score, offer }) {
  const detail = [joined([speaker, ...chips.map((chip) => chip.name), note]), stock].filter(Boolean).join("\n");
  const words = offer ? [button(offer, { label: name, detail })] : [text(name, "strong"), text(detail, "small")];
  return group("row", [decoration(badge), group("column", words), text(score ?? "", "count score", "gold")]);
}

/** @param {CardNode} card */
function card({ number, title, worth, text: words, ink, note, offer }) {
  if (offer && number !== null) return button(offer);
  const heading = joined([title, worth]);
  const detail = [words, note].filter(Boolean).join("\n");
  return group("column card", [offer ? button(offer, { label: heading, detail }) : text(`${heading}\n${detail}`, "body")], null, ink);
}

/** @param {SmallCardNode} card */
function smallCard({ symbols, title, text: words, is_spent, offer }) {
  if (!offer) return group("note", [...symbols.map(decoration), text(`${title}: ${words}`, "small", "text")]);
  const pressed = button(offer, { label: title, detail: words || undefined });
  return is_spent ? group("column spent", [pressed]) : pressed;
}

/**
 * @param {MapNode} map
 * @returns {PlainNode}
 */
function map({ name, picture, radius, places }) {
  const targets = places.map(([at, offer]) => ({ name: offer.name, at, radius, press: offer.press }));
  return { is: "sheet", name, print: "", photo: null, marks: picture, targets, focus: null, press: { drawer: null }, anywhere: false };
}

/**
 * @param {PageNode} node
 * @returns {PlainNode[]}
 */
export function plain(node) {
  switch (node.is) {
    case "options": {
      if (node.offers.length === 0) return [];
      const shape = node.offers.length === 1 ? "choices" : "list";
      return [text(node.words, "body"), group(shape, node.offers.map((offer) => button(offer)))];
    }
    case "search": {
      const list = group(node.shape, node.offers.map((offer) => button(offer)));
      return node.offers.length > LONGEST_PLAIN_LIST ? [{ is: "filter", name: node.prompt }, list] : [list];
    }
    case "field_table":
      return node.children.flatMap(plain);
    case "asked": {
      const answers = group(node.shape, node.answers.map((offer) => button(offer)));
      const others = group("even", node.others.map((offer) => button(offer)));
      const question = group("column", [text(node.words, "strong"), answers, ...(node.form ? [node.form] : [])], node.words);
      return node.is_alone ? [question, others] : [group("panel", [question, others], null, "gold")];
    }
    case "contest":
      return [text(joined(node.sides.map(({ label, figure }) => `${label} ${figure}`)), "strong")];
    case "stepper": {
      const value = node.value === null ? "?" : String(node.value).replace("-", "−");
      const parts = [button(node.less), text(value, "count"), button(node.more)];
      return [node.label ? group("row", [text(node.label, "body"), ...parts]) : group("steps", parts)];
    }
    case "banner":
      return [group("panel", [text(node.words, "title", node.ink), text(node.aside ?? "", "small")], null, node.ink)];
    case "seat_row":
      return [seatRow(node)];
    case "card":
      return [card(node)];
    case "small_card":
      return [smallCard(node)];
    case "grid":
      return node.rows.map(([name, ...cells]) => {
        const labelled = cells.map((cell, nth) => group("row", [node.headings[nth], cell]));
        return group("panel", [name, ...labelled]);
      });
    case "dice": {
      const dice = node.dice.map(([name, picture]) => ({ ...decoration(picture), name }));
      return [group("wrap dice", [text(node.label, "small"), ...dice])];
    }
    case "tally":
      return node.counts.map(({ label, count, leads }) => text(`${count}  ${label}`, "strong", leads ? "gold" : null));
    case "shares": {
      const parts = node.shares.map(({ label, figure, ink }) => group("column", [text(figure, "figure", ink), text(label, "small")]));
      return [group("even shares", parts)];
    }
    case "map":
      return [map(node)];
    default:
      return [node];
  }
}

/**
 * The notice of what the host has said about earlier taps.
 * @param {string[]} lines
 * @param {Words} words
 */
export function unread(lines, { dismiss }) {
  const listed = group("column", lines.map((line) => text(line, "body")));
  return lines.length > 0 ? [group("column", [listed, button({ name: dismiss, label: dismiss, press: { dismiss: true } })])] : [];
}

/** @type {(shape: string, dialog: Dialog) => GroupNode} */
const dialog = (shape, { title, close, children }) => group(shape, [group("row", [text(title, "strong"), button(close)]), ...children], title);

/**
 * A page's named parts, in the phone's frame.
 * @param {Page} page
 */
export function framed(page) {
  return group("page", [
    ...(page.header.length > 0 ? [group("header", page.header)] : []),
    group("main", page.main, page.tab),
    ...(page.footer.length > 0 ? [group("footer", page.footer)] : []),
    ...page.drawers.map((drawer) => dialog("drawer", drawer)),
    ...(page.notices.length > 0 ? [group("notice", page.notices)] : []),
    ...(page.dialog ? [dialog("dialog", page.dialog)] : []),
  ]);
}
