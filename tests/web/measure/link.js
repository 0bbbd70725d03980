// A slow connection to a test's host, which notes when each byte has come through. Unlike the
// browser's own throttling, it holds back the service worker too.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {import("node:net").Socket} Socket */

const bytesAMillisecond = 10e6 / 8 / 1000;
const roundTripMilliseconds = 20;
const packetBytes = 3000;
/** Time that a late timer has lost is made up for, to this much. */
const slackMilliseconds = 3;

export class Link {
    #host;
    #freeAt = 0;
    /** @type {{time: number, bytes: number}[]} */
    #packets = [];
    #server = createServer({ noDelay: true }, (browser) => this.#relay(browser));

    /** @param {string} url */
    constructor(url) {
        this.#host = new URL(url);
    }

    /** @param {string} url */
    static async to(url) {
        const link = new Link(url);
        await once(link.#server.listen(0, "127.0.0.1"), "listening");
        return link;
    }

    get url() {
        const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
        return `http://127.0.0.1:${port}${this.#host.pathname}`;
    }

    /**
     * Headers included.
     * @param {number} time As Date.now().
     */
    bytesBy(time) {
        const arrived = this.#packets.filter((packet) => packet.time <= time);
        return arrived.reduce((sum, packet) => sum + packet.bytes, 0);
    }

    close() {
        this.#server.close();
    }

    /** @param {Socket} browser */
    async #relay(browser) {
        const host = connect(Number(this.#host.port), this.#host.hostname);
        browser.on("data", (data) => setTimeout(() => host.write(data), roundTripMilliseconds));
        browser.on("error", () => {}).on("close", () => host.destroy());
        try {
            for await (const data of host) await this.#send(data, browser);
        } catch {
            // One end has gone, as it does when a tab closes.
        }
        browser.end();
    }

    /**
     * Connections take turns, a packet at a time.
     * @param {Buffer} data
     * @param {Socket} browser
     */
    async #send(data, browser) {
        for (let at = 0; at < data.length && browser.writable; at += packetBytes) {
            const packet = data.subarray(at, at + packetBytes);
            const start = Math.max(this.#freeAt, performance.now() - slackMilliseconds);
            this.#freeAt = start + packet.length / bytesAMillisecond;
            await sleep(Math.max(this.#freeAt - performance.now(), 0));
            browser.write(packet);
            this.#packets.push({ time: Date.now(), bytes: packet.length });
        }
    }
}
