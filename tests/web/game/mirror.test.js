import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { startChromium } from "../drivers/start.js";
import { until } from "../until.js";
import { startDuel } from "./row.js";
import { startVisit } from "./visit.js";

/** @typedef {import("puppeteer-core").SerializedAXNode} TreeNode */

const controlRoles = ["button", "textbox", "slider", "spinbutton", "application"];
/** The control that opens each screen from the title. */
const screens = [
    ...["row.play", "row.choose", "grid.play", "grid.choose", "daily"],
    ...["records", "help", "games", "settings", "language"],
];
const driver = await startChromium();

/**
 * @param {TreeNode | null} node
 * @returns {TreeNode[]}
 */
function controlsIn(node) {
    const below = (node?.children ?? []).flatMap(controlsIn);
    return node && controlRoles.includes(node.role) ? [node, ...below] : below;
}

/** @param {import("puppeteer-core").Page} page */
async function assertControlsAreNamed(page) {
    const controls = controlsIn(await page.accessibility.snapshot({ interestingOnly: false }));
    assert.equal(controls.length, (await page.$$("[data-id]")).length);
    const unnamed = controls.filter((control) => !control.name?.trim());
    assert.deepEqual(unnamed, []);
}

describe("The page's elements", () => {
    after(() => driver.close());

    it("give every control a name in the accessibility tree", async (t) => {
        const { player, tab } = await startVisit(t, driver);
        await assertControlsAreNamed(tab.page);
        for (const id of screens) {
            await player.choose(id);
            await until(async () => !(await player.has("row.choose")), `the screen of ${id}`);
            await assertControlsAreNamed(tab.page);
            await tab.evaluate(() => history.back());
            await player.finds("row.choose");
        }
    });

    it("keep a name that is typed and composed, as text", async (t) => {
        const { player, tab } = await startVisit(t, driver);
        const name = "<b>مرحبا</b>宝石";
        await player.tap("row.choose");
        await player.tap("name.1");
        await tab.page.waitForSelector('[data-id="name.1"]:focus');
        await tab.page.keyboard.type("<b>مرحبا</b>");
        const session = await tab.page.createCDPSession();
        for (const text of ["h", "ほう", "ほうせき"]) {
            const selection = { selectionStart: text.length, selectionEnd: text.length };
            await session.send("Input.imeSetComposition", { text, ...selection });
        }
        await session.send("Input.insertText", { text: "宝石" });
        await until(async () => (await player.stored("settings.json")).row.player1.name === name);

        await player.reload();
        await startDuel(player);
        assert.ok((await player.texts()).includes(name));
        assert.equal(await tab.page.$("b"), null);
    });
});
