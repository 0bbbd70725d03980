import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startChromium } from "../drivers/start.js";
import { until } from "../until.js";
import { playHint, startLevel } from "./grid.js";
import { noteAudio, readPicture } from "./probe.js";
import { prepareVisit, startVisit } from "./visit.js";

/** Long enough for a page that should be idle to show that it is not. */
const watchMilliseconds = 500;
const driver = await startChromium();

describe("In a browser", () => {
    after(() => driver.close());

    it("Back goes back screen by screen, and then leaves", async (t) => {
        const { player, server, tab } = await startVisit(t, driver);
        await startLevel(player);
        await player.tap("menu");
        await player.choose("settings");
        await player.finds("export");
        for (const id of ["resume", "board", "grid.play"]) {
            await tab.evaluate(() => history.back());
            await player.finds(id);
        }
        await tab.page.goBack();
        assert.equal(tab.page.url(), server.blankUrl);
    });

    it("its own shortcuts are left alone", async (t) => {
        const { player, tab } = await startVisit(t, driver);
        await startLevel(player);
        const prevented = await tab.page.evaluateHandle(() => {
            /** @type {Record<string, boolean>} */
            const keys = {};
            addEventListener("keydown", (event) => (keys[event.key] = event.defaultPrevented));
            return keys;
        });
        const { keyboard } = tab.page;
        await keyboard.down("Control");
        await keyboard.press("s");
        await keyboard.press("z");
        await keyboard.up("Control");
        await keyboard.press("F1");
        const expected = { Control: false, s: false, z: true, F1: false };
        assert.deepEqual(await prevented.jsonValue(), expected);
    });

    it("its language and reduced motion are followed", async (t) => {
        const { player, server, tab } = await prepareVisit(t, driver, { reducedMotion: false });
        const session = await tab.page.createCDPSession();
        await session.send("Emulation.setUserAgentOverride", {
            userAgent: await tab.page.browser().userAgent(),
            acceptLanguage: "fi,de-AT,en",
        });
        await player.open(server.url);
        await player.sees(/^Optionen$/);
        assert.equal(await tab.evaluate(() => document.documentElement.lang), "de");
        assert.equal(server.requestsFor(/\.mo$/).length, 1);

        await player.choose("settings");
        await tab.page.waitForSelector('[data-id="reducedMotion"][aria-pressed="false"]');
        await tab.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
        await tab.page.waitForSelector('[data-id="reducedMotion"][aria-pressed="true"]');

        await player.choose("language");
        await player.sees(/^Русский$/);
        await player.choose("language.fr");
        await player.sees(/^Langue$/);
    });

    it("sound starts at the first touch, and a hidden tab is silent and idle", async (t) => {
        const settings = { muted: false, reducedMotion: false };
        const { player, server, tab } = await prepareVisit(t, driver, settings);
        await tab.page.evaluateOnNewDocument(noteAudio);
        await player.open(server.url);
        await sleep(watchMilliseconds);
        assert.equal(await tab.evaluate(() => audio.contexts.length), 0);
        assert.deepEqual(server.requestsFor(/\.mp3$/), []);

        await startLevel(player);
        await until(() => tab.evaluate(() => audio.loops > 0));
        await until(() => tab.evaluate(() => audio.contexts[0].state === "running"));
        assert.notDeepEqual(server.requestsFor(/\.mp3$/), []);

        await (await tab.page.browserContext().newPage()).bringToFront();
        await until(() => tab.evaluate(() => audio.contexts[0].state === "suspended"));
        const frames = await tab.evaluate(() => probe.frames);
        await sleep(watchMilliseconds);
        assert.equal(await tab.evaluate(() => probe.frames), frames);

        await tab.page.bringToFront();
        await until(() => tab.evaluate(() => audio.contexts[0].state === "running"));
        await until(async () => (await tab.evaluate(() => probe.frames)) > frames);
    });

    it("the same picture comes back after WebGL's context is lost", async (t) => {
        const { player, tab } = await startVisit(t, driver);
        await tab.page.waitForNetworkIdle();
        const picture = await until(async () => {
            const first = await tab.evaluate(readPicture);
            await sleep(watchMilliseconds);
            return first.hash === (await tab.evaluate(readPicture)).hash ? first : null;
        }, "the title's pictures");
        await tab.evaluate(loseAndRestoreContext);
        await until(async () => (await tab.evaluate(readPicture)).hash === picture.hash);
        await startLevel(player);
        await playHint(player);
    });

    it("that is too old, a sentence says so", async (t) => {
        const { server, tab } = await prepareVisit(t, driver);
        await tab.page.evaluateOnNewDocument(() => (WebAssembly.validate = () => false));
        await tab.goTo(server.url);
        const trouble = await tab.page.waitForSelector("#trouble", { visible: true });
        const sentence = await trouble?.evaluate((element) => element.textContent);
        assert.match(sentence ?? "", /^This browser cannot run Gemline/);
    });
});

async function loseAndRestoreContext() {
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
    const next = (/** @type {string} */ type) =>
        new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    const control = canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
    control?.loseContext();
    await next("webglcontextlost");
    control?.restoreContext();
    await next("webglcontextrestored");
}
