// Plays Gem Grid by touch.

import { until } from "../until.js";
import { takeHint } from "./hint.js";

/** @typedef {import("./player.js").Player} Player */
/** @typedef {{row: number, column: number}} Cell Counted from 0. */

const hintWords = /^Swap row (\d+), column (\d+) with row (\d+), column (\d+)$/;

/** @param {Player} player */
export async function startLevel(player) {
    await player.tap("grid.play");
    await player.finds("board");
}

/** @param {Player} player */
export async function boardRows(player) {
    return (await player.texts()).filter((text) => /^Row \d+, /.test(text));
}

/** @param {Player} player */
export async function movesHeard(player) {
    return (await player.news()).filter((text) => /gems cleared/.test(text)).length;
}

/**
 * @param {Player} player
 * @param {Cell[]} cells
 */
export async function placesOf(player, cells) {
    const { x, y, height } = await player.finds("board");
    const side = height / (await boardRows(player)).length;
    return cells.map(({ row, column }) => ({
        x: x + (column + 0.5) * side,
        y: y + (row + 0.5) * side,
    }));
}

/**
 * The places of the two gems that it names.
 * @param {Player} player
 */
export async function askForHint(player) {
    const words = await takeHint(player, hintWords);
    const numbers = (words.match(/\d+/g) ?? []).map((number) => Number(number) - 1);
    const cells = [0, 2].map((at) => ({ row: numbers[at], column: numbers[at + 1] }));
    return placesOf(player, cells);
}

/**
 * By a tap on each, since the game lets go of a drag if the machine stalls. It returns as soon as
 * the game has taken the move.
 * @param {Player} player
 * @param {import("../drivers/driver.js").Point[]} places
 */
export async function swap(player, places) {
    const before = await movesHeard(player);
    for (const place of places) await player.stroke(place);
    await until(async () => (await movesHeard(player)) > before, "the move's outcome");
}

/**
 * @param {Player} player
 * @returns {Promise<void>} Once its cascade is over.
 */
export async function playHint(player) {
    await swap(player, await askForHint(player));
    await player.awaitStillness();
}

/**
 * Each try is dealt anew, and hints lose one now and then.
 * @param {Player} player
 */
export async function winLevel(player, tries = 4) {
    for (let tried = 0; tried < tries; ++tried) {
        while (await player.shows(/^Hint$/)) await playHint(player);
        if ((await player.sees(/^(Next level|Retry)$/)) === "Next level") return;
        await player.tab.press("r");
        await player.finds("hint");
    }
    throw new Error(`The level was lost ${tries} times.`);
}
