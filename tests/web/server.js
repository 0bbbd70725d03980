// A static host for tests and measurements, on this machine only, that can be told to misbehave.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import { gzipSync } from "node:zlib";

/** @typedef {{path: string, status: number, bytes: number}} Logged `bytes` is the body as sent. */
/** @typedef {{status: number, type: string, body: Buffer}} Answer */
/**
 * "error" is a 503, "error-page" a 200 with HTML, "short" a well-formed half of the file, "cut" a
 * connection lost halfway, and "untyped" the whole file with no useful content type.
 * @typedef {"error" | "error-page" | "short" | "cut" | "untyped"} Fault
 */

/** @type {Record<string, string>} */
const types = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mp3": "audio/mpeg",
    ".png": "image/png",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
};
const unknownType = "application/octet-stream";
const blankPath = "/blank.html";
const blankPage = '<!doctype html><link rel="icon" href="data:,"><title>Blank</title>';
/** @type {Map<string, Buffer>} */
const gzippedByTag = new Map();

export class Server {
    /** What is served. Set it to publish another release. */
    folder;
    /** While true, every connection is dropped unanswered. */
    isDown = false;
    /** @type {Logged[]} Paths are relative to the site's root, if they are under it. */
    log = [];

    #base;
    /** @type {{pattern: RegExp, fault: Fault, times: number}[]} */
    #faults = [];
    #http = createServer((request, response) => this.#respond(request, response));

    /**
     * @param {string} folder
     * @param {string} base
     */
    constructor(folder, base) {
        this.folder = folder;
        this.#base = base;
    }

    /**
     * @param {string} folder
     * @param {string} base The site's path on the host, with a slash at each end.
     */
    static async start(folder, base = "/some/folder/") {
        const server = new Server(folder, base);
        await once(server.#http.listen(0, "127.0.0.1"), "listening");
        return server;
    }

    get url() {
        const { port } = /** @type {import("node:net").AddressInfo} */ (this.#http.address());
        return `http://127.0.0.1:${port}${this.#base}`;
    }

    /** An empty page outside the site, which shares its storage. It is not logged. */
    get blankUrl() {
        return new URL(blankPath, this.url).href;
    }

    get bytesSent() {
        return this.log.reduce((sum, entry) => sum + entry.bytes, 0);
    }

    /** @param {RegExp} pattern */
    requestsFor(pattern) {
        return this.log.filter((entry) => pattern.test(entry.path));
    }

    /**
     * @param {RegExp} pattern
     * @param {Fault} fault
     * @param {number} times
     */
    fail(pattern, fault = "error", times = Infinity) {
        this.#faults.push({ pattern, fault, times });
    }

    mend() {
        this.#faults = [];
    }

    async close() {
        this.#http.close();
        this.#http.closeAllConnections();
        await once(this.#http, "close");
    }

    /**
     * @param {import("node:http").IncomingMessage} request
     * @param {import("node:http").ServerResponse} response
     */
    async #respond(request, response) {
        if (this.isDown) return void response.destroy();
        const address = posix.normalize((request.url ?? "/").split("?")[0]);
        if (address === blankPath)
            return void response.setHeader("Content-Type", types[".html"]).end(blankPage);
        const isInSite = address.startsWith(this.#base);
        const path = isInSite ? address.slice(this.#base.length) || "index.html" : address;
        const fault = this.#takeFault(path);
        const answer = spoil(isInSite ? await read(join(this.folder, path)) : notFound(), fault);
        if (!fault && request.headers["if-none-match"] === tagOf(answer.body)) {
            response.writeHead(304).end();
            return void this.log.push({ path, status: 304, bytes: 0 });
        }
        const mayGzip = /\bgzip\b/.test(String(request.headers["accept-encoding"]));
        const bytes = send(response, answer, { mayGzip, isCut: fault === "cut" });
        this.log.push({ path, status: answer.status, bytes });
    }

    /** @param {string} path */
    #takeFault(path) {
        const rule = this.#faults.find(({ pattern, times }) => times > 0 && pattern.test(path));
        if (rule) rule.times -= 1;
        return rule?.fault;
    }
}

/**
 * @param {string} file
 * @returns {Promise<Answer>}
 */
function read(file) {
    const type = types[extname(file)] ?? unknownType;
    return readFile(file).then((body) => ({ status: 200, type, body }), notFound);
}

function notFound() {
    return errorPage(404);
}

/** @param {number} status */
function errorPage(status) {
    return { status, type: types[".html"], body: Buffer.from("<!doctype html><h1>Sorry</h1>") };
}

/**
 * @param {Answer} answer
 * @param {Fault | undefined} fault
 * @returns {Answer}
 */
function spoil(answer, fault) {
    switch (fault) {
        case "error":
            return errorPage(503);
        case "error-page":
            return errorPage(200);
        case "short":
            return { ...answer, body: firstHalf(answer.body) };
        case "untyped":
            return { ...answer, type: unknownType };
        default:
            return answer;
    }
}

/**
 * @param {import("node:http").ServerResponse} response
 * @param {Answer} answer
 * @param {{mayGzip: boolean, isCut: boolean}} how
 * @returns {number} The bytes sent.
 */
function send(response, { status, type, body }, { mayGzip, isCut }) {
    const isGzipped = mayGzip && /^text\/|json|wasm/.test(type);
    const whole = isGzipped ? gzipped(body) : body;
    response.writeHead(status, {
        "Content-Type": type,
        "Content-Length": whole.length,
        ETag: tagOf(body),
        ...(isGzipped && { "Content-Encoding": "gzip" }),
    });
    const sent = isCut ? firstHalf(whole) : whole;
    if (isCut) response.write(sent, () => response.destroy());
    else response.end(sent);
    return sent.length;
}

/** @param {Buffer} bytes */
function tagOf(bytes) {
    return `"${createHash("sha1").update(bytes).digest("hex")}"`;
}

/**
 * Once for each content, or a measurement would count the time that it takes.
 * @param {Buffer} bytes
 */
function gzipped(bytes) {
    const tag = tagOf(bytes);
    const packed = gzippedByTag.get(tag) ?? gzipSync(bytes);
    gzippedByTag.set(tag, packed);
    return packed;
}

/** @param {Buffer} bytes */
function firstHalf(bytes) {
    return bytes.subarray(0, bytes.length >> 1);
}
