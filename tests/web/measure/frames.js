// What a frame costs, and that none is drawn for nothing.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { drop } from "../game/exchange.js";
import { placesOf, startLevel, swap } from "../game/grid.js";
import { seedSettings } from "../game/visit.js";
import { until } from "../until.js";
import { report, spreadOf } from "./report.js";
import { trace } from "./trace.js";
import { largePhone } from "./visit.js";

/** @typedef {import("./visit.js").Visit} Visit */
/** @typedef {Awaited<ReturnType<typeof trace>>} Trace */

/** Asking from outside would add tasks of its own. */
const inPage = /** @type {const} */ ({ polling: "mutation", timeout: 120_000 });

/** @param {string} file As gemline-play-on prints them. */
async function readSwaps(file) {
    const lines = (await readFile(file, "utf8")).trim().split("\n");
    return lines.map((line) => {
        const numbers = line.split(" ").map(Number);
        return [0, 2].map((at) => ({ row: numbers[at], column: numbers[at + 1] }));
    });
}

/**
 * Until the score has counted up.
 * @param {Visit} visit
 * @param {import("../game/grid.js").Cell[]} cells
 */
async function traceCascade({ player, tab }, cells) {
    const places = await placesOf(player, cells);
    return trace(tab.page, async () => {
        await swap(player, places);
        const outcome = (await player.news()).filter((text) => /in all/.test(text)).at(-1);
        await tab.page.waitForFunction(shows, inPage, outcome?.match(/([\d,]+) in all/)?.[1]);
    });
}

/** @param {string | undefined} text */
function shows(text) {
    return [...document.querySelectorAll("#mirror > p")].some((p) => p.textContent === text);
}

/**
 * Undo and redo put the picture straight on the game's board.
 * @param {import("puppeteer-core").Keyboard} keyboard
 */
async function skipAhead(keyboard) {
    await keyboard.down("Control");
    await keyboard.press("z");
    await keyboard.press("y");
    await keyboard.up("Control");
}

/**
 * The CPU time of all tasks from each frame to the next.
 * @param {Trace} trace
 */
function cpuBetweenFrames({ tasks, frames }) {
    const endsBy = (/** @type {number} */ time) =>
        tasks.filter((task) => task.start + task.elapsed <= time);
    const totals = frames.map(({ start }) => endsBy(start).reduce((sum, { cpu }) => sum + cpu, 0));
    return totals.slice(1).map((total, index) => total - totals[index]);
}

/**
 * Runs in the page. In software, so many pixels allow only a few frames a second, in which the
 * work that is done now and then weighs too much. The game still makes every call.
 */
function discardPixels() {
    const gl = document.querySelector("canvas")?.getContext("webgl2");
    gl?.enable(gl.RASTERIZER_DISCARD);
}

/**
 * @param {Visit} visit
 * @param {string} plan A folder with start.json, moves and end.json.
 * @param {"drawn" | "discarded"} pixels
 */
export async function measureCascades(visit, plan, pixels) {
    const { server, player, tab } = visit;
    await tab.page.setViewport({ ...largePhone, deviceScaleFactor: 3 });
    await seedSettings(tab, server, {});
    await player.open(server.url);
    if (pixels === "discarded") await tab.evaluate(discardPixels);
    await drop(player, join(plan, "start.json"));
    const traces = [];
    for (const cells of await readSwaps(join(plan, "moves"))) {
        traces.push(await traceCascade(visit, cells));
        await skipAhead(tab.page.keyboard);
    }
    const { score } = JSON.parse(await readFile(join(plan, "end.json"), "utf8"));
    await until(async () => (await player.stored("grid.json")).score === score, "the planned end");

    const callbacks = traces.flatMap(({ frames }) => frames.map((frame) => frame.elapsed));
    const figure = `${spreadOf(callbacks)}, ${callbacks.length} frames`;
    report(`a frame in big cascades at 390x844, ratio 3, pixels ${pixels}`, figure, "8 ms");
    report(
        "  the main thread's CPU, with its other tasks",
        spreadOf(traces.flatMap(cpuBetweenFrames)),
    );
}

/**
 * @param {Visit["tab"]} tab
 * @param {number} seconds
 */
async function framesIn(tab, seconds) {
    const before = await tab.evaluate(() => probe.frames);
    await sleep(1000 * seconds);
    return `${(await tab.evaluate(() => probe.frames)) - before} frames in ${seconds} s`;
}

/** @param {Visit} visit */
export async function measureRest({ server, player, tab }) {
    await seedSettings(tab, server, {});
    await player.open(server.url);
    await startLevel(player);
    report("while the scenery moves", await framesIn(tab, 5));
    await sleep(25_000);
    report("at rest, 30 s after the last input", await framesIn(tab, 10), "none");
    await tab.press("ArrowLeft");
    await (await tab.page.browserContext().newPage()).bringToFront();
    await until(() => tab.evaluate(() => document.hidden));
    report("in a hidden tab", await framesIn(tab, 5), "none");
}
