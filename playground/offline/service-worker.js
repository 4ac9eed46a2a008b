// Stores the site and serves it. offline_copy.py puts BUILD and DIGESTS above this line.
//
// Each build has a cache of its own, which counts only once it is whole. The oldest whole one is
// served, so a newer one waits until that is deleted. The browser's own waiting would not do: it
// ends when the last tab closes, which on a phone can be in the middle of a game.
//
// A new worker therefore takes over at once, and must go on understanding older builds' caches and
// the requests of their status.js.

const ROOT = registration.scope;
// Another copy of the site on this origin shares its caches.
const PREFIX = `cardrules ${ROOT} `;
const OWN = PREFIX + BUILD;
const WHOLE = `${ROOT}.whole`;
const LAST_USE = { cacheName: "cardrules last use" };
const EVENING_IS_OVER_MS = 12 * 60 * 60 * 1000;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(ROOT)) event.respondWith(serve(request));
});

addEventListener("message", (event) => {
  const task = { look: noteUse, store, switch: () => switchIfAlone(event.source) }[event.data];
  const reply = async (problem) => {
    const builds = (await wholeCaches().catch(() => [])).map((name) => name.slice(PREFIX.length));
    event.ports[0].postMessage({ builds, problem });
  };
  event.waitUntil(task().then(() => reply(null), (error) => reply(error.name)));
});

// Serving

async function serve(request) {
  // Caches that cannot be read must not stand between a person and the server.
  const stored = await findStored(request).catch(() => null);
  if (stored) return stored;
  return request.mode === "navigate" ? fetch(request).catch(notStored) : fetch(request);
}

async function findStored(request) {
  if (request.mode === "navigate") await switchIfEveningIsOver();
  const [cacheName] = await wholeCaches();
  if (!cacheName) return null;
  const { origin, pathname, search } = new URL(request.url);
  const find = (ending) => caches.match(origin + pathname + ending, { cacheName });
  if (pathname.endsWith("/")) return find("index.html");
  // Some hosts drop ".html" from the address that a person then keeps.
  const file = (await find("")) ?? (await find(".html"));
  return file ?? ((await find("/index.html")) && Response.redirect(`${origin}${pathname}/${search}`));
}

function notStored() {
  const html = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>Not stored - cardrules</title>
<body style="font: 1rem/1.5 sans-serif; margin: 1rem">
<h1>This page is not stored</h1>
<p>It needs the site's server, which cannot be reached now.</p>
<p><a href="${ROOT}index.html">Go to the front page</a></p>`;
  return new Response(html, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// Storing

// One try at a time. Each request has its own, because the network may have come back meanwhile.
let storing = Promise.resolve();
const store = () => (storing = storing.then(storeOwnBuild, storeOwnBuild));

async function storeOwnBuild() {
  if (!(await wholeCaches()).includes(OWN)) {
    await deleteAllBut(OWN, ...(await wholeCaches()));
    const cache = await caches.open(OWN);
    const results = await Promise.allSettled(Object.keys(DIGESTS).map((name) => storeFile(cache, name)));
    const errors = results.flatMap(({ reason }) => reason ?? []);
    const noRoom = errors.find(({ name }) => name === "QuotaExceededError");
    // What a cut-off download brought is kept for the next try, unless room is short.
    if (noRoom) await caches.delete(OWN);
    if (errors.length) throw noRoom ?? errors[0];
    await cache.put(WHOLE, new Response());
  }
  await deleteAllBut(OWN, (await wholeCaches())[0]);
}

// The cheapest source comes first. On a first visit, the HTTP cache has the page's own Pyodide.
async function storeFile(cache, name) {
  const url = new URL(name, ROOT);
  if (await cache.match(url)) return;
  const sources = [
    () => caches.match(url),
    () => fetch(url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    const body = response?.ok && (await response.arrayBuffer());
    if (body && (await isOfThisBuild(name, body))) {
      // A response that came by a redirect could not be given for a page, so this is a new one.
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      return cache.put(url, new Response(body, { headers }));
    }
  }
  throw new Error(`the server's ${name} is not that of build ${BUILD}`);
}

async function isOfThisBuild(name, body) {
  // Some hosts add to the pages that they serve, so a page is known by its mark.
  if (name.endsWith(".html")) return new TextDecoder().decode(body).includes(BUILD);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return DIGESTS[name] === `sha256-${btoa(String.fromCharCode(...hash))}`;
}

// Switching to the newest build

async function switchIfAlone(asker) {
  const tabs = await clients.matchAll();
  if (tabs.some(({ id }) => id !== asker?.id)) throw new DOMException("", "OtherTabs");
  for (const name of (await wholeCaches()).slice(0, -1)) await caches.delete(name);
}

async function switchIfEveningIsOver() {
  if ((await wholeCaches()).length < 2) return;
  const lastUse = await (await caches.match(ROOT, LAST_USE))?.json();
  if (Date.now() - lastUse > EVENING_IS_OVER_MS && !(await clients.matchAll()).length) {
    await switchIfAlone(null);
  }
}

async function noteUse() {
  await (await caches.open(LAST_USE.cacheName)).put(ROOT, new Response(`${Date.now()}`));
}

// This copy's caches, oldest first

const allCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function wholeCaches() {
  const names = await allCaches();
  const marks = await Promise.all(names.map((cacheName) => caches.match(WHOLE, { cacheName })));
  return names.filter((_, index) => marks[index]);
}

async function deleteAllBut(...kept) {
  for (const name of await allCaches()) if (!kept.includes(name)) await caches.delete(name);
}
