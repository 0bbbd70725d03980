import { PuppeteerTab } from "../drivers/puppeteer.js";
import { Player } from "../game/player.js";
import { site } from "../game/visit.js";
import { Server } from "../server.js";

/** @typedef {import("puppeteer-core").Browser} Browser */
/** @typedef {{server: Server, player: Player<PuppeteerTab>, tab: PuppeteerTab}} Visit */

export const largePhone = { width: 390, height: 844, hasTouch: true, isMobile: true };

/**
 * With a new host and a new profile, before the site is opened.
 * @template Result
 * @param {Browser} browser
 * @param {(visit: Visit) => Promise<Result>} measure
 */
export async function inVisit(browser, measure) {
    const server = await Server.start(site);
    const tab = await PuppeteerTab.open(await browser.createBrowserContext(), largePhone);
    try {
        return await measure({ server, player: new Player(tab), tab });
    } finally {
        await Promise.all([tab.close(), server.close()]);
    }
}
