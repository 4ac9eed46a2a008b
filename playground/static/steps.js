// Stepping through the record that was last ruled on.

import { byId, clauseLink, make } from "./dom.js";
import { ask, reportingErrors } from "./python.js";

const slider = byId("step");
let isDrawing = false;

// It opens at the last step, which is where the argument is.
export async function showSteps(stepCount) {
  if (stepCount) {
    slider.max = stepCount - 1;
    slider.value = slider.max;
    draw(slider.valueAsNumber, await ask("step_picture", { number: slider.valueAsNumber }));
  }
  byId("steps").hidden = !stepCount;
}

// A dragged slider passes more steps than can be drawn, so only the latest is asked for.
const follow = reportingErrors(async () => {
  if (isDrawing) return;
  isDrawing = true;
  try {
    for (let number; number !== slider.valueAsNumber; ) {
      number = slider.valueAsNumber;
      draw(number, await ask("step_picture", { number }));
    }
  } finally {
    isDrawing = false;
  }
});

function draw(number, { source, narration, clause_ids, svg, caption }) {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  picture.style.minWidth = `${Math.round(picture.getAttribute("width") * 0.6)}px`;
  byId("picture").replaceChildren(picture);
  byId("caption").textContent = caption;
  byId("count").textContent = `Step ${number} of ${slider.max}`;
  byId("step-text").replaceChildren(
    make("p", { className: "help" }, source),
    make("p", { className: "narration" }, narration),
    make("p", { className: "row help" }, ...clause_ids.map((id) => clauseLink(id))),
  );
  // A disabled button would drop the keyboard's focus.
  byId("first").ariaDisabled = byId("back").ariaDisabled = number === 0;
  byId("next").ariaDisabled = byId("last").ariaDisabled = number === Number(slider.max);
}

function stepTo(number) {
  slider.value = number;
  follow();
}

slider.oninput = follow;
byId("first").onclick = () => stepTo(0);
byId("back").onclick = () => stepTo(slider.valueAsNumber - 1);
byId("next").onclick = () => stepTo(slider.valueAsNumber + 1);
byId("last").onclick = () => stepTo(slider.max);
