import assert from "node:assert/strict";
import { once } from "node:events";
import { after, describe, it } from "node:test";
import { launchChromium } from "../chromium.js";
import { PuppeteerTab } from "../drivers/puppeteer.js";
import { startChromium } from "../drivers/start.js";
import { Server } from "../server.js";
import { until } from "../until.js";
import { scratchFolder } from "./exchange.js";
import { Player } from "./player.js";
import { playTurn, resign, startDuel, tableRows } from "./row.js";
import { prepareVisit, quickSettings, seedSettings, site, startVisit } from "./visit.js";

const driver = await startChromium();

/**
 * A browser whose profile is on the disk.
 * @param {import("node:test").TestContext} test
 * @param {string} userDataDir
 */
async function launchIn(test, userDataDir) {
    const browser = await launchChromium({ userDataDir });
    test.after(() => browser.close());
    return {
        browser,
        player: new Player(await PuppeteerTab.open(browser.defaultBrowserContext())),
    };
}

/**
 * With all of its processes, which Puppeteer starts as a group.
 * @param {import("puppeteer-core").Browser} browser
 */
async function kill(browser) {
    const child = browser.process();
    assert.ok(child?.pid);
    process.kill(-child.pid, "SIGKILL");
    await once(child, "exit");
}

/**
 * @param {Player} player
 * @returns {Promise<string[]>} Its notices about saving.
 */
async function playUnsaved(player) {
    await player.choose("row.play");
    await player.sees(/^In hand/);
    if (await player.has("skip")) await player.choose("skip");
    await player.finds("hint");
    await playTurn(player);
    await playTurn(player);
    return (await player.news()).filter((text) => /not being saved/.test(text));
}

describe("Progress", () => {
    after(() => driver.close());

    it("of two tabs is all in the records", async (t) => {
        const { player: first, server, tab } = await startVisit(t, driver);
        const second = new Player(await PuppeteerTab.open(tab.page.browserContext()));
        await second.open(server.url);
        for (const player of [first, second]) {
            await player.tab.page.bringToFront();
            await player.choose("row.choose");
            await player.choose("play");
            await player.sees(/^In hand/);
        }
        // Only now, or the second tab would ask whether to give up the first one's game.
        for (const player of [first, second]) {
            await player.tab.page.bringToFront();
            await playTurn(player);
        }
        for (const player of [first, second]) {
            await player.tab.page.bringToFront();
            await resign(player);
        }
        await until(async () => (await first.stored("records.json")).duels.length >= 2);
        const [one, other, ...more] = (await first.stored("records.json")).duels;
        assert.notEqual(one.id, other.id);
        assert.deepEqual([...more, ...(await second.problems())], []);
    });

    it("that has been shown outlives a killed browser", async (t) => {
        const server = await Server.start(site);
        t.after(() => server.close());
        const profile = await scratchFolder(t);
        const { browser, player } = await launchIn(t, profile);
        await seedSettings(player.tab, server, quickSettings);
        await player.open(server.url);
        await startDuel(player);
        await playTurn(player);
        const table = await tableRows(player);
        await kill(browser);

        const next = await launchIn(t, profile);
        await next.player.open(server.url);
        await startDuel(next.player);
        assert.deepEqual(await tableRows(next.player), table);
        await next.browser.close();
    });

    it("that is refused storage gets one notice, and play goes on", async (t) => {
        const { player, server, tab } = await prepareVisit(t, driver);
        await tab.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
        await tab.page.evaluateOnNewDocument(() => {
            IDBFactory.prototype.open = () => {
                throw new DOMException("Access is denied.", "SecurityError");
            };
        });
        await player.open(server.url);
        assert.deepEqual(await playUnsaved(player), [
            "Progress is not being saved: the game is allowed no storage here.",
        ]);
    });

    it("that finds storage full gets one notice, and is saved once there is room", async (t) => {
        const server = await Server.start(site);
        const player = new Player(await driver.openTab());
        t.after(() => Promise.all([player.tab.close(), server.close()]));
        const { page } = player.tab;
        const { origin } = new URL(server.url);
        const session = await page.createCDPSession();
        await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
        await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
        await player.open(server.url);
        assert.deepEqual(await playUnsaved(player), [
            "Progress is not being saved: the disk is full.",
        ]);

        await session.send("Storage.overrideQuotaForOrigin", { origin });
        await playTurn(player);
        assert.equal((await player.stored("row.json")).played, 6);
        assert.deepEqual(await player.problems(), []);
    });
});
