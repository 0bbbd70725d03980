// A host of its own, and a browser that has never seen it, for each test.

import { Server } from "../server.js";
import { until } from "../until.js";

/** @typedef {import("puppeteer-core").Page} Page */

/**
 * @param {import("node:test").TestContext} test
 * @param {import("puppeteer-core").Browser} browser
 * @param {string} folder
 */
export async function startVisit(test, browser, folder) {
    const server = await Server.start(folder);
    const context = await browser.createBrowserContext();
    test.after(() => Promise.all([context.close(), server.close()]));

    /** @param {(page: Page) => Promise<unknown>} [prepare] */
    async function openTab(prepare) {
        const page = await context.newPage();
        await prepare?.(page);
        await page.goto(server.url);
        await until(() => versionOf(page));
        return page;
    }
    return { server, openTab };
}

/** @param {Page} page */
export function versionOf(page) {
    return page.evaluate(() => stub.version);
}

/**
 * @param {Page} page
 * @param {boolean} hidden
 */
export function setHidden(page, hidden) {
    return page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
}

/**
 * As on a host without HTTPS.
 * @param {Page} page
 */
export function withoutServiceWorkers(page) {
    return page.evaluateOnNewDocument(() =>
        Reflect.deleteProperty(Navigator.prototype, "serviceWorker"),
    );
}
