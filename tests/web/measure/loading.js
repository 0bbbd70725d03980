// What a first visit fetches, and how long it waits.

import { askForHint, startLevel, swap } from "../game/grid.js";
import { isKeptOffline } from "../game/probe.js";
import { until } from "../until.js";
import { Link } from "./link.js";
import { percentile, report } from "./report.js";
import { inVisit } from "./visit.js";

/** @typedef {import("./visit.js").Visit} Visit */

const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
const kilobytes = (/** @type {number} */ bytes) => `${(bytes / 1e3).toFixed(0)} kB`;
const seconds = (/** @type {number} */ milliseconds) => `${(milliseconds / 1000).toFixed(2)} s`;

/** Runs in the page. The progress bar is part of the first paint. */
function readMarks() {
    const timeOf = (/** @type {string} */ name) => performance.getEntriesByName(name)[0].startTime;
    const blocking = performance
        .getEntriesByType("resource")
        .filter((entry) => Reflect.get(entry, "renderBlockingStatus") === "blocking");
    const awaitedBytes = [...performance.getEntriesByType("navigation"), ...blocking]
        .map((entry) => /** @type {PerformanceResourceTiming} */ (entry).transferSize)
        .reduce((sum, bytes) => sum + bytes);
    const [paint, title] = [timeOf("first-paint"), timeOf("title")];
    return { start: performance.timeOrigin, paint, title, awaitedBytes };
}

/**
 * @param {Visit} visit
 * @param {number} slowdown The CPU's.
 */
async function loadTitle({ server, player, tab }, slowdown) {
    const link = await Link.to(server.url);
    try {
        await tab.page.emulateCPUThrottling(slowdown);
        await player.open(link.url);
        await player.tap("row.choose");
        await player.finds("rival.easy");
        const { start, paint, title, awaitedBytes } = await tab.evaluate(readMarks);
        const [barBytes, titleBytes] = [paint, title].map((time) => link.bytesBy(start + time));
        return { title, barBytes, titleBytes, awaitedBytes };
    } finally {
        link.close();
    }
}

/**
 * The player takes long enough for all that was asked for to come.
 * @param {Visit} visit
 */
async function bytesByFirstMove({ server, player, tab }) {
    await player.open(server.url);
    await startLevel(player);
    await swap(player, await askForHint(player));
    await tab.page.waitForNetworkIdle();
    await until(() => tab.evaluate(isKeptOffline));
    return server.requestsFor(/(?<!\.mp3)$/).reduce((sum, entry) => sum + entry.bytes, 0);
}

/**
 * @param {import("puppeteer-core").Browser} browser
 * @param {number} slowdown
 */
async function mediansOfFive(browser, slowdown) {
    /** @type {Awaited<ReturnType<typeof loadTitle>>[]} */
    const loads = [];
    while (loads.length < 5) loads.push(await inVisit(browser, (it) => loadTitle(it, slowdown)));
    return (/** @type {keyof loads[0]} */ figure) =>
        percentile(
            loads.map((load) => load[figure]),
            50,
        );
}

/** @param {import("puppeteer-core").Browser} browser */
export async function measureLoading(browser) {
    const firstMove = await inVisit(browser, bytesByFirstMove);
    const plain = await mediansOfFive(browser, 1);
    report("fetched before the title answers a tap", megabytes(plain("titleBytes")), "1.5 MB");
    report("  before the progress bar shows", kilobytes(plain("barBytes")), "50 kB");
    report("  of which the bar waits for", kilobytes(plain("awaitedBytes")));
    report("fetched by the first move of level 1, music aside", megabytes(firstMove), "3 MB");
    const slowed = await mediansOfFive(browser, 4);
    report("the title at 10 Mbit/s, CPU slowed 4 times", seconds(slowed("title")), "3 s");
    report("  at the CPU's own speed", seconds(plain("title")));
}
