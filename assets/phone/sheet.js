// A sheet: the host's shapes and targets, in a picture that is pinched and dragged.

import { figures, html, set, svg } from "./dom.js";
import { formerButton } from "./guard.js";

/** @import {SheetNode, Surroundings, WaitingTap} from "./wire.js" */

const MOST_ZOOM = 5;
const ZOOM_STEP = 1.7;
/** In pixels: a finger that moves less than `SLOP` has tapped, and a tap within `REACH` of a glowing target hits it. */
const SLOP = 8;
const REACH = 22;
/** In pixels. Targets that are closer together than this are enlarged before one is tapped. */
const FINGER = 24;
/** In milliseconds. A second tap on the same place within this is a slip. */
const DOUBLE_TAP = 400;
/** In milliseconds. A finger that rests this long on a cell asks what it does. */
const LONG_PRESS = 550;
/** In millimetres: the radius of the ring round a tap that has no answer yet. */
const WAITING_RING = 6;

export class SheetView {
  #picture = svg("svg", {});
  #marks = svg("g", {});
  #targets = svg("g", {});
  #waiting = svg("g", { class: "waiting", "aria-hidden": true });
  /** @type {Map<number, DOMPoint>} Where each finger is. */
  #fingers = new Map();
  #travelled = 0;
  /** Where the finger came down. A browser moves its click to whatever target is near. */
  #landed = new DOMPoint();
  #lastTap = { at: -Infinity, x: 0, y: 0, target: -1 };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #holding;
  #zoom = 1;
  /** The step and the part in play for which it was last zoomed. */
  #focus = "";
  #node;
  #around;
  #centre;

  /**
   * @param {Element} element
   * @param {SheetNode} node
   * @param {Surroundings} around
   */
  constructor(element, node, around) {
    const [width, height] = node.marks.size;
    this.#node = node;
    this.#around = around;
    this.#centre = new DOMPoint(width / 2, height / 2);
    const print = set(figures(around.prints.get(node.print) ?? ""), { "aria-hidden": true });
    if (node.photo) this.#picture.append(svg("image", { href: node.photo, width, height, preserveAspectRatio: "none" }));
    this.#picture.append(print, this.#targets, set(this.#marks, { "aria-hidden": true }), this.#waiting);

    /** @type {(sign: string, name: string, factor: number) => Element} */
    const zoomButton = (sign, name, factor) => {
      const button = html("button", { type: "button", class: "symbol", "aria-label": name }, sign);
      button.addEventListener("click", () => this.#zoomBy(factor, (this.#zoom === 1 && this.#glowing()) || this.#centre));
      return button;
    };
    const { zoom_in: larger, zoom_out: smaller } = around.words;
    element.append(this.#picture, html("div", {}, zoomButton("−", smaller, 1 / ZOOM_STEP), zoomButton("+", larger, ZOOM_STEP)));

    this.#picture.addEventListener("pointerdown", (event) => {
      if (this.#fingers.size === 0) this.#travelled = 0;
      this.#landed = new DOMPoint(event.clientX, event.clientY);
      this.#fingers.set(event.pointerId, this.#landed);
      clearTimeout(this.#holding);
      this.#holding = setTimeout(() => this.#explain(this.#indexOf(event.target)), LONG_PRESS);
    });
    this.#picture.addEventListener("contextmenu", (event) => event.preventDefault());
    this.#picture.addEventListener("pointermove", (event) => this.#move(event));
    for (const end of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      this.#picture.addEventListener(end, (event) => this.#fingers.delete(event.pointerId));
    }
    this.#picture.addEventListener("click", (event) => this.#click(event));
    this.#picture.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") this.#press(this.#indexOf(event.target));
    });
    new ResizeObserver(() => this.#showFocus(Boolean(this.#node.focus))).observe(this.#picture);
    this.#zoomBy(1, this.#centre);
  }

  /** How much of the sheet the picture has room for at the least zoom. */
  #room() {
    const [width, height] = this.#node.marks.size;
    const box = this.#picture.getBoundingClientRect();
    const shape = box.width / box.height || width / height;
    return [Math.max(width, height * shape), Math.max(height, width / shape)];
  }

