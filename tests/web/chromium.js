// Starts the machine's own Chromium: the one that CHROMIUM names, or else the first on the path.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

const flags = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** @param {import("puppeteer-core").LaunchOptions} options */
export function launchChromium({ args = [], ...options } = {}) {
    const executablePath = process.env.CHROMIUM ?? findChromium();
    return puppeteer.launch({ executablePath, args: [...flags, ...args], ...options });
}

function findChromium() {
    const folders = (process.env.PATH ?? "").split(delimiter);
    const found = ["chromium", "google-chrome"]
        .flatMap((name) => folders.map((folder) => join(folder, name)))
        .find(existsSync);
    if (!found) throw new Error("Put chromium on the path, or name it in CHROMIUM.");
    return found;
}
