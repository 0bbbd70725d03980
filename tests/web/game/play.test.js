// What must work in every browser. GEMLINE_BROWSER names the one to try.

import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { startBrowser } from "../drivers/start.js";
import { until } from "../until.js";
import { boardRows, playHint, startLevel, winLevel } from "./grid.js";
import { isKeptOffline, readPicture } from "./probe.js";
import { playTurn, startDuel, tableRows } from "./row.js";
import { startVisit } from "./visit.js";

const name = process.env.GEMLINE_BROWSER ?? "chromium";
const driver = await startBrowser(name);

/** @param {{level: number, stars: number}} score */
const isWin = ({ level, stars }) => level === 1 && stars > 0;

describe(`The game in ${name}`, () => {
    after(() => driver.close());

    it("has level 1 won by touch", async (t) => {
        const { player, tab } = await startVisit(t, driver, { muted: false });
        t.diagnostic(`The pointer is a ${tab.pointerType}.`);
        await startLevel(player);
        await until(async () => (await tab.evaluate(readPicture)).colours > 5000);
        await winLevel(player);
        await until(async () => (await player.stored("records.json")).scores.some(isWin));
        const pointers = await tab.evaluate(() => probe.pointerTypes);
        assert.deepEqual([...new Set(pointers)], [tab.pointerType]);
    });

    it("has a whole game of Gem Row played by keyboard", async (t) => {
        const { player, tab } = await startVisit(t, driver);
        await startDuel(player);
        while (await player.shows(/^In hand/)) await playTurn(player);
        const [duel] = await until(async () => (await player.stored("records.json")).duels);
        const game = await player.stored("row.json");
        assert.equal(duel.id, game.id);
        assert.equal(game.resigned, "nobody");
        assert.ok(game.played >= 16);
        await player.hears(/^(You win|Pip wins|A tie)/);
        assert.deepEqual(await tab.evaluate(() => probe.pointerTypes), []);
    });

    it("continues both games after a reload", async (t) => {
        const { player } = await startVisit(t, driver);
        await startLevel(player);
        await playHint(player);
        const board = await boardRows(player);
        await player.reload();
        await startDuel(player);
        await playTurn(player);
        const table = await tableRows(player);

        await player.reload();
        await player.sees(/^Gem Row, Continue/);
        await startDuel(player);
        assert.deepEqual(await tableRows(player), table);
        await player.reload();
        await player.sees(/^Gem Grid, Continue: Level 1/);
        await startLevel(player);
        assert.deepEqual(await boardRows(player), board);
        assert.deepEqual([table.length, board.length], [2, 7]);
    });

    it("reloads offline, and plays on", async (t) => {
        const { player, server, tab } = await startVisit(t, driver);
        await startLevel(player);
        await playHint(player);
        await until(() => tab.evaluate(isKeptOffline), "the files to be kept");
        server.isDown = true;
        await player.reload();
        await startLevel(player);
        await playHint(player);
        assert.equal((await player.stored("grid.json")).played, 2);
        assert.ok(await tab.evaluate(() => document.getElementById("trouble")?.hidden));
    });

    it("runs no inline script, and the browser says so", async (t) => {
        const { player, tab } = await startVisit(t, driver);
        const breach = /Content.Security.Policy/;
        player.expectError(breach);
        await tab.evaluate(() => {
            const script = document.createElement("script");
            script.textContent = "document.title = 'Inline'";
            document.body.append(script);
        });
        await until(async () => (await tab.errors()).some((error) => breach.test(error)));
        assert.equal(await tab.evaluate(() => document.title), "Gemline");
    });
});
