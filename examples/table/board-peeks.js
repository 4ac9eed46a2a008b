// The cards that the viewer has just been shown, and must then remember.

import { lines, make, parseSvg, placeIn, makeSvg } from "./board-dom.js";

export function createPeeks(element, { seconds, isBeingRead, onDismissed }) {
  let glimpses = [];

  function follow(frame) {
    for (const glimpse of glimpses) glimpse.faces = glimpse.faces.filter(isUnmovedIn(frame.view));
    if (frame.view.score) clear();
    else if (frame.glimpse_svg) add(frame);
  }

  function add({ view, svg, glimpse_svg, narration, log }) {
    const plain = parseSvg(svg);
    const faces = [...parseSvg(glimpse_svg).querySelectorAll("[data-place]")].filter(
      (face) => !face.isEqualNode(placeIn(plain, face.dataset.place)),
    );
    const told = lines(narration).filter((line) => !lines(log).includes(line));
    const node = make("div", "peek");
    node.append(...faces.map(miniature), make("p", "", {}, told.join(" ")));
    element.prepend(node);
    element.scrollTop = 0;
    const glimpse = { step: view.step, faces, node };
    const expire = () => (isBeingRead() ? dismiss((other) => other === glimpse) : wait());
    const wait = () => (glimpse.timer = setTimeout(expire, seconds * 1000));
    if (view.step) wait();
    else node.lastChild.append(" They go when you make a move.");
    glimpses.push(glimpse);
  }

  function forget(glimpse) {
    clearTimeout(glimpse.timer);
    glimpse.node.remove();
    glimpses = glimpses.filter((other) => other !== glimpse);
  }

  function dismiss(isDone = () => true) {
    const done = glimpses.filter(isDone);
    done.forEach(forget);
    if (done.length) onDismissed();
  }

  function turnUp(svg) {
    for (const face of glimpses.flatMap((glimpse) => glimpse.faces)) {
      placeIn(svg, face.dataset.place)?.replaceChildren(...face.cloneNode(true).childNodes);
    }
  }

  const clear = () => glimpses.forEach(forget);
  return { follow, dismiss, clear, turnUp, firstStep: () => glimpses[0]?.step ?? null };
}

// A peeked face stays on the table only while it is surely still the card at that place.
function isUnmovedIn({ events }) {
  const touches = (event, place) =>
    event.type === "declared" || Object.values(event).flat().includes(place);
  return (face) => !events.some((event) => touches(event, face.dataset.place));
}

function miniature(face) {
  const frame = { viewBox: "-5 -5 58 94", "text-anchor": "middle", "aria-hidden": true };
  return makeSvg("svg", frame, ...face.cloneNode(true).childNodes);
}
