import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../chromium.js";
import { until } from "../until.js";
import { makeRelease, names } from "./stub.js";
import { setHidden, startVisit, withoutServiceWorkers } from "./visit.js";

const release = makeRelease("old");
const browser = await launchChromium();
const picture = /glyph_map/;

/** @param {import("node:test").TestContext} t */
async function open(t) {
    const { server, openTab } = await startVisit(t, browser, release);
    const page = await openTab(withoutServiceWorkers);
    const told = await page.evaluateHandle(() => {
        /** @type {boolean[]} */
        const heard = [];
        stub.watchFailures((isFailing) => heard.push(isFailing));
        return heard;
    });
    const downloadsWhole = () =>
        page.evaluate(
            async (name) => (await stub.download(name)).size === stub.files[name].bytes,
            names.same,
        );
    return { server, page, downloadsWhole, told: () => told.jsonValue() };
}

/** @param {import("puppeteer-core").Page} page */
function compilesWithFullProgress(page) {
    return page.evaluate(async () => {
        let progress = 0;
        await WebAssembly.instantiateStreaming(stub.streamWasm((bytes) => (progress = bytes)));
        return progress === stub.files["gemline.wasm"].bytes;
    });
}

describe("downloads", () => {
    after(() => browser.close());

    for (const fault of /** @type {const} */ (["error", "error-page", "short", "cut"])) {
        it(`gets a file and the program after one "${fault}", and says nothing`, async (t) => {
            const { server, page, downloadsWhole, told } = await open(t);
            server.fail(picture, fault, 1);
            server.fail(/wasm/, fault, 1);
            assert.ok(await downloadsWhole());
            assert.ok(await compilesWithFullProgress(page));
            assert.equal(server.requestsFor(/glyph_map|wasm/).length, 4);
            assert.deepEqual(await told(), []);
        });
    }

    it("streams the program whatever its content type", async (t) => {
        const { server, page } = await open(t);
        server.fail(/wasm/, "untyped");
        assert.ok(await compilesWithFullProgress(page));
    });

    it("tells of a third failure, and of the recovery once online", async (t) => {
        const { server, page, downloadsWhole, told } = await open(t);
        server.fail(picture);
        const download = downloadsWhole();
        await until(async () => (await told()).length > 0);
        assert.equal(server.requestsFor(picture).length, 3);
        server.mend();
        await page.evaluate(() => dispatchEvent(new Event("online")));
        assert.ok(await download);
        assert.deepEqual(await told(), [true, false]);
    });

    it("does not retry in a hidden tab", async (t) => {
        const { server, page, downloadsWhole } = await open(t);
        server.fail(picture, "error", 1);
        await setHidden(page, true);
        const download = downloadsWhole();
        await sleep(1200);
        assert.equal(server.requestsFor(picture).length, 1);
        await setHidden(page, false);
        assert.ok(await download);
    });

    it("gives up a prefetch silently", async (t) => {
        const { server, page, told } = await open(t);
        server.fail(picture);
        assert.equal(await page.evaluate((name) => stub.prefetch(name), names.same), null);
        assert.deepEqual(await told(), []);
    });
});
