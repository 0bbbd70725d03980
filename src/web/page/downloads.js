// Fetches the release's files by name, and keeps trying until they have arrived whole.

import { files } from "./release.js";

/** @typedef {import("./release.js").SiteFile} SiteFile */
/** @typedef {(bytesSoFar: number) => void} OnProgress Counts as `bytes` does. A retry may lower it. */
/** @typedef {(chunk: Uint8Array, offset: number) => void} OnChunk */

const firstWaitMs = 500;
const longestWaitMs = 30_000;
const longestSilenceMs = 30_000;
const failuresWorthTelling = 3;
const wasmSignature = [0x00, 0x61, 0x73, 0x6d];

/** @type {Record<string, string>} */
const mediaTypes = { webp: "image/webp", png: "image/png", woff2: "font/woff2", mp3: "audio/mpeg" };

/** @type {Set<(isFailing: boolean) => void>} */
const failureListeners = new Set();
let failingDownloads = 0;

/**
 * Waits for as long as it takes, and rejects only a name that the release lacks.
 * @param {string} name
 * @param {OnProgress} [onProgress]
 * @returns {Promise<Blob>}
 */
export async function download(name, onProgress) {
    const file = fileNamed(name);
    return persevere((options) => fetchBlob(file, options, onProgress));
}

/**
 * Tries once, at low priority, for a file that nothing waits for.
 * @param {string} name
 * @returns {Promise<Blob | null>}
 */
export async function prefetch(name) {
    return fetchBlob(fileNamed(name), { priority: "low" }).catch(() => null);
}

/**
 * The program, for WebAssembly.instantiateStreaming. Its body only pauses while a download fails.
 * @param {OnProgress} [onProgress]
 * @returns {Response}
 */
export function streamWasm(onProgress) {
    const file = fileNamed("gemline.wasm");
    const body = new ReadableStream({
        async start(stream) {
            const passOn = withoutRepeats((chunk, offset) => {
                stream.enqueue(chunk);
                onProgress?.(offset + chunk.length);
            });
            await persevere((options) => fetchChunks(file, options, onlyWasm(passOn)));
            stream.close();
        },
    });
    return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * The listener hears true for each download that goes on failing, and false when none does.
 * @param {(isFailing: boolean) => void} listener
 */
export function watchFailures(listener) {
    failureListeners.add(listener);
    if (failingDownloads > 0) listener(true);
}

/** @param {string} name */
function fileNamed(name) {
    const file = files[name];
    if (!file) throw new Error(`This release has no ${name}`);
    return file;
}

/**
 * A retry starts from the first byte again, and a stream must get each byte once.
 * @param {OnChunk} onChunk
 * @returns {OnChunk}
 */
function withoutRepeats(onChunk) {
    let passed = 0;
    return (chunk, offset) => {
        const end = offset + chunk.length;
        if (end <= passed) return;
        onChunk(chunk.subarray(passed - offset), passed);
        passed = end;
    };
}

/**
 * An error page's length would give it away only after the compiler had read it.
 * @param {OnChunk} onChunk
 * @returns {OnChunk}
 */
function onlyWasm(onChunk) {
    return (chunk, offset) => {
        const expected = wasmSignature.slice(offset, offset + chunk.length);
        if (expected.some((byte, index) => byte !== chunk[index])) throw new Error("Not wasm");
        onChunk(chunk, offset);
    };
}

/**
 * @param {SiteFile} file
 * @param {RequestInit} options
 * @param {OnProgress} [onProgress]
 */
async function fetchBlob(file, options, onProgress) {
    /** @type {Uint8Array[]} */
    const chunks = [];
    await fetchChunks(file, options, (chunk, offset) => {
        chunks.push(chunk);
        onProgress?.(offset + chunk.length);
    });
    const extension = file.url.slice(file.url.lastIndexOf(".") + 1);
    return new Blob(/** @type {BlobPart[]} */ (chunks), { type: mediaTypes[extension] ?? "" });
}

/**
 * @param {SiteFile} file
 * @param {RequestInit} options
 * @param {OnChunk} onChunk
 */
async function fetchChunks(file, options, onChunk) {
    const watchdog = startWatchdog();
    try {
        const response = await fetch(file.url, { ...options, signal: watchdog.signal });
        if (!response.ok || !response.body) throw new Error(`${file.url}: ${response.status}`);
        const reader = response.body.getReader();
        let received = 0;
        for (let part = await reader.read(); !part.done; part = await reader.read()) {
            watchdog.feed();
            if (received + part.value.length > file.bytes) throw new Error(`${file.url}: too long`);
            onChunk(part.value, received);
            received += part.value.length;
        }
        if (received < file.bytes) throw new Error(`${file.url}: cut short`);
    } finally {
        watchdog.stop();
    }
}

/** A connection that dies without a word would otherwise be waited on for many minutes. */
function startWatchdog() {
    const controller = new AbortController();
    const start = () => setTimeout(() => controller.abort(), longestSilenceMs);
    let timer = start();
    return {
        signal: controller.signal,
        feed() {
            clearTimeout(timer);
            timer = start();
        },
        stop: () => clearTimeout(timer),
    };
}

/**
 * @template T
 * @param {(options: RequestInit) => Promise<T>} attempt
 * @returns {Promise<T>}
 */
async function persevere(attempt) {
    let failures = 0;
    for (;;) {
        try {
            // The browser's cache may hold the bad answer.
            const result = await attempt({ cache: failures > 0 ? "reload" : "default" });
            if (failures >= failuresWorthTelling) countFailing(-1);
            return result;
        } catch {
            failures += 1;
            if (failures === failuresWorthTelling) countFailing(+1);
            await waitUnlessBackOnline(Math.min(firstWaitMs * 2 ** (failures - 1), longestWaitMs));
            await untilVisible();
        }
    }
}

/** @param {number} change */
function countFailing(change) {
    failingDownloads += change;
    const isFailing = failingDownloads > 0;
    if (change > 0 || !isFailing) failureListeners.forEach((listener) => listener(isFailing));
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
function waitUnlessBackOnline(milliseconds) {
    return new Promise((resolve) => {
        const finish = () => {
            clearTimeout(timer);
            removeEventListener("online", finish);
            resolve();
        };
        const timer = setTimeout(finish, milliseconds);
        addEventListener("online", finish);
    });
}

async function untilVisible() {
    while (document.hidden) {
        await new Promise((resolve) => {
            document.addEventListener("visibilitychange", resolve, { once: true });
        });
    }
}
