// Each of these runs in the page, so it can use nothing else of this file.

export function installProbe() {
    const region = /** @type {HTMLElement} */ (document.getElementById("news"));
    globalThis.probe = { frames: 0, news: [], pointerTypes: [] };

    const hear = (/** @type {Node} */ node) => probe.news.push(node.textContent ?? "");
    region.childNodes.forEach(hear);
    new MutationObserver((changes) => {
        for (const { addedNodes } of changes) addedNodes.forEach(hear);
    }).observe(region, { childList: true });

    addEventListener("pointerdown", (event) => probe.pointerTypes.push(event.pointerType));

    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (/** @type {number} */ mask) {
        probe.frames += 1;
        clear.call(this, mask);
    };
}

/** Whether the game lets a few of the display's frames go by without drawing. */
export async function isStill() {
    const before = probe.frames;
    for (let frame = 0; frame < 5 && probe.frames === before; ++frame)
        await new Promise(requestAnimationFrame);
    return probe.frames === before;
}

/** A canvas can be read only in the frame that draws it, so this has it drawn again. */
export async function readPicture() {
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
    document.dispatchEvent(new Event("visibilitychange"));
    await new Promise(requestAnimationFrame);
    const { width, height } = canvas;
    const copy = Object.assign(document.createElement("canvas"), { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (copy.getContext("2d"));
    context.drawImage(canvas, 0, 0);
    const pixels = new Int32Array(context.getImageData(0, 0, width, height).data.buffer);
    const hash = pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0);
    return { width, height, colours: new Set(pixels).size, hash };
}

export function requestsToOtherHosts() {
    const urls = performance.getEntriesByType("resource").map((entry) => entry.name);
    return urls.filter((url) => new URL(url).origin !== location.origin);
}

/** Whether a service worker is in charge, and has kept all that the page has fetched. */
export async function isKeptOffline() {
    const urls = performance.getEntriesByType("resource").map((entry) => entry.name);
    const files = urls.filter((url) => /\/(files\/|code-)/.test(url));
    const kept = await Promise.all(files.map((url) => caches.match(url)));
    return navigator.serviceWorker.controller !== null && kept.every(Boolean);
}

export function noteAudio() {
    globalThis.audio = { contexts: [], loops: 0 };
    window.AudioContext = class extends AudioContext {
        constructor() {
            super();
            audio.contexts.push(this);
        }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (/** @type {number[]} */ ...times) {
        if (this.loop) audio.loops += 1;
        start.call(this, ...times);
    };
}
