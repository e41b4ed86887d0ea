// Lets the page open with no network. It answers only for the files below, so an API answer is never cached.
// The site's version is added to its text, so a deploy that changes any of them installs it again.
// So does a change of the page's language, which is in this worker's address.
const CACHE = `wickedwords ${registration.scope}`;
const PAGE = registration.scope;
const FILES = [`${PAGE}device.js?version=${SCRIPTS_VERSION}`];
const NETWORK_TIMEOUT_MS = 3000;

addEventListener('install', (event) => {
  // If one file fails, the cache keeps the previous set, and the next visit tries again.
  event.waitUntil(keepOnly([PAGE, ...FILES]));
  skipWaiting();
});

// Claiming the open pages lets a first visit play on the device without a reload.
addEventListener('activate', (event) => event.waitUntil(clients.claim()));

addEventListener('fetch', (event) => {
  const { url } = event.request;
  if (event.request.mode === 'navigate' && url.split(/[?#]/)[0] === PAGE) event.respondWith(newestPage(event.request));
  if (FILES.includes(url)) event.respondWith(cached(url).then((file) => file ?? fetch(url)));
});

async function keepOnly(urls) {
  const cache = await caches.open(CACHE);
  await cache.addAll(urls);
  for (const { url } of await cache.keys()) if (!urls.includes(url)) await cache.delete(url);
}

function cached(url) {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true });
}

/** The network comes first, so a redeploy shows at once. If it is slow, fails or is filtered, the cached page is used. */
async function newestPage(request) {
  const fetched = fetch(request);
  const timeout = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const answer = await Promise.race([fetched, timeout]).catch(() => undefined);
  return answer && answer.status < 400 ? answer : ((await cached(PAGE)) ?? fetched);
}
