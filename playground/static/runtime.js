// Pyodide, with the project's wheel, its dependency's and the glue unpacked in it.

const WASM = "pyodide/pyodide.asm.wasm";
const address = (name) => new URL(name, import.meta.url).href;

export const listing = fetchOrThrow("downloads.json").then((response) => response.json());

export async function startPython(onProgress = () => {}) {
  const { sizes, archives } = await listing;
  const files = await downloadAll(sizes, archives, onProgress);
  if (!WebAssembly.validate(await files.get(WASM).arrayBuffer())) {
    throw new Error("this browser cannot run the WebAssembly that it received");
  }
  // Only now, since their download has replaced any older ones in the HTTP cache.
  const { loadPyodide } = await import("./pyodide/pyodide.js");
  const { default: createPyodideModule } = await import("./pyodide/pyodide.asm.js");
  const options = { indexURL: address("pyodide/"), createPyodideModule };
  const pyodide = await servingFrom(files, () => loadPyodide(options));
  for (const name in archives) pyodide.unpackArchive(await files.get(name).arrayBuffer(), "zip");
  return pyodide;
}

// Left to fetch its own files, Pyodide tells no progress, waits for ever if one is missing, and
// needs a server that knows the type of .wasm. So it is handed the copies that are already here.
async function servingFrom(files, load) {
  const realFetch = globalThis.fetch;
  const copies = new Map([...files].map(([name, blob]) => [address(name), blob]));
  globalThis.fetch = async (url, options) =>
    copies.has(`${url}`) ? new Response(copies.get(`${url}`)) : realFetch(url, options);
  try {
    return await load();
  } finally {
    globalThis.fetch = realFetch;
  }
}

async function downloadAll(sizes, digests, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  const count = (bytes) => onProgress((received += bytes) / total);
  const named = async (name) => [name, await download(name, digests[name], count)];
  return new Map(await Promise.all(Object.keys(sizes).map(named)));
}

async function download(name, integrity, count) {
  const reader = (await fetchOrThrow(name, integrity)).body.getReader();
  const chunks = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    count(part.value.length);
  }
  return new Blob(chunks, { type: name === WASM ? "application/wasm" : "" });
}

async function fetchOrThrow(name, integrity) {
  const response = await fetch(address(name), { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  return response;
}
