// Starts the machine's own Chromium: the one that CHROMIUM names, or else the first on the path.

import puppeteer from "puppeteer-core";
import { findProgram } from "./programs.js";

const flags = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** @param {import("puppeteer-core").LaunchOptions} options */
export function launchChromium({ args = [], ...options } = {}) {
    const executablePath = findProgram("CHROMIUM", ["chromium", "google-chrome"]);
    return puppeteer.launch({ executablePath, args: [...flags, ...args], ...options });
}
