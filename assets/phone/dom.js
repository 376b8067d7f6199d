// Making elements. Text only ever becomes text nodes.

/** @import {Picture} from "./wire.js" */

const SVG = "http://www.w3.org/2000/svg";

/** @type {Record<string, string>} The host's figures for the assets that have a look of their own. */
let assets = {};

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string | number | boolean | null | undefined>} attributes Those without a value are removed.
 * @returns {E}
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Parameters<typeof set>[1]} attributes
 * @param {...(Node | string | null | undefined)} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function html(tag, attributes, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children.filter((child) => child !== null && child !== undefined));
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Parameters<typeof set>[1]} attributes
 * @returns {SVGElementTagNameMap[T]}
 */
export function svg(tag, attributes) {
  return set(document.createElementNS(SVG, tag), attributes);
}

/** @param {string} shapes The host's figures, in which it has escaped any text. */
export function figures(shapes) {
  const group = new DOMParser().parseFromString(`<g xmlns="${SVG}">${shapes}</g>`, "image/svg+xml").documentElement;
  restyleAssets(group);
  return group;
}

/** @param {typeof assets} looks They replace the looks of the assets on screen, and of those drawn later. */
export function setAssets(looks) {
  if (JSON.stringify(looks) === JSON.stringify(assets)) return;
  assets = looks;
  restyleAssets(document.body);
}

/** @param {Element} parent Each asset in it shows its own look, or else the usual one that it came with. */
function restyleAssets(parent) {
  for (const asset of parent.querySelectorAll("[data-asset]")) {
    const own = assets[asset.getAttribute("data-asset") ?? ""];
    asset.querySelector("[data-own]")?.remove();
    for (const usual of asset.children) set(usual, { display: own ? "none" : null });
    if (own) asset.append(set(figures(own), { "data-own": "", transform: asset.getAttribute("data-place") }));
  }
}

/**
 * @param {Picture} picture
 * @param {string} name Empty for a picture that only decorates.
 */
export function drawing({ size: [width, height], svg: shapes }, name) {
  const described = name ? { role: "img", "aria-label": name } : { "aria-hidden": true };
  const element = svg("svg", { viewBox: `0 0 ${width} ${height}`, class: width > height ? "wide" : "icon", ...described });
  element.append(figures(shapes));
  return element;
}
