import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { startChromium } from "../drivers/start.js";
import { until } from "../until.js";
import { download, drop, pick, scratchFolder } from "./exchange.js";
import { boardRows, playHint, startLevel } from "./grid.js";
import { playTurn, resign, startDuel } from "./row.js";
import { startVisit } from "./visit.js";

const driver = await startChromium();

describe("A file", () => {
    after(() => driver.close());

    it("of a game is downloaded, and opens by the picker and by a drop", async (t) => {
        const { player } = await startVisit(t, driver);
        await startLevel(player);
        await playHint(player);
        const board = await boardRows(player);
        await player.tap("menu");
        const file = await download(player, "save", await scratchFolder(t));

        const { player: picking } = await startVisit(t, driver);
        await picking.choose("games");
        await picking.finds("invitation"); // It takes the focus, once no games have been found.
        await pick(picking, "browse", file);
        await picking.finds("board");
        assert.deepEqual(await boardRows(picking), board);

        const { player: dropping } = await startVisit(t, driver);
        await drop(dropping, file);
        await dropping.finds("board");
        assert.deepEqual(await boardRows(dropping), board);
    });

    it("that is bad gets a message, and play goes on", async (t) => {
        const { player } = await startVisit(t, driver);
        const file = join(await scratchFolder(t), "cut-short.json");
        await writeFile(file, '{"format": "gemline-game", "ver');
        await drop(player, file);
        assert.match(await player.hears(/^That file cannot be opened/), /cut-short\.json/);
        await startLevel(player);
    });

    it("of progress is imported into a new profile, and again without doubling", async (t) => {
        const { player } = await startVisit(t, driver);
        await startDuel(player);
        await playTurn(player);
        await resign(player);
        await player.tap("title");
        await startLevel(player);
        await playHint(player);
        const board = await boardRows(player);
        await player.tap("menu");
        await player.choose("settings");
        const file = await download(player, "export", await scratchFolder(t));
        const { duels } = await player.stored("records.json");
        assert.equal(duels.length, 1);

        const { player: other } = await startVisit(t, driver);
        await other.choose("settings");
        await pick(other, "import", file);
        await other.hears(/^Progress imported\W+1\snew result\W+1\sunfinished game$/);
        await until(() => other.stored("records.json"));
        await other.reload();
        await other.choose("settings");
        await pick(other, "import", file);
        await other.hears(/^You already have all that this file holds/);
        assert.deepEqual((await other.stored("records.json")).duels, duels);
        await other.choose("back");
        await startLevel(other);
        assert.deepEqual(await boardRows(other), board);
    });
});