  /** @param {boolean} anew Whether to zoom to the part in play, or else keep the zoom. */
  #showFocus(anew) {
    if (anew) {
      const [[left, top], [right, bottom]] = this.#node.focus ?? [[0, 0], this.#node.marks.size];
      const [width, height] = this.#room();
      this.#zoom = Math.min(MOST_ZOOM, Math.max(1, Math.min(width / (right - left), height / (bottom - top))));
      this.#centre = new DOMPoint((left + right) / 2, (top + bottom) / 2);
    }
    this.#zoomBy(1, this.#centre);
  }

  /** @param {SheetNode} node */
  update(node) {
    if (node.marks.svg !== this.#node.marks.svg || !this.#marks.firstChild) this.#marks.replaceChildren(figures(node.marks.svg));
    this.#node = node;
    const focus = node.anywhere ? "" : JSON.stringify([document.body.dataset.step, node.focus]);
    if (focus !== this.#focus) {
      this.#focus = focus;
      this.#showFocus(true);
    }
    node.targets.forEach(({ name, at: [cx, cy], radius, glow }, index) => {
      const target = this.#targets.children[index] ?? this.#targets.appendChild(svg("circle", { role: "button" }));
      const looks = glow ? `target glow ${glow}` : "target";
      set(target, { cx, cy, r: radius, "aria-label": name, class: looks, tabindex: glow || node.anywhere ? 0 : -1 });
    });
    Array.from(this.#targets.children).slice(node.targets.length).forEach((target) => target.remove());
  }

  /** @param {WaitingTap[]} waiting Each of those on this photo gets a dashed ring, or a slash in one that is there. */
  showWaiting(waiting) {
    const own = waiting.filter(({ tap }) => JSON.stringify({ tap: tap.tap }) === JSON.stringify(this.#node.press));
    const places = own.map(({ tap: { fields } }) => [Number(fields.x), Number(fields.y)]);
    const marks = places.map(([x, y], nth) => {
      const [cx, cy] = places.slice(0, nth).find((other) => Math.hypot(other[0] - x, other[1] - y) < WAITING_RING) ?? [];
      if (cx === undefined) return svg("circle", { cx: x, cy: y, r: WAITING_RING });
      return svg("line", { x1: cx - WAITING_RING, y1: cy + WAITING_RING, x2: cx + WAITING_RING, y2: cy - WAITING_RING });
    });
    this.#waiting.replaceChildren(...marks);
  }

  /** The middle of the targets that glow, which is where a first zoom goes. */
  #glowing() {
    const lit = this.#node.targets.filter((target) => target.glow);
    const mean = (/** @type {0 | 1} */ axis) => lit.reduce((sum, target) => sum + target.at[axis], 0) / lit.length;
    return lit.length > 0 ? new DOMPoint(mean(0), mean(1)) : null;
  }

  /** @param {DOMPoint} point A point on screen, which is returned as a point of the sheet. */
  #onSheet(point) {
    return point.matrixTransform(this.#picture.getScreenCTM()?.inverse());
  }

  /**
   * @param {number} factor
   * @param {DOMPoint} anchor The point of the sheet that stays where it is.
   */
  #zoomBy(factor, anchor) {
    const zoom = Math.min(MOST_ZOOM, Math.max(1, this.#zoom * factor));
    const shown = this.#room().map((side) => side / zoom);
    const [x, y] = /** @type {const} */ (["x", "y"]).map((axis, index) => {
      const side = this.#node.marks.size[index];
      const half = Math.min(side, shown[index]) / 2;
      const moved = anchor[axis] + ((this.#centre[axis] - anchor[axis]) * this.#zoom) / zoom;
      return Math.min(side - half, Math.max(half, moved));
    });
    const [width, height] = shown;
    [this.#zoom, this.#centre] = [zoom, new DOMPoint(x, y)];
    set(this.#picture, { viewBox: `${x - width / 2} ${y - height / 2} ${width} ${height}`, class: zoom > 1 ? "zoomed" : null });
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [from, to] = [this.#fingers.get(event.pointerId), new DOMPoint(event.clientX, event.clientY)];
    if (!from) return;
    const other = Array.from(this.#fingers).find(([finger]) => finger !== event.pointerId)?.[1];
    /** @type {(first: DOMPoint, second: DOMPoint) => number} */
    const apart = (first, second) => Math.hypot(first.x - second.x, first.y - second.y);
    this.#fingers.set(event.pointerId, to);
    this.#travelled += apart(from, to);
    if (other) return this.#zoomBy(apart(to, other) / Math.max(1, apart(from, other)), this.#onSheet(other));
    const [before, after] = [this.#onSheet(from), this.#onSheet(to)];
    const wanted = new DOMPoint(this.#centre.x + before.x - after.x, this.#centre.y + before.y - after.y);
    this.#centre = wanted;
    this.#zoomBy(1, wanted);
    // Past the sheet's edge, the drag goes on to scroll the page.
    if (this.#zoom > 1) this.#picture.closest("main, .dialog")?.scrollBy(0, (wanted.y - this.#centre.y) * this.#scale());
  }

  /** Pixels for each millimetre of the sheet. */
  #scale() {
    return this.#picture.getScreenCTM()?.a ?? 1;
  }

  /** @param {EventTarget | null} target */
  #indexOf(target) {
    return Array.from(this.#targets.children).findIndex((child) => child === target);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    // The second half of a double tap on a dialog's button lands on the sheet that was under it.
    if (this.#travelled > SLOP || formerButton(event)) return;
    // A key, or a screen reader, names its target.
    if (event.detail === 0) return this.#press(this.#indexOf(event.target));
    const { x, y } = this.#landed;
    const hit = this.#indexOf(document.elementFromPoint(x, y));
    const { targets } = this.#node;
    const point = this.#onSheet(this.#landed);
    const [last, tap] = [this.#lastTap, { at: performance.now(), x, y, target: hit }];
    const isQuick = tap.at - last.at < DOUBLE_TAP;
    if (this.#node.anywhere) {
      this.#lastTap = tap;
      const isDouble = isQuick && Math.hypot(tap.x - last.x, tap.y - last.y) < SLOP;
      if (!isDouble) this.#touch([point.x, point.y]);
      return;
    }
    /** @type {(x: number, y: number) => number[]} In pixels, to each target that glows. */
    const from = (x, y) => targets.map(({ at, glow }) => (glow ? Math.hypot(at[0] - x, at[1] - y) * this.#scale() : Infinity));
    const distances = from(point.x, point.y);
    const nearest = Math.min(...distances);
    const meant = hit >= 0 || nearest >= REACH ? hit : distances.indexOf(nearest);
    // The second tap of a double one would claim the system that the first explored.
    if (meant < 0 || (isQuick && meant === last.target)) return;
    const { at, glow } = targets[meant];
    const apart = Math.min(...from(...at).filter((_, index) => index !== meant));
    if (glow && apart < FINGER && this.#zoom < MOST_ZOOM) return this.#zoomBy((1.4 * FINGER) / Math.max(apart, 8), point);
    this.#lastTap = { ...tap, target: meant };
    this.#press(meant);
  }

  /** @param {number} index The target on which a finger came down a while ago. */
  #explain(index) {
    if (index < 0 || this.#node.anywhere || this.#fingers.size !== 1 || this.#travelled > SLOP) return;
    // This keeps the lifting of that finger from counting as a tap.
    this.#travelled = Infinity;
    this.#around.act({ press: this.#node.press, ...this.#node.targets[index] }, { cell: String(index), held: "1" });
  }

  /** @param {number} index */
  #press(index) {
    if (index < 0) return;
    if (this.#node.anywhere) this.#touch(this.#node.targets[index].at);
    else this.#around.act({ press: this.#node.press, ...this.#node.targets[index] }, { cell: String(index) });
  }

  /** @param {number[]} at */
  #touch([x, y]) {
    const target = this.#node.targets.find(({ at, radius }) => Math.hypot(at[0] - x, at[1] - y) <= radius);
    const name = target ? `${this.#node.name}: ${target.name}` : this.#node.name;
    this.#around.act({ press: this.#node.press, name }, { x: x.toFixed(1), y: y.toFixed(1) });
  }
}
