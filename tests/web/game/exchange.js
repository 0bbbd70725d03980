// Passes files to and from the game in Chromium.

import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { until } from "../until.js";

/** @typedef {import("./player.js").Player<import("../drivers/puppeteer.js").PuppeteerTab>} Player */

/** @param {import("node:test").TestContext} test */
export async function scratchFolder(test) {
    const folder = await mkdtemp(join(tmpdir(), "gemline-"));
    test.after(() => rm(folder, { recursive: true, maxRetries: 5 }));
    return folder;
}

/**
 * @param {Player} player
 * @param {string} id The control that saves it.
 * @param {string} folder
 * @returns {Promise<string>} The file that the game's notice names.
 */
export async function download(player, id, folder) {
    const { page } = player.tab;
    const session = await page.browser().target().createCDPSession();
    await session.send("Browser.setDownloadBehavior", {
        behavior: "allow",
        browserContextId: page.browserContext().id,
        downloadPath: folder,
    });
    await player.choose(id);
    const notice = await player.hears(/^Look for \S+ among your downloads/);
    const file = join(folder, notice.split(" ")[2]);
    await until(() => existsSync(file), file);
    return file;
}

/**
 * @param {Player} player
 * @param {string} id The control that opens the picker.
 * @param {string} file
 */
export async function pick(player, id, file) {
    const [picker] = await Promise.all([player.tab.page.waitForFileChooser(), player.choose(id)]);
    await picker.accept([file]);
}

/**
 * @param {Player} player
 * @param {string} file
 */
export async function drop(player, file) {
    const session = await player.tab.page.createCDPSession();
    const data = { items: [], files: [file], dragOperationsMask: 1 };
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"]))
        await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
}
