// Chromium and Firefox, through Puppeteer.

/** @typedef {import("./driver.js").Tab} Tab */

/** Small, since every pixel is drawn in software. */
export const phone = { width: 360, height: 640, hasTouch: true, isMobile: true };

export class PuppeteerDriver {
    #browser;
    #viewport;

    /**
     * @param {import("puppeteer-core").Browser} browser
     * @param {import("puppeteer-core").Viewport} viewport
     */
    constructor(browser, viewport = phone) {
        this.#browser = browser;
        this.#viewport = viewport;
    }

    async openTab() {
        return PuppeteerTab.open(await this.#browser.createBrowserContext(), this.#viewport);
    }

    close() {
        return this.#browser.close();
    }
}

/** @implements {Tab} */
export class PuppeteerTab {
    /** @type {Tab["pointerType"]} */
    pointerType = "touch";
    /** @type {string[]} */
    #errors = [];
    page;

    /** @param {import("puppeteer-core").Page} page */
    constructor(page) {
        this.page = page;
        page.on("pageerror", (error) => this.#errors.push(String(error)));
        page.on("console", (message) => {
            if (message.type() === "error") this.#errors.push(message.text());
        });
    }

    /**
     * @param {import("puppeteer-core").BrowserContext} profile
     * @param {import("puppeteer-core").Viewport} viewport
     */
    static async open(profile, viewport = phone) {
        const page = await profile.newPage();
        await page.setViewport(viewport);
        await page.evaluateOnNewDocument(logPolicyBreaches);
        return new PuppeteerTab(page);
    }

    async errors() {
        return this.#errors;
    }

    /** @param {string} url */
    async goTo(url) {
        await this.page.goto(url);
    }

    async reload() {
        await this.page.reload();
    }

    /** @type {Tab["evaluate"]} */
    evaluate(script, ...values) {
        return /** @type {any} */ (this.page).evaluate(script, ...values);
    }

    /** @param {import("./driver.js").Point[]} places */
    async stroke([first, ...others]) {
        const finger = await this.page.touchscreen.touchStart(first.x, first.y);
        for (const { x, y } of others) await finger.move(x, y);
        await finger.end();
    }

    /** @param {import("./driver.js").Key} key */
    press(key) {
        return this.page.keyboard.press(key);
    }

    /** With its profile. */
    close() {
        return this.page.browserContext().close();
    }
}

/** Firefox keeps its own reports of them from a driver. */
function logPolicyBreaches() {
    addEventListener("securitypolicyviolation", ({ blockedURI }) =>
        console.error(`Content Security Policy: ${blockedURI}`),
    );
}
