import { launchChromium } from "../chromium.js";
import { startFirefox } from "./firefox.js";
import { PuppeteerDriver } from "./puppeteer.js";
import { startWebKit } from "./webkit.js";

export async function startChromium() {
    return new PuppeteerDriver(await launchChromium());
}

/**
 * @param {string} name
 * @returns {Promise<import("./driver.js").Driver>}
 */
export function startBrowser(name) {
    const start = { chromium: startChromium, firefox: startFirefox, webkit: startWebKit }[name];
    if (!start) throw new Error(`There is no driver for ${name}.`);
    return start();
}
