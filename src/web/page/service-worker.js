// Keeps one release for playing offline. offline.js is its other half, in each tab.

/**
 * Written in by scripts/site. The documents' addresses are the same in every release, so they come
 * with the worker: fetched, they could be another release's.
 * @typedef {object} Release
 * @property {string} code The folder of its code, which no other release shares.
 * @property {Record<string, {type: string, text: string}>} documents
 * @property {Record<string, number>} sizes The bytes of every other file, by its path.
 */
const release = /** @type {Release} */ (/*{{release}}*/ {});

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cachePrefix = `gemline ${scope} `;
const ownCache = cachePrefix + release.code;
const allPaths = Object.keys(release.sizes);
const longestAnswerMs = 2000;

/** @type {Map<string, Promise<void>>} */
const beingKept = new Map();

worker.addEventListener("install", (event) => event.waitUntil(fetchRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(obey(event.data, event.ports[0])));
worker.addEventListener("fetch", (event) => {
    if (event.request.method !== "GET" || !event.request.url.startsWith(scope)) return;
    const path = pathOf(event.request.url);
    if (Object.keys(release.documents).includes(path)) event.respondWith(answerWithDocument(path));
    else if (/^(files\/|code-)/.test(path)) event.respondWith(answerWithFile(path, event));
});

/**
 * @param {import("./offline-messages.js").ToWorker} message
 * @param {MessagePort} [replyPort]
 */
async function obey(message, replyPort) {
    switch (message.type) {
        case "which-release":
            return replyPort?.postMessage(release.code);
        case "keep":
            return keepAll(message.urls.map(pathOf).filter((path) => allPaths.includes(path)));
        case "keep-everything":
            return keepAll(allPaths);
        case "drop-stale":
            return dropStaleCaches();
        case "take-over":
            await fetchRelease(); // More may have been seen since it was installed.
            return worker.skipWaiting();
    }
}

/** @param {string} url */
function pathOf(url) {
    return url.replace(scope, "").replace(/[?#].*/, "") || "index.html";
}

/** @param {string} path */
function withoutHash(path) {
    return path.replace(/-[0-9a-f]{10}\b/, "");
}

/** @param {string} path */
function answerWithDocument(path) {
    const { type, text } = release.documents[path];
    return new Response(text, { headers: { "Content-Type": `${type}; charset=utf-8` } });
}

/**
 * @param {string} path
 * @param {FetchEvent} event
 */
async function answerWithFile(path, event) {
    const cached = await findCached(path).catch(() => undefined);
    if (cached) return cached;
    const response = await fetch(event.request);
    // The page judges the answer for itself, and a full disk must not stop play.
    if (path in release.sizes) event.waitUntil(store(path, response.clone()).catch(() => {}));
    return response;
}

async function siteCaches() {
    return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

/**
 * In any release's cache: a tab may still run an old one, and a path never changes its contents.
 * @param {string} path
 */
async function findCached(path) {
    for (const cacheName of await siteCaches()) {
        const response = await caches.match(scope + path, { cacheName });
        if (response) return response;
    }
    return undefined;
}

/**
 * Rejects an error page, or a file cut short.
 * @param {string} path
 * @param {Response} response
 */
async function store(path, response) {
    const body = await response.blob();
    if (!response.ok || body.size !== release.sizes[path]) throw new Error(`${path} came wrong`);
    const cache = await caches.open(ownCache);
    await cache.put(scope + path, new Response(body));
}

/** The code, and this release's version of whatever another has kept. */
async function fetchRelease() {
    const seen = new Set((await cachedPaths()).map(withoutHash));
    await keepAll(
        allPaths.filter((path) => path.startsWith(release.code) || seen.has(withoutHash(path))),
    );
}

async function cachedPaths() {
    const paths = [];
    for (const name of await siteCaches()) {
        const requests = await (await caches.open(name)).keys();
        paths.push(...requests.map((request) => pathOf(request.url)));
    }
    return paths;
}

/**
 * One at a time, to leave the connection to the game. Keeps what it can before it rejects.
 * @param {string[]} paths
 */
async function keepAll(paths) {
    /** @type {string[]} */
    const missing = [];
    for (const path of paths) await keepOnce(path).catch(() => missing.push(path));
    if (missing.length > 0) throw new Error(`Could not keep ${missing.join(", ")}`);
}

/** @param {string} path */
function keepOnce(path) {
    const keeping = beingKept.get(path) ?? keep(path).finally(() => beingKept.delete(path));
    beingKept.set(path, keeping);
    return keeping;
}

/** @param {string} path */
async function keep(path) {
    if (await caches.match(scope + path, { cacheName: ownCache })) return;
    try {
        await store(path, (await findCached(path)) ?? (await fetchQuietly(path, "force-cache")));
    } catch {
        // The browser's own cache may hold the bad answer.
        await store(path, await fetchQuietly(path, "reload"));
    }
}

/**
 * @param {string} path
 * @param {RequestCache} cache
 */
function fetchQuietly(path, cache) {
    return fetch(scope + path, { cache, priority: "low" });
}

async function dropStaleCaches() {
    const others = (await siteCaches()).filter((name) => name !== ownCache);
    if (others.length === 0 || !(await everyTabIsCurrent())) return;
    await fetchRelease(); // An old tab may have seen more since this release took over.
    // One of the caches may be the next release's.
    if (worker.registration.installing || worker.registration.waiting) return;
    await Promise.all(others.map((name) => caches.delete(name)));
}

async function everyTabIsCurrent() {
    const tabs = await worker.clients.matchAll();
    return (await Promise.all(tabs.map(releaseOf))).every((code) => code === release.code);
}

/**
 * @param {Client} tab
 * @returns {Promise<string | undefined>} Nothing from a tab that is frozen or still loading.
 */
function releaseOf(tab) {
    return new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = (event) => resolve(event.data);
        tab.postMessage({ type: "which-release" }, [port2]);
        setTimeout(resolve, longestAnswerMs);
    });
}
