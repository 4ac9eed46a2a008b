// Small helpers for the board's HTML and SVG. Text only ever enters a page as a text node.

export function make(tag, className, attributes = {}, text = "") {
  const node = Object.assign(document.createElement(tag), { className, textContent: text });
  return setAll(node, attributes);
}

export function makeSvg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  node.append(...children);
  return setAll(node, attributes);
}

export function setAll(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

// A screen reader repeats a live region whenever it is written, even with the same words.
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export const parseSvg = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
export const placeIn = (svg, place) => svg.querySelector(`[data-place="${place}"]`);
export const lines = (text) => text.split("\n").filter(Boolean);
export const letter = (seat) => String.fromCharCode("A".charCodeAt(0) + seat);
export const isVerb = (target) => target.startsWith("verb:");
export const isPlace = (target) => target.startsWith("place:");
