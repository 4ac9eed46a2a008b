// Python has a thread of its own, so that a long record or deal does not freeze the page.

import { listing, startPython } from "./runtime.js";

const handler = startPython((progress) => postMessage({ progress })).then((pyodide) =>
  pyodide.runPython("from glue.request_handler import RequestHandler; RequestHandler()"),
);

addEventListener("message", async ({ data: { request, details }, ports: [reply] }) => {
  try {
    if (request === "build") return reply.postMessage({ result: (await listing).build });
    const ready = await handler;
    reply.postMessage(request ? JSON.parse(ready.handle(request, JSON.stringify(details))) : {});
  } catch (error) {
    reply.postMessage({ failure: error.message.trim().split("\n").at(-1) });
  }
});
