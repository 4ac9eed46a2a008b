// Has service-worker.js store the site, and tells how that stands in a line at the foot of the page.
// It is no module, because the manual can be read from file://.

(async () => {
  const LINES = {
    storing: "Storing this site for use with no network…",
    stored: "This site is stored for use with no network.",
    newer: "This site is stored for use with no network, and a new version is ready. ",
    "other-tabs": "To switch to the new version, close this site’s other tabs first. ",
    "no-room-for-newer": "This site is stored for use with no network. There is no room for its new version.",
    "no-room": "Not stored for use with no network: there is no room on this device.",
    "cut-off": "Not stored for use with no network: the download did not finish.",
    insecure: "Not stored for use with no network: that needs an https:// address.",
    refused: "Not stored for use with no network: this browser does not allow it.",
  };
  const { src, dataset: page } = document.currentScript;
  const root = new URL("../../", src).href;
  const line = Object.assign(document.createElement("div"), { id: "offline" });
  const button = Object.assign(document.createElement("button"), { textContent: "Switch now" });
  button.style.cssText = "min-height: 2rem; padding-block: 0; font: inherit";

  function show(state) {
    if (line.dataset.state === state) return;
    line.dataset.state = state;
    line.replaceChildren(LINES[state], ...(["newer", "other-tabs"].includes(state) ? [button] : []));
    (document.querySelector(".bottom-of-page .left-details") ?? document.querySelector("body > footer"))?.append(line);
  }

  async function findRegistration() {
    const found = await navigator.serviceWorker.getRegistration(root);
    // One of a wider scope is another site's.
    return found?.scope === root ? found : null;
  }

  // The worker, once it has taken over from any older one.
  async function newestWorker() {
    const registration =
      (await findRegistration()) ??
      (await navigator.serviceWorker.register(`${root}service-worker.js`, { updateViaCache: "none" }));
    // With no network there is nothing newer to be had.
    await registration.update().catch(() => {});
    const coming = registration.installing ?? registration.waiting;
    while (coming && !["activated", "redundant"].includes(coming.state)) {
      await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
    }
    return registration.active;
  }

  function ask(worker, request) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(request, [port2]);
    // A worker that is replaced leaves its requests unanswered.
    worker.onstatechange = () => worker.state === "redundant" && refresh();
    return new Promise((done) => (port1.onmessage = ({ data }) => done(data)));
  }

  function stateOf({ builds, problem }) {
    const isFull = problem === "QuotaExceededError";
    if (!builds.length) return isFull ? "no-room" : "cut-off";
    // A page of a first visit is behind if the server changed before the site was stored.
    if (builds.length > 1 || (!problem && navigator.serviceWorker.controller && builds[0] !== page.build)) {
      return "newer";
    }
    return isFull ? "no-room-for-newer" : "stored";
  }

  // This asks nothing of the network, which can be slow to fail.
  async function look() {
    const worker = (await findRegistration())?.active;
    const answer = worker && (await ask(worker, "look"));
    show(answer?.builds.length ? stateOf({ builds: answer.builds }) : "storing");
  }

  async function refresh() {
    // Each try would download the site once more, only to throw it away.
    if (line.dataset.state?.startsWith("no-room")) return;
    try {
      await look();
      // The worker can then take Pyodide from the HTTP cache, and does not slow the page's start.
      await window.pageStarted;
      show(stateOf(await ask(await newestWorker(), "store")));
    } catch (error) {
      show(error.name === "TypeError" ? "cut-off" : "refused");
    }
  }

  button.onclick = async () => {
    const worker = (await findRegistration())?.active;
    if (worker && (await ask(worker, "switch")).problem === "OtherTabs") show("other-tabs");
    else location.reload();
  };

  const stores = "stores" in page;
  if (location.protocol === "file:") return;
  if (!navigator.serviceWorker) return stores && show(isSecureContext ? "refused" : "insecure");
  if (!stores && !(await findRegistration().catch(() => null))) return;
  // A phone's tab may never be loaded again, so a new build is looked for whenever it is put away or taken up.
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  refresh();
})();
