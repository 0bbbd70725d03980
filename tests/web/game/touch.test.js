import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { phone } from "../drivers/puppeteer.js";
import { startChromium } from "../drivers/start.js";
import { until } from "../until.js";
import { askForHint, boardRows, movesHeard, playHint, startLevel, swap } from "./grid.js";
import { readPicture } from "./probe.js";
import { startVisit } from "./visit.js";

const driver = await startChromium();

describe("On a phone", () => {
    after(() => driver.close());

    it("a cancelled touch makes no move", async (t) => {
        const { player, tab } = await startVisit(t, driver);
        await startLevel(player);
        const [from, to] = await askForHint(player);
        const board = await boardRows(player);
        const session = await tab.page.createCDPSession();
        await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
        await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
        await session.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
        await player.tap("menu");
        await player.choose("resume");
        await player.finds("board");
        assert.deepEqual(await boardRows(player), board);
        assert.equal(await movesHeard(player), 0);
        await until(async () => {
            await player.stroke(from, to);
            return movesHeard(player);
        }, "the same drag, not cancelled, to make the move");
    });

    it("a drag or a pinch neither scrolls, zooms nor selects", async (t) => {
        const { player, tab } = await startVisit(t, driver);
        await startLevel(player);
        const cancels = await tab.page.evaluateHandle(() => {
            const seen = { count: 0 };
            addEventListener("pointercancel", () => (seen.count += 1));
            return seen;
        });
        await player.stroke(...[40, 150, 300, 450].map((y) => ({ x: y / 2, y })));
        await player.stroke(...[450, 300, 150, 40].map((y) => ({ x: 100, y })));
        const session = await tab.page.createCDPSession();
        const pinch = { x: 180, y: 320, scaleFactor: 2 };
        await session.send("Input.synthesizePinchGesture", {
            ...pinch,
            gestureSourceType: "touch",
        });
        const view = await tab.evaluate(() => ({
            top: visualViewport?.pageTop,
            left: visualViewport?.pageLeft,
            scale: visualViewport?.scale,
            selected: String(getSelection()),
        }));
        assert.deepEqual(view, { top: 0, left: 0, scale: 1, selected: "" });
        assert.deepEqual(await cancels.jsonValue(), { count: 0 }, "The browser took a touch.");
    });

    it("a cascade goes on through a rotation", async (t) => {
        const settings = { reducedMotion: false, animationSpeed: "slow" };
        const { player, tab } = await startVisit(t, driver, settings);
        await startLevel(player);
        await swap(player, await askForHint(player));
        const board = await boardRows(player);
        await tab.page.setViewport({ ...phone, width: phone.height, height: phone.width });
        await until(async () => (await tab.evaluate(readPicture)).width === phone.height);
        await until(async () => {
            const { y, height } = await player.finds("board");
            return y + height <= phone.width;
        });
        const { score } = await player.stored("grid.json");
        await player.sees(new RegExp(`^${score.toLocaleString("en")}$`));
        assert.deepEqual(await boardRows(player), board);

        await tab.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
        await player.awaitStillness();
        await playHint(player);
        assert.equal((await player.stored("grid.json")).played, 2);
    });

    it("the canvas has the screen's pixels, and controls keep to the safe area", async (t) => {
        const { player, tab } = await startVisit(t, driver);
        await tab.page.setViewport({ ...phone, deviceScaleFactor: 2.625 });
        const session = await tab.page.createCDPSession();
        const insets = { top: 59, bottom: 34, left: 20, right: 10 };
        await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
        await player.choose("settings");
        await until(async () => {
            const { x, y } = await player.finds("back");
            return x >= insets.left && y >= insets.top;
        });
        const { width, height } = await tab.evaluate(readPicture);
        assert.deepEqual([width, height], [945, 1680]);

        await player.tap("back");
        await startLevel(player);
        const menu = await player.finds("menu");
        assert.ok(menu.x + menu.width <= phone.width - insets.right);
        assert.ok(menu.y + menu.height <= phone.height - insets.bottom);
    });
});
