import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../chromium.js";
import { Server } from "../server.js";
import { until } from "../until.js";
import { makeRelease, names } from "./stub.js";
import { setHidden, startVisit, versionOf } from "./visit.js";

/** @typedef {import("puppeteer-core").Page} Page */

const oldRelease = makeRelease("old");
const newRelease = makeRelease("new");
const browser = await launchChromium();

/** @param {import("node:test").TestContext} t */
async function visitOnce(t) {
    const visit = await startVisit(t, browser, oldRelease);
    const page = await visit.openTab();
    await until(() => isCached(page, names.first));
    await until(() => page.evaluate(() => navigator.serviceWorker.controller !== null));
    return { ...visit, page };
}

/** @type {(page: Page, name: string) => Promise<boolean>} */
const isCached = (page, name) =>
    page.evaluate(async (name) => Boolean(await caches.match(stub.files[name].url)), name);

/** @type {(page: Page, name: string) => Promise<boolean>} */
const canFetch = (page, name) =>
    page.evaluate(async (name) => Boolean(await stub.prefetch(name)), name);

/** @param {Page} page */
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** @param {Page} page */
const endGame = (page) => page.evaluate(() => stub.noteBetweenGames(true));

/** @param {Page} page */
const untilNew = (page) => until(async () => (await versionOf(page)) === "new");

/** @param {Page} page */
const updateState = (page) =>
    page.evaluate(async () => {
        const { installing, waiting } = await navigator.serviceWorker.ready;
        return installing ? "installing" : waiting ? "waiting" : "none";
    });

/** @param {Page} page */
async function reload(page) {
    await page.reload();
    await until(() => versionOf(page));
}

describe("offline", () => {
    after(() => browser.close());

    it("has what was seen, before and after the worker took control", async (t) => {
        const { server, page } = await visitOnce(t);
        assert.ok(await canFetch(page, names.same));
        await until(() => isCached(page, names.same));
        server.isDown = true;
        await reload(page);
        assert.ok(await canFetch(page, names.same));
        assert.ok(await canFetch(page, "gemline.wasm"));
        assert.ok(!(await canFetch(page, names.changed)));
    });

    it("has everything once installed", async (t) => {
        const { page } = await visitOnce(t);
        await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
        for (const name of await page.evaluate(() => Object.keys(stub.files))) {
            await until(() => isCached(page, name));
        }
    });

    it("keeps no wrong answer", async (t) => {
        const { server, page } = await visitOnce(t);
        for (const fault of /** @type {const} */ (["error", "error-page", "short", "cut"])) {
            server.fail(/glyph_map/, fault, 1);
            assert.ok(!(await canFetch(page, names.same)));
        }
        assert.ok(!(await isCached(page, names.same)));
        assert.ok(await canFetch(page, names.same));
    });

    it("fetches a new release whole, and moves to it only between games", async (t) => {
        const { server, page } = await visitOnce(t);
        server.folder = newRelease;
        await setHidden(page, false);
        await until(async () => (await updateState(page)) === "waiting");
        server.isDown = true;
        await reload(page);
        assert.equal(await versionOf(page), "old");
        await endGame(page);
        await untilNew(page);
        await until(async () => (await cacheNames(page)).length === 1);
    });

    it("moves at once if it is between games already", async (t) => {
        const { server, page } = await visitOnce(t);
        await endGame(page);
        server.folder = newRelease;
        await setHidden(page, false);
        await untilNew(page);
    });

    it("stays with the old release while any of the new fails", async (t) => {
        const { server, page } = await visitOnce(t);
        await endGame(page);
        server.folder = newRelease;
        server.log = [];
        server.fail(/glyph_up/, "error-page");
        await setHidden(page, false);
        await until(() => server.requestsFor(/glyph_up/).length > 0);
        await until(async () => (await updateState(page)) === "none");
        assert.equal(await versionOf(page), "old");
        server.mend();
        await setHidden(page, false);
        await untilNew(page);
    });

    it("lets a second tab finish its game with the old files", async (t) => {
        const { server, page, openTab } = await visitOnce(t);
        const playing = await openTab();
        assert.ok(await canFetch(playing, names.changed));
        server.folder = newRelease;
        await setHidden(page, false);
        await endGame(page);
        await untilNew(page);
        await sleep(500);
        assert.equal(await versionOf(playing), "old");
        assert.ok(await canFetch(playing, names.changed));
        await endGame(playing);
        await untilNew(playing);
        await until(async () => (await cacheNames(page)).length === 1);
        assert.ok(await isCached(page, names.changed));
    });

    it("leaves the caches of another site on its origin alone", async (t) => {
        const { server, page } = await visitOnce(t);
        const neighbour = `gemline ${server.url}beta/ code-0123456789`;
        await page.evaluate(async (name) => void (await caches.open(name)), neighbour);
        const [oldCache] = await cacheNames(page);
        server.folder = newRelease;
        await endGame(page);
        await setHidden(page, false);
        await until(async () => !(await cacheNames(page)).includes(oldCache));
        assert.ok((await cacheNames(page)).includes(neighbour));
    });

    it("can be installed", async (t) => {
        const server = await Server.start(oldRelease);
        t.after(() => server.close());
        const page = await browser.newPage(); // A private window installs nothing.
        await page.goto(server.url);
        const session = await page.createCDPSession();
        const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
        assert.deepEqual(installabilityErrors, []);
    });
});
