// Plays Gem Row by keyboard.

import { until } from "../until.js";

/** @typedef {import("./player.js").Player} Player */

/** @param {Player} player */
export async function startDuel(player) {
    await player.choose("row.play");
    await player.sees(/^In hand/);
}

/** @param {Player} player */
export async function tableRows(player) {
    return (await player.texts()).filter((text) => /^(Your|\S+'s) row, (?!gap)/.test(text));
}

/**
 * Places the gem at the end of the row, and waits for the next turn or the result.
 * @param {Player} player
 */
export async function playTurn(player) {
    const turnsHeard = async () =>
        (await player.news()).filter((text) => /^Your last move/.test(text)).length;
    const before = await turnsHeard();
    await player.tab.press("End");
    await player.tab.press("Enter");
    await until(async () => (await turnsHeard()) > before, "the move's outcome");
    await player.sees(/^(In hand|Rematch)/);
}

/** @param {Player} player */
export async function resign(player) {
    await player.tab.press("Escape");
    await player.finds("giveUp");
    await player.tab.press("End");
    await player.tab.press("End");
    await player.finds("rematch");
}
