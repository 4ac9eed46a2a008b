// Python has a thread of its own, so that a long record or deal does not freeze the page.

import { startPython } from "./runtime.js";

const desk = startPython((progress) => postMessage({ progress })).then((pyodide) =>
  pyodide.runPython("from glue.requests import Desk; Desk()"),
);

addEventListener("message", async ({ data: { request, details }, ports: [reply] }) => {
  try {
    const ready = await desk;
    reply.postMessage(request ? JSON.parse(ready.answer(request, JSON.stringify(details))) : {});
  } catch (error) {
    reply.postMessage({ failure: error.message.trim().split("\n").at(-1) });
  }
});
