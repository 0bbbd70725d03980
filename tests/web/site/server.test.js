import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Server } from "../server.js";

const folder = fileURLToPath(new URL(".", import.meta.url));
const name = "server.test.js";

/** @param {import("node:test").TestContext} t */
async function serve(t) {
    const server = await Server.start(folder);
    t.after(() => server.close());
    return server;
}

test("text is gzipped, and logged as sent", async (t) => {
    const server = await serve(t);
    const { size } = await (await fetch(server.url + name)).blob();
    assert.equal(size, statSync(join(folder, name)).size);
    assert.equal(server.log[0].path, name);
    assert.ok(server.bytesSent > 0 && server.bytesSent < size);
});

test("nothing is served outside the site's path", async (t) => {
    const server = await serve(t);
    assert.equal((await fetch(new URL(`/${name}`, server.url))).status, 404);
});

test("a fault happens as often as it was asked for", async (t) => {
    const server = await serve(t);
    server.fail(/test/, "error", 1);
    assert.equal((await fetch(server.url + name)).status, 503);
    assert.equal((await fetch(server.url + name)).status, 200);
});

test("a host that is down answers nothing", async (t) => {
    const server = await serve(t);
    server.isDown = true;
    await assert.rejects(fetch(server.url + name));
});
