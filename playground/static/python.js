// The page's side of worker.js. The requests are those of glue/request_handler.py.

import { byId } from "./dom.js";
import "./double-taps.js";
import { clearRefusal, showRefusal } from "./refusals.js";

// The library's reason for not accepting what was typed.
export class Refusal extends Error {
  // The field at fault, if one is, is given by its name or as its element.
  constructor(reason, field = null) {
    super(reason);
    this.field = field;
  }
}

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const broken = new Promise((_, reject) => {
  worker.onerror = (event) => reject(new Error(event.message ?? "a script is missing"));
});
worker.onmessage = ({ data: { progress } }) => {
  if (progress < 1) byId("progress").value = progress;
  else byId("progress").removeAttribute("value");
};

export async function ask(request, details = {}) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ request, details }, [port2]);
  const { data } = await Promise.race([new Promise((done) => (port1.onmessage = done)), broken]);
  port1.close();
  if ("failure" in data) throw new Error(data.failure);
  if ("refusal" in data) throw new Refusal(data.refusal, data.field);
  return data.result;
}

export async function whenLoaded() {
  await ask(null);
  byId("loading").hidden = true;
  for (const button of document.querySelectorAll("[data-needs-python]")) button.disabled = false;
}

// Make an event handler of a task that asks Python, so that whatever stops it is told on the page.
let tasks = 0;
export function reportingErrors(task) {
  return async (...given) => {
    if (given[0]?.type === "submit") given[0].preventDefault();
    document.body.dataset.busy = ++tasks > 0;
    clearRefusal();
    try {
      await task(...given);
    } catch (error) {
      if (error instanceof Refusal) showRefusal(error);
      else showFailure(`The playground has stopped. Reload the page to try again. (${error.message})`);
    } finally {
      document.body.dataset.busy = --tasks > 0;
    }
  };
}
