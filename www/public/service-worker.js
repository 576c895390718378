// Keeps one whole release for offline play.
//
// The page is always asked of the server first. A release is stored, and shown, only once every
// file that its page names has arrived sound. Until then the last whole release is served.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
const CACHE = `pocket-arcade ${PAGE}`;
/** How long a visit waits for the server before it starts the stored release. */
const PATIENCE_MILLISECONDS = 2500;

/** @param {string} file */
const addressOf = (file) => new URL(file, PAGE).href;

/**
 * @param {string} page
 * @returns {Release | null}
 */
const releaseOf = (page) => JSON.parse(page.match(/<script[^>]* id="?release[^>]*>(\{.*?\})<\/script>/)?.[1] ?? "null");

/**
 * The programs' files that a page of any release names. Their names carry a checksum of their contents.
 * @param {string} page
 */
const filesOf = (page) => page.match(/\.\/[\w-]+-\w+\.(js|wasm)\b/g) ?? [];

/**
 * The words of every language, so that it can be changed offline. Their folder's name carries a checksum.
 * @param {string} page
 */
function wordsOf(page) {
  const words = releaseOf(page)?.words;
  return words?.languages.flatMap((language) => words.areas.map((area) => `${words.folder}/${language}-${area}.json`)) ?? [];
}

/**
 * The files that a release plays without: its icon, its manifest and the hub's pictures.
 * @param {string} page
 */
const extrasOf = (page) => ["manifest.json", "icon.svg", ...(page.match(/\bart\/[\w-]+\.(svg|webp)/g) ?? [])];

/**
 * A server may answer with a file that is half uploaded, or with its front page.
 * @param {string} file
 * @param {Response} response
 */
async function isSound(file, response) {
  if (!response.ok) return false;
  if (file.endsWith(".wasm")) return WebAssembly.validate(await response.arrayBuffer());
  if (file.endsWith(".json")) return response.json().then(() => true, () => false);
  // The script is whole if it ends as wasm-bindgen ends it.
  return !file.endsWith(".js") || /initSync[^]{0,60}\(\{\s*__proto__:\s*null\s*\}\);?\s*$/.test(await response.text());
}

/**
 * @param {Cache} cache
 * @param {string} file
 */
async function keep(cache, file) {
  if (await cache.match(addressOf(file))) return;
  // The browser's own cache saves a second download, unless what it holds is the bad copy.
  for (const mode of /** @type {RequestCache[]} */ (["force-cache", "reload"])) {
    const response = await fetch(addressOf(file), { cache: mode, priority: "low" });
    if (await isSound(file, response.clone())) return cache.put(addressOf(file), response);
  }
  throw new Error(`${file} has not arrived whole`);
}

/**
 * Stores the server's release if it is whole, and returns the page to show.
 * @param {Response} response
 */
async function adopt(response) {
  const page = await response.clone().text();
  const isOurs = /content="?pocket-arcade/.test(page);
  if (response.ok && /<html/i.test(page) && (/well-known\/trunk/.test(page) || !isOurs) && isLoopback()) {
    // A development server, or another project, now has this address.
    await Promise.all([caches.delete(CACHE), worker.registration.unregister()]);
    return response;
  }
  const release = releaseOf(page);
  if (!response.ok || !release || !/<\/script>\s*(<\/\w+>\s*)*$/.test(page)) throw new Error("the page has not arrived whole");
  const stores = storing.then(() => store(page, release));
  storing = stores.catch(() => {});
  await stores;
  return (await stored(PAGE)) ?? response;
}

/** Releases are stored in turn, or the tidying after one could delete the files of the next. */
let storing = Promise.resolve();

/**
 * @param {string} page
 * @param {Release} release
 */
async function store(page, release) {
  const cache = await caches.open(CACHE);
  // Words first: after an upgrade from the first release, the hub is already stored without them.
  await Promise.all(wordsOf(page).map((file) => keep(cache, file)));
  // One program at a time, which leaves room on a slow link for a game that is being opened.
  for (const { script, wasm } of Object.values(release.programs)) await Promise.all([keep(cache, script), keep(cache, wasm)]);
  await Promise.allSettled(extrasOf(page).map((file) => keep(cache, file)));
  const earlier = await storedPage();
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  if (releaseOf(earlier)?.id !== release.id) {
    // The release before this one stays, because a tab that is still open may yet load any of its games.
    const wanted = [PAGE, ...extrasOf(page), ...[page, earlier].flatMap((kept) => [...filesOf(kept), ...wordsOf(kept)])].map(addressOf);
    for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
  }
}

const isLoopback = () => ["localhost", "127.0.0.1", "[::1]"].includes(worker.location.hostname);
const fetchPage = (address = PAGE) => fetch(address, { cache: "no-cache" });

/** @param {string} address */
const stored = (address) => caches.match(address, { cacheName: CACHE }).catch(() => undefined);

const storedPage = async () => (await (await stored(PAGE))?.text()) ?? "";

/** @param {FetchEvent} event */
async function openPage(event) {
  const fresh = fetchPage(event.request.url).then(adopt);
  event.waitUntil(fresh.catch(() => {}));
  const old = await stored(PAGE);
  // With nothing to fall back on, there is no reason to wait for the other games.
  if (!old) return fetch(event.request);
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, old));
  return Promise.race([fresh.catch(() => old), impatience]);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (extrasOf(address).map(addressOf).includes(address)) {
    // Their names carry no hash, so the stored copies are only for when there is no server.
    event.respondWith(fetch(event.request).catch(async () => (await stored(address)) ?? Response.error()));
  } else if (event.request.mode !== "navigate") {
    // The page asks for itself only to learn what the server has now.
    if (address !== PAGE) event.respondWith(stored(address).then((response) => response ?? fetch(event.request)));
  } else if ([PAGE, addressOf("index.html")].includes(address)) {
    event.respondWith(openPage(event));
  }
});

// The page asks for this as it starts and whenever it returns to the hub, and hears which release is stored.
worker.addEventListener("message", (event) => {
  const address = /** @type {Client} */ (event.source).url.replace(/#.*/, "");
  const refreshed = fetchPage(address).then(adopt).catch(() => {});
  event.waitUntil(refreshed.then(storedPage).then(releaseOf).then((release) => release && event.source?.postMessage({ release: release.id })));
});
