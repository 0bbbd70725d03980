// Tiny releases, made by scripts/site, whose page is only the real downloading and offline code.

import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The page fetches `first` before any worker exists. Of these, only `same` is in both releases. */
export const names = {
    first: "pictures/glyph_up.png",
    changed: "pictures/glyph_play.png",
    same: "pictures/glyph_map.png",
};

const root = fileURLToPath(new URL("../../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "gemline-site-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

const index = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'">
<link rel="icon" href="{{asset:icons/gemline-192.png}}">
<link rel="manifest" href="manifest.webmanifest">
{{preloads}}
<script type="module" src="{{code}}/main.js"></script>`;

const main = `import * as downloads from "./downloads.js";
import { version } from "./gemline.js";
import { keepOffline } from "./offline.js";
import { files } from "./release.js";
await downloads.download("${names.first}");
globalThis.stub = { ...downloads, ...keepOffline(), files, version };`;

/**
 * @param {"old" | "new"} version
 * @returns {string} The site's folder.
 */
export function makeRelease(version) {
    const folder = join(scratch, version);
    const [page, wasm, assets, site] = ["page", "wasm", "assets", "site"].map((name) =>
        join(folder, name),
    );
    write(page, pageFiles());
    write(wasm, {
        "gemline.js": `export const version = "${version}";`,
        "gemline.wasm": paddedWasm(),
    });
    write(assets, assetFiles(version));
    const script = join(root, "scripts/site");
    execFileSync("/usr/bin/python3", [
        "-B",
        script,
        wasm,
        site,
        "--page",
        page,
        "--assets",
        assets,
    ]);
    return site;
}

function pageFiles() {
    const real = ["downloads.js", "offline.js", "service-worker.js", "manifest.webmanifest"];
    return {
        ...Object.fromEntries(real.map((name) => [name, read(`src/web/page/${name}`)])),
        "index.html": index,
        "main.js": main,
        "start.js": "var sentences = /*{{sentences}}*/ {};",
    };
}

/** @param {"old" | "new"} version */
function assetFiles(version) {
    const isOld = version === "old";
    return {
        "svg/icon.svg": read("assets/svg/icon.svg"),
        [names.first]: read(`assets/${isOld ? names.first : "pictures/glyph_home.png"}`),
        [names.changed]: read(`assets/${isOld ? names.changed : "pictures/glyph_flag.png"}`),
        [names.same]: read(`assets/${names.same}`),
    };
}

/** An empty module with a nameless section of 2^18 bytes, so that it arrives in several chunks. */
function paddedWasm() {
    const header = Buffer.from([0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
    const sectionStart = Buffer.from([0, 0x80, 0x80, 0x10, 0]);
    return Buffer.concat([header, sectionStart, randomBytes(2 ** 18 - 1)]);
}

/** @param {string} path */
function read(path) {
    return readFileSync(join(root, path));
}

/**
 * @param {string} folder
 * @param {Record<string, string | Buffer>} files
 */
function write(folder, files) {
    for (const [name, contents] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), contents);
    }
}
