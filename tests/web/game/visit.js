// A host of its own, and a profile that has never seen it, for each test.

import assert from "node:assert/strict";
import { Server } from "../server.js";
import { writeDocument } from "./documents.js";
import { Player } from "./player.js";

/** @typedef {import("../drivers/driver.js").Tab} Tab */

export const site = process.env.GEMLINE_SITE ?? "build/packages/web";

/** With these, little is drawn, and nothing once a move has been shown. */
export const quickSettings = {
    animationSpeed: "fast",
    lowEffects: true,
    reducedMotion: true,
    glintsMoves: false,
    muted: true,
};

/**
 * @param {Tab} tab
 * @param {Server} server
 * @param {object} settings Those that differ from a new player's, who has had the lessons.
 */
export async function seedSettings(tab, server, settings) {
    await tab.goTo(server.blankUrl);
    await writeDocument(tab, "settings.json", {
        format: "gemline-settings",
        version: 1,
        lessonsSeen: ["swap", "special", "assisted", "row"],
        ...settings,
    });
}

/** @param {import("node:test").TestContext} test Older versions of Node do not say. */
function hasPassed(test) {
    return Reflect.get(test, "passed") !== false;
}

/** @param {Player} player */
async function lastWordsOf(player) {
    const news = await player.news().catch(() => []);
    const texts = await player.texts().catch(() => []);
    return `Last heard: ${news.slice(-8).join(" | ")}. Shown: ${texts.join(" | ")}`;
}

/**
 * The test fails if the browser has reported any problem by its end.
 * @template {Tab} Kind
 * @param {import("node:test").TestContext} test
 * @param {{openTab(): Promise<Kind>}} driver
 * @param {object} settings Those that differ from the quick ones.
 */
export async function prepareVisit(test, driver, settings = {}) {
    const server = await Server.start(site);
    const player = new Player(await driver.openTab());
    test.after(async () => {
        const problems = await player.problems().catch((error) => [error]);
        if (!hasPassed(test)) test.diagnostic(await lastWordsOf(player));
        await Promise.all([player.tab.close(), server.close()]);
        assert.deepEqual(problems, []);
    });
    await seedSettings(player.tab, server, { ...quickSettings, ...settings });
    return { server, player, tab: player.tab };
}

/**
 * As prepareVisit(), and on to the title.
 * @template {Tab} Kind
 * @param {import("node:test").TestContext} test
 * @param {{openTab(): Promise<Kind>}} driver
 * @param {object} settings
 */
export async function startVisit(test, driver, settings = {}) {
    const visit = await prepareVisit(test, driver, settings);
    await visit.player.open(visit.server.url);
    return visit;
}
