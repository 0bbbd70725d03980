// Has the service worker keep what this tab has seen, and moves to a new release between games.

const ownRelease = new URL(".", import.meta.url).pathname.split("/").at(-2);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {Set<string>} */
const seenUrls = new Set();
let isInstalled = matchMedia("(display-mode: standalone)").matches;
let isBetweenGames = false;
let isOutdated = false;

/**
 * Call it once, when the title is up, so that its downloads do not compete with the title's.
 * @returns {{noteBetweenGames: (isBetween: boolean) => void}} While true, the page may reload.
 */
export function keepOffline() {
    if (hasServiceWorkers()) start();
    return {
        noteBetweenGames(isBetween) {
            if (isBetween === isBetweenGames) return;
            isBetweenGames = isBetween;
            moveToNewRelease();
        },
    };
}

function hasServiceWorkers() {
    try {
        return Boolean(navigator.serviceWorker);
    } catch {
        return false; // A sandboxed frame may not even ask.
    }
}

function start() {
    const { serviceWorker } = navigator;
    serviceWorker.onmessage = (event) => event.ports[0]?.postMessage(ownRelease);
    serviceWorker.addEventListener("controllerchange", greetWorker);
    addEventListener("online", refresh);
    addEventListener("appinstalled", () => {
        isInstalled = true;
        greetWorker();
    });
    document.addEventListener("visibilitychange", () => {
        if (!document.hidden) refresh();
    });
    watchDownloads();
    refresh();
}

/** The worker knows nothing of what was asked for before it took control. */
function watchDownloads() {
    new PerformanceObserver((list) => {
        const entries = /** @type {PerformanceResourceTiming[]} */ (list.getEntries());
        const urls = entries.filter((entry) => !entry.workerStart).map((entry) => entry.name);
        urls.forEach((url) => seenUrls.add(url));
        if (urls.length > 0) tell(registration?.active, { type: "keep", urls });
    }).observe({ type: "resource", buffered: true });
}

async function refresh() {
    try {
        registration = await navigator.serviceWorker.register("service-worker.js");
        registration.onupdatefound = watchInstallation;
        watchInstallation();
        greetWorker();
        moveToNewRelease();
        await registration.update();
    } catch {
        // Offline, or storage is refused. The game runs as it is, and this is tried again.
    }
}

function watchInstallation() {
    registration?.installing?.addEventListener("statechange", moveToNewRelease);
}

async function greetWorker() {
    const worker = navigator.serviceWorker.controller;
    if (!worker) return;
    tell(worker, { type: "keep", urls: [...seenUrls] });
    if (isInstalled) tell(worker, { type: "keep-everything" });
    tell(worker, { type: "drop-stale" });
    isOutdated = (await releaseOf(worker)) !== ownRelease;
    if (isOutdated) moveToNewRelease();
}

function moveToNewRelease() {
    if (!isBetweenGames) return;
    if (isOutdated) location.reload();
    else tell(registration?.waiting, { type: "take-over" });
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<string>}
 */
function releaseOf(worker) {
    return new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = (event) => resolve(event.data);
        tell(worker, { type: "which-release" }, [port2]);
    });
}

/**
 * @param {ServiceWorker | null | undefined} worker
 * @param {import("./offline-messages.js").ToWorker} message
 * @param {MessagePort[]} [ports]
 */
function tell(worker, message, ports = []) {
    worker?.postMessage(message, ports);
}
