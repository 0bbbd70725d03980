// Uses the game as a person does, by touch and keys, and reads it as a screen reader does.

import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../until.js";
import { readDocument } from "./documents.js";
import { installProbe, isStill, requestsToOtherHosts } from "./probe.js";

/** @typedef {import("../drivers/driver.js").Point} Point */

/** Both are a little more than the game's own. */
const doubleClick = { milliseconds: 500, reach: 12 };

/** @template {import("../drivers/driver.js").Tab} [Tab=import("../drivers/driver.js").Tab] */
export class Player {
    tab;
    #lastTouch = { x: 0, y: 0, time: 0 };
    /** @type {RegExp | undefined} */
    #expectedError;
    /** @type {string[]} From before the last reload. */
    #foreignRequests = [];

    /** @param {Tab} tab */
    constructor(tab) {
        this.tab = tab;
    }

    /** @param {string} url */
    async open(url) {
        await this.tab.goTo(url);
        await this.#awaitTitle();
    }

    async reload() {
        this.#foreignRequests.push(...(await this.tab.evaluate(requestsToOtherHosts)));
        await this.tab.reload();
        await this.#awaitTitle();
    }

    /** @param {RegExp} pattern */
    expectError(pattern) {
        this.#expectedError = pattern;
    }

    /** The tab's unexpected errors, and its requests to other hosts. */
    async problems() {
        return [
            ...(await this.tab.errors()).filter((error) => !this.#expectedError?.test(error)),
            ...this.#foreignRequests,
            ...(await this.tab.evaluate(requestsToOtherHosts)),
        ];
    }

    /** All of the screen's words. */
    texts() {
        return this.tab.evaluate(() =>
            [...document.querySelectorAll("#mirror > *")].map((item) => item.textContent ?? ""),
        );
    }

    news() {
        return this.tab.evaluate(() => probe.news);
    }

    /** @param {string} name */
    stored(name) {
        return readDocument(this.tab, name);
    }

    /** @param {RegExp} pattern */
    async shows(pattern) {
        return (await this.texts()).find((text) => pattern.test(text));
    }

    /** @param {RegExp} pattern */
    sees(pattern) {
        return until(() => this.shows(pattern), `the text ${pattern}`);
    }

    /** @param {RegExp} pattern */
    hears(pattern) {
        const heard = async () => (await this.news()).find((text) => pattern.test(text));
        return until(heard, `the news ${pattern}`);
    }

    /**
     * Where a control is, if the screen has it.
     * @param {string} id
     */
    has(id) {
        return this.tab.evaluate((id) => {
            const control = document.querySelector(`[data-id="${id}"]`);
            if (!control) return null;
            const { x, y, width, height } = control.getBoundingClientRect();
            return { x, y, width, height };
        }, id);
    }

    /** @param {string} id */
    finds(id) {
        return until(() => this.has(id), `the control ${id}`);
    }

    /** Only with reduced motion does this come soon. */
    async awaitStillness() {
        await until(() => this.tab.evaluate(isStill), "a still picture");
    }

    /** @param {string} id */
    async tap(id) {
        const { x, y, width, height } = await this.finds(id);
        await this.stroke({ x: x + width / 2, y: y + height / 2 });
    }

    /**
     * It is never the second half of a double click.
     * @param {Point[]} places
     */
    async stroke(...places) {
        const last = this.#lastTouch;
        if (Math.hypot(places[0].x - last.x, places[0].y - last.y) < doubleClick.reach)
            await sleep(Math.max(last.time + doubleClick.milliseconds - Date.now(), 0));
        await this.tab.stroke(places);
        this.#lastTouch = { ...places[0], time: Date.now() };
    }

    /**
     * Presses a control by keyboard, which also reaches one that is scrolled out of view.
     * @param {string} id
     */
    async choose(id) {
        await this.finds(id);
        await this.tab.evaluate((id) => {
            /** @type {HTMLElement} */ (document.querySelector(`[data-id="${id}"]`)).focus();
        }, id);
        await this.tab.press("Enter");
    }

    async #awaitTitle() {
        const isUp = () => document.querySelector("#loading.finished") !== null;
        await until(() => this.tab.evaluate(isUp), "the title");
        await this.tab.evaluate(installProbe);
    }
}
