import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { startChromium } from "../drivers/start.js";
import { until } from "../until.js";
import { drop, scratchFolder } from "./exchange.js";
import { prepareVisit, startVisit } from "./visit.js";

const driver = await startChromium();
const code = (await readFile("tests/fixtures/codes/level-busy.txt", "utf8")).trim();
const verdict = /^(Easy|Medium|Hard|Fiendish)(,|$)/;

describe("A level", () => {
    after(() => driver.close());

    it("opens from a link, is rated, and is played", async (t) => {
        const { player, server } = await prepareVisit(t, driver);
        await player.open(`${server.url}#${code}`);
        await player.sees(verdict);
        await player.choose("play");
        await player.finds("board");
    });

    it("is dropped on the page, drawn on by a finger, and shared", async (t) => {
        const { player, server, tab } = await startVisit(t, driver);
        const file = join(await scratchFolder(t), "pond.txt");
        await writeFile(file, `title: Pond\nmoves: 9\ngoal: red 9\n${".......\n".repeat(7)}`);
        await drop(player, file);
        await player.choose("edit");
        await player.choose("brush.s");
        await player.tap("board");
        await player.sees(/^Collect 9 red gems, .*stone.*, 9 moves$/i);
        await player.sees(verdict);

        await tab.evaluate(() => {
            navigator.share = async ({ url } = {}) => void (document.title = url ?? "");
            navigator.clipboard.writeText = async (text) => void (document.title = text);
        });
        await player.choose("back");
        await player.choose("level.Copy of Pond");
        await player.choose("share");
        const title = () => tab.page.title();
        await until(async () => (await title()).includes("#"), "a link");
        assert.ok((await title()).startsWith(`${server.url}#GEM`));
    });
});
