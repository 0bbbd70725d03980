// WebKitGTK's MiniBrowser, through its WebDriver. It needs a display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { findProgram } from "../programs.js";
import { until } from "../until.js";
import { phone } from "./puppeteer.js";
import { command, keyActions, strokeActions } from "./webdriver.js";

/** @typedef {import("./driver.js").Tab} Tab */

const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { args: ["--automation"] } } };

/**
 * Each tab has a driver of its own, since one that has just ended a session may not start the next.
 * @returns {Promise<import("./driver.js").Driver>}
 */
export async function startWebKit() {
    return { openTab: () => WebKitTab.open(), close: async () => {} };
}

async function freePort() {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    await once(server.close(), "close");
    return port;
}

/**
 * Runs in the page, once that has loaded: under automation, WebKit shows its console to nobody.
 * The session's storage outlasts a reload.
 */
function noteErrors() {
    const note = (/** @type {unknown} */ error) => {
        const noted = JSON.parse(sessionStorage.errors ?? "[]");
        sessionStorage.errors = JSON.stringify([...noted, String(error)]);
    };
    console.error = note;
    addEventListener("error", (event) => note(event.message));
    addEventListener("unhandledrejection", (event) => note(event.reason));
    addEventListener("securitypolicyviolation", (event) =>
        note(`Content Security Policy: ${event.blockedURI}`),
    );
}

/** @implements {Tab} */
class WebKitTab {
    /** @type {Tab["pointerType"]} This driver makes a mouse of a touch too. */
    pointerType = "mouse";
    #session;
    #stopDriver;

    /**
     * @param {string} session Its address.
     * @param {() => void} stopDriver
     */
    constructor(session, stopDriver) {
        this.#session = session;
        this.#stopDriver = stopDriver;
    }

    static async open() {
        const port = await freePort();
        const url = `http://127.0.0.1:${port}`;
        const stopDriver = startDriver(port);
        await until(() => command("GET", `${url}/status`));
        const { sessionId } = await command("POST", `${url}/session`, { capabilities });
        const tab = new WebKitTab(`${url}/session/${sessionId}`, stopDriver);
        await tab.#post("window/rect", { width: phone.width, height: phone.height });
        return tab;
    }

    errors() {
        return this.evaluate(() => JSON.parse(sessionStorage.errors ?? "[]"));
    }

    /** @param {string} url */
    async goTo(url) {
        await this.#post("url", { url });
        await this.evaluate(noteErrors);
    }

    async reload() {
        await this.#post("refresh", {});
        await this.evaluate(noteErrors);
    }

    /** @type {Tab["evaluate"]} */
    evaluate(script, ...args) {
        return this.#post("execute/sync", { script: `return (${script})(...arguments)`, args });
    }

    /** @param {import("./driver.js").Point[]} places */
    stroke(places) {
        return this.#post("actions", strokeActions(this.pointerType, places));
    }

    /** @param {import("./driver.js").Key} key */
    press(key) {
        return this.#post("actions", keyActions(key));
    }

    close() {
        return command("DELETE", this.#session).finally(this.#stopDriver);
    }

    /**
     * @param {string} path
     * @param {object} body
     */
    #post(path, body) {
        return command("POST", `${this.#session}/${path}`, body);
    }
}

/**
 * In a process group of its own, so that the browser can be ended with it.
 * @param {number} port
 * @returns {() => void} Ends it. So does this program's end.
 */
function startDriver(port) {
    const program = findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]);
    const driver = spawn(program, [`--port=${port}`], { stdio: "ignore", detached: true });
    const stop = () => {
        process.off("exit", stop);
        if (driver.pid && driver.exitCode === null) process.kill(-driver.pid, "SIGKILL");
    };
    process.on("exit", stop);
    driver.unref();
    return stop;
}
