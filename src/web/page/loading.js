// What is fetched before it is asked for.

import { prefetch, streamWasm } from "./downloads.js";
import { progress } from "./elements.js";
import createProgram from "./gemline.js";
import { files } from "./release.js";

/** @typedef {import("./gemline.js").Page} Page */

const titleFonts = [
    "fonts/Manrope-Medium.ttf",
    "fonts/Manrope-Bold.ttf",
    "fonts/LeagueSpartan-Black.otf",
];
const titlePictures = ["pictures/logo.png", "pictures/card_row.jpg", "pictures/card_grid.jpg"];
/** Those without which a board would look broken. */
const boardPictures = /^(sprites\/|pictures\/(fixture|glyph|star|terrain|tray)_)/;

/**
 * @returns {Promise<import("./gemline.js").Program>}
 */
function loadProgram() {
    // It is nearly all that there is to wait for.
    const wasm = streamWasm((bytes) => {
        progress.value = bytes / files["gemline.wasm"].bytes;
    });
    return new Promise((resolve, reject) => {
        createProgram({
            instantiateWasm(imports, receive) {
                WebAssembly.instantiateStreaming(wasm, imports).then(
                    ({ instance }) => receive(instance),
                    reject,
                );
            },
        }).then(resolve, reject);
    });
}

/** @param {Page} page */
export async function loadForTitle(page) {
    const [program] = await Promise.all([
        loadProgram(),
        page.database.load(),
        ...titleFonts.map((name) => page.glyphs.load(name)),
        ...titlePictures.map((name) => page.pictures.load(name)),
    ]);
    return program;
}

/** @param {Page} page */
export function loadForPlay(page) {
    for (const name of Object.keys(files)) {
        if (boardPictures.test(name)) page.pictures.loadQuietly(name);
    }
}

/** So that a mode that has not been seen yet is playable offline too. */
export async function loadForOffline() {
    for (const name of Object.keys(files)) {
        if (name.startsWith("pictures/") && !boardPictures.test(name)) await prefetch(name);
    }
}
