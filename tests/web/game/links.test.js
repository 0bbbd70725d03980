import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, describe, it } from "node:test";
import { startChromium } from "../drivers/start.js";
import { prepareVisit } from "./visit.js";

const driver = await startChromium();
const invitation = (await readFile("tests/fixtures/codes/turn-first.txt", "utf8")).trim();

describe("A link", () => {
    after(() => driver.close());

    it("opens a friend's game, and is answered by one", async (t) => {
        const { player, server, tab } = await prepareVisit(t, driver);
        await player.open(`${server.url}#${invitation}`);
        await player.sees(/^Ann invites you/);
        assert.equal(tab.page.url(), server.url);
        await player.choose("accept");
        await player.sees(/^Your turn/);
        await tab.press("End");
        await tab.press("Enter");

        await tab.evaluate(() => {
            navigator.share = async ({ url } = {}) => void (document.title = url ?? "");
            navigator.clipboard.writeText = async (text) => void (document.title = text);
        });
        await player.choose("share");
        await player.finds("name");
        await player.choose("share");
        await player.finds("done");
        const answer = await tab.page.title();
        assert.ok(answer.startsWith(`${server.url}#GEM`), answer);

        await tab.evaluate((link) => void (location.href = link), answer);
        await player.hears(/your own code/);
        await player.sees(/^Waiting for Ann/);
        await tab.evaluate(
            (text) => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", text);
                dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
            },
            invitation.slice(0, -1),
        );
        await player.hears(/cut short/);

        await player.reload();
        await player.finds("friend.0");
    });
});
