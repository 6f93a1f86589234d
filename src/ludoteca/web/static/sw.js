// Keeps the guides that were opened, for when the network is gone or too slow.
//
// It stores only what a guide's or the catalogue's `offline.json` lists, each list in a cache of
// its own. The network is always tried first. Tables and the API are never stored or answered.

/**
 * @typedef {{id: string, url: string, postMessage(data: unknown): void}} Page
 * @typedef {Event & {waitUntil(work: Promise<unknown>): void}} Lasting
 * @typedef {{request: Request, clientId: string, resultingClientId: string}} Asking
 * @typedef {Lasting & Asking & {respondWith(answer: Promise<Response>): void}} Fetching
 * @typedef {Lasting & {data: {keep?: string}, source: Page}} Message
 * @typedef {{
 *   registration: {scope: string},
 *   clients: {claim(): Promise<void>, get(id: string): Promise<Page | undefined>},
 *   skipWaiting(): Promise<void>,
 *   addEventListener(type: string, listener: (event: Fetching & Message) => void): void,
 * }} Scope The DOM's types and a worker's cannot be checked together, so these are spelt out.
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));

const ROOT = worker.registration.scope;
const PATIENCE_MS = 3000;
const READING = /^$|^[a-z]{2}\/($|index\.html$|offline\/?$|games\/)/;
const PART = /^(static|pictures)\/|^[a-z]{2}\/(manifest|games\/[^/]+\/search)\.json$/;

/** Pages that came from a cache take their parts from it too, without waiting. */
const fromCache = new Map();
let keeping = Promise.resolve();

/**
 * @param {string} address
 * @param {RegExp} kind
 */
function is(address, kind) {
  return address.startsWith(ROOT) && kind.test(address.slice(ROOT.length).split(/[?#]/)[0]);
}

/** Newest first. A cache is named by its list's address and version. */
async function cacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(ROOT)).reverse();
}

/**
 * @param {string} address
 * @param {string} [first] The cache to look in before the others.
 */
async function stored(address, first) {
  const plain = address.split(/[?#]/)[0].replace(/index\.html$/, "");
  for (const name of [...(first ? [first] : []), ...(await cacheNames())]) {
    const response = await caches.match(plain, { cacheName: name, ignoreVary: true });
    if (response) return { name, response };
  }
}

/**
 * A guide's drawn pictures come in one file, far smaller than they are apart.
 * @param {string} pack
 * @param {Cache} cache
 */
async function unpack(pack, cache) {
  /** @type {{pieces: string[], pictures: Record<string, number[]>}} */
  const { pieces, pictures } = await (await fetch(ROOT + pack, { cache: "no-cache" })).json();
  const headers = { "content-type": "image/svg+xml" };
  for (const [file, numbers] of Object.entries(pictures)) {
    const svg = numbers.map((number) => pieces[number]).join("");
    await cache.put(ROOT + file, new Response(svg, { headers }));
  }
}

/** @param {string} list */
async function keep(list) {
  const listed = await fetch(list, { cache: "no-cache" });
  /** @type {{version: string, files: string[], pack: string}} */
  const { version, files, pack } = await listed.clone().json();
  const name = `${list} ${version}`;
  // The list itself is stored last, to mark a cache as whole.
  if (await caches.match(list, { cacheName: name })) return;
  const cache = await caches.open(name);
  if (pack) await unpack(pack, cache);
  const waiting = files.map((file) => new URL(file, ROOT).href);
  const fetcher = async () => {
    for (let address = waiting.shift(); address; address = waiting.shift()) {
      if (await cache.match(address, { ignoreVary: true })) continue;
      // A picture's name follows its contents, so one that we have is still right.
      const isPicture = is(address, /^pictures\//);
      const response =
        (isPicture && (await stored(address))?.response) ||
        (await fetch(address, { cache: isPicture ? "default" : "no-cache" }));
      if (response.ok) await cache.put(address, response);
      else if (!isPicture || response.status !== 404) throw new Error(`${address} failed`);
    }
  };
  await Promise.all([fetcher(), fetcher(), fetcher()]);
  await cache.put(list, listed);
  for (const old of await cacheNames()) {
    if (old !== name && old.startsWith(`${list} `)) await caches.delete(old);
  }
}

/**
 * The network's answer if it comes in time, and otherwise our copy.
 * @param {Fetching} event
 */
async function answer({ request, clientId, resultingClientId }) {
  const isPage = request.mode === "navigate";
  if (!isPage && !is((await worker.clients.get(clientId))?.url ?? "", READING)) {
    return fetch(request);
  }
  const copy = await stored(request.url, isPage ? undefined : fromCache.get(clientId));
  if (!copy) return isPage ? fetch(request).catch(() => elsewhere(request.url)) : fetch(request);
  if (!isPage && fromCache.has(clientId)) return copy.response;
  /** @type {Response | undefined} */
  const fresh = await Promise.race([
    fetch(request).catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  if (fresh && fresh.status < 500) return fresh;
  if (isPage) fromCache.set(resultingClientId, copy.name);
  return copy.response;
}

/**
 * For a page that we lack: its other spelling, the catalogue, or the page that says so.
 * @param {string} address
 */
async function elsewhere(address) {
  const path = address.slice(ROOT.length).split(/[?#]/)[0];
  const langs = (await cacheNames()).map((name) => name.slice(ROOT.length).slice(0, 2));
  const places = path
    ? [
        `${path}/`,
        ...[path.slice(0, 2), ...langs].flatMap((l) => [`${l}/offline`, `${l}/offline/`]),
      ]
    : langs.map((lang) => `${lang}/`);
  for (const place of places) {
    if (await stored(ROOT + place)) return Response.redirect(ROOT + place);
  }
  return Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  const list = event.data.keep ?? "";
  if (!is(list, /offline\.json$/)) return;
  // One at a time, so that two tabs do not fill one cache. What fails is taken up at the next visit.
  keeping = keeping
    .then(() => keep(list))
    .catch(() => {})
    .then(() => stored(list))
    .then((found) => found && event.source.postMessage({ kept: list }));
  event.waitUntil(keeping);
});

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method === "GET" && is(url, mode === "navigate" ? READING : PART)) {
    event.respondWith(answer(event));
  }
});
