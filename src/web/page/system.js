// Tells the game of its display, of the player's preferences, and of whether the tab is in use.

import { canvas, safeArea } from "./elements.js";

/** @typedef {import("./loop.js").Loop} Loop */

/** @returns {import("./gemline.js").Display} */
function display() {
    const ratio = devicePixelRatio;
    const { width, height } = canvas.getBoundingClientRect();
    const style = getComputedStyle(safeArea);
    const inset = (/** @type {string} */ length) => Math.round(parseFloat(length) * ratio);
    return {
        width: Math.max(Math.round(width * ratio), 1),
        height: Math.max(Math.round(height * ratio), 1),
        ratio,
        left: inset(style.paddingLeft),
        top: inset(style.paddingTop),
        right: inset(style.paddingRight),
        bottom: inset(style.paddingBottom),
    };
}

/** @param {Loop} loop */
function followDisplay(loop) {
    const report = () => loop.send((game) => game.show(display()));
    // A window that moves to another monitor may change its ratio and nothing else.
    const followRatio = () => {
        const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
        query.addEventListener("change", followRatio, { once: true });
        report();
    };
    followRatio();
    const sizes = new ResizeObserver(report);
    sizes.observe(canvas);
    sizes.observe(safeArea);
    screen.orientation?.addEventListener("change", report);
}

/** @param {Loop} loop */
function followPreferences(loop) {
    const motion = matchMedia("(prefers-reduced-motion: reduce)");
    const report = () =>
        loop.send((game) => game.followSystem(navigator.languages, motion.matches));
    motion.addEventListener("change", report);
    addEventListener("languagechange", report);
    report();
}

/** @param {Loop} loop */
function followFocus(loop) {
    const report = (/** @type {boolean} */ hasFocus) =>
        loop.send((game) => game.setFocus(hasFocus));
    addEventListener("focus", () => report(true));
    addEventListener("blur", () => report(false));
    document.addEventListener("visibilitychange", () => report(!document.hidden));
}

/** @param {Loop} loop */
export function followSystem(loop) {
    followDisplay(loop);
    followPreferences(loop);
    followFocus(loop);
}
