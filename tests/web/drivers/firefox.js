// The machine's own Firefox. It has WebGL only with a display.

import puppeteer from "puppeteer-core";
import { findProgram } from "../programs.js";
import { phone, PuppeteerDriver } from "./puppeteer.js";

export async function startFirefox() {
    const browser = await puppeteer.launch({
        browser: "firefox",
        executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
        headless: false,
        extraPrefsFirefox: { "webgl.force-enabled": true, "dom.w3c_touch_events.enabled": 1 },
    });
    return new PuppeteerDriver(browser, { width: phone.width, height: phone.height });
}
