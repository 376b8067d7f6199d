// A sheet: the host's shapes and targets, in a picture that is pinched and dragged.

import { figures, html, set, svg } from "./dom.js";

/** @import {SheetNode, Surroundings} from "./wire.js" */

const MOST_ZOOM = 5;
const ZOOM_STEP = 1.7;
/** In pixels: a finger that moves less has tapped, and a tap this near a glowing target means it. */
const SLOP = 8;
const REACH = 22;

export class SheetView {
  #picture = svg("svg", {});
  #marks = svg("g", {});
  #targets = svg("g", {});
  /** @type {Map<number, DOMPoint>} Where each finger is. */
  #fingers = new Map();
  #travelled = 0;
  #zoom = 1;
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
    this.#picture.append(print, this.#targets, set(this.#marks, { "aria-hidden": true }));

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
      this.#fingers.set(event.pointerId, new DOMPoint(event.clientX, event.clientY));
    });
    this.#picture.addEventListener("pointermove", (event) => this.#move(event));
    for (const end of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      this.#picture.addEventListener(end, (event) => this.#fingers.delete(event.pointerId));
    }
    this.#picture.addEventListener("click", (event) => this.#click(event));
    this.#picture.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") this.#press(this.#indexOf(event.target));
    });
    this.#zoomBy(1, this.#centre);
  }

  /** @param {SheetNode} node */
  update(node) {
    if (node.marks.svg !== this.#node.marks.svg || !this.#marks.firstChild) this.#marks.replaceChildren(figures(node.marks.svg));
    this.#node = node;
    node.targets.forEach(({ name, at: [cx, cy], radius, glow }, index) => {
      const target = this.#targets.children[index] ?? this.#targets.appendChild(svg("circle", { role: "button", cx, cy, r: radius }));
      set(target, { "aria-label": name, class: glow ? `target glow ${glow}` : "target", tabindex: glow ? 0 : -1 });
    });
  }

  /** The middle of the targets that glow, which is where a first zoom goes. */
  #glowing() {
    const lit = this.#node.targets.filter((target) => target.glow);
    const mean = (/** @type {0 | 1} */ axis) => lit.reduce((sum, target) => sum + target.at[axis], 0) / lit.length;
    return lit.length > 0 ? new DOMPoint(mean(0), mean(1)) : null;
  }

  /** @param {DOMPoint} point On screen. */
  #onSheet(point) {
    return point.matrixTransform(this.#picture.getScreenCTM()?.inverse());
  }

  /**
   * @param {number} factor
   * @param {DOMPoint} anchor The point of the sheet that stays where it is.
   */
  #zoomBy(factor, anchor) {
    const zoom = Math.min(MOST_ZOOM, Math.max(1, this.#zoom * factor));
    const [x, y] = /** @type {const} */ (["x", "y"]).map((axis, index) => {
      const side = this.#node.marks.size[index];
      const moved = anchor[axis] + ((this.#centre[axis] - anchor[axis]) * this.#zoom) / zoom;
      return Math.min(side - side / zoom / 2, Math.max(side / zoom / 2, moved));
    });
    const [width, height] = this.#node.marks.size.map((side) => side / zoom);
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
    this.#centre = new DOMPoint(this.#centre.x + before.x - after.x, this.#centre.y + before.y - after.y);
    this.#zoomBy(1, this.#centre);
  }

  /** @param {EventTarget | null} target */
  #indexOf(target) {
    return Array.from(this.#targets.children).findIndex((child) => child === target);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    if (this.#travelled > SLOP) return;
    const hit = this.#indexOf(event.target);
    if (hit >= 0) return this.#press(hit);
    const point = this.#onSheet(new DOMPoint(event.clientX, event.clientY));
    const distances = this.#node.targets.map(({ at: [x, y], glow }) => (glow ? Math.hypot(x - point.x, y - point.y) : Infinity));
    const nearest = Math.min(...distances);
    if (nearest * (this.#picture.getScreenCTM()?.a ?? 1) < REACH) this.#press(distances.indexOf(nearest));
  }

  /** @param {number} index */
  #press(index) {
    if (index >= 0) this.#around.act(this.#node, { cell: String(index) });
  }
}
