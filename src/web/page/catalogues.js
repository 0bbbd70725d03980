// Fetches a language's translations when the game first speaks it.

import { download } from "./downloads.js";

/** @type {Set<string>} */
const asked = new Set();

/**
 * @param {string} file Empty if none is missing.
 * @param {import("./loop.js").Loop} loop
 */
export async function fetchCatalogue(file, loop) {
    if (file === "" || asked.has(file)) return;
    asked.add(file);
    const bytes = await (await download(`catalogues/${file}`)).arrayBuffer();
    loop.send((game) => game.addCatalogue(file, bytes));
}
