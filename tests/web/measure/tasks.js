// The longest that the game's thinking keeps the page from answering.

import { askForHint } from "../game/grid.js";
import { takeHint } from "../game/hint.js";
import { playTurn, startDuel } from "../game/row.js";
import { quickSettings, seedSettings } from "../game/visit.js";
import { report } from "./report.js";
import { trace } from "./trace.js";

/** @typedef {import("./visit.js").Visit} Visit */
/** @typedef {import("./trace.js").Span} Span */

const againstExpert = { rules: "classic", player2: { kind: "expert", name: "" } };

/**
 * @param {string} during
 * @param {Span[]} tasks
 */
function reportLongest(during, tasks) {
    const longest = (/** @type {"cpu" | "elapsed"} */ time) =>
        tasks.reduce((most, task) => Math.max(most, task[time]), 0).toFixed(0);
    report(`  ${during}`, `${longest("cpu")} ms of CPU, ${longest("elapsed")} ms by the clock`);
}

/** @param {Visit} visit */
async function measureDaily({ player, tab }) {
    await player.choose("daily");
    const deal = await trace(tab.page, async () => {
        await player.choose("play");
        await player.finds("board");
    });
    reportLongest("dealing the Daily", deal.tasks);
    reportLongest("a hint in Gem Grid", (await trace(tab.page, () => askForHint(player))).tasks);
}

/**
 * The review's work starts with the result, so the last turn goes on into it.
 * @param {Visit} visit
 */
async function playTurnAndReview({ player }) {
    await playTurn(player);
    if (!(await player.has("review"))) return;
    await player.tap("review");
    await player.sees(/^Move \d+ of/);
}

/** @param {Visit} visit */
async function measureDuel(visit) {
    const { player, tab } = visit;
    const [hints, turns] = /** @type {Span[][][]} */ ([[], []]);
    await startDuel(player);
    while (!(await player.has("graph"))) {
        hints.push((await trace(tab.page, () => takeHint(player, /^Hint, /))).tasks);
        turns.push((await trace(tab.page, () => playTurnAndReview(visit))).tasks);
    }
    reportLongest("a hint at each turn of Gem Row", hints.flat());
    reportLongest("Expert's moves", turns.slice(0, -1).flat());
    reportLongest("that game's end and review", turns.slice(-1).flat());
}

/** @param {Visit} visit */
export async function measureTasks(visit) {
    const { server, player, tab } = visit;
    await seedSettings(tab, server, { ...quickSettings, row: againstExpert });
    await player.open(server.url);
    await tab.page.waitForNetworkIdle();
    await tab.page.emulateCPUThrottling(4);
    console.log("the longest main-thread task, CPU slowed 4 times (target: no freeze):");
    await measureDaily(visit);
    await tab.evaluate(() => history.go(-history.state.depth));
    await measureDuel(visit);
}
