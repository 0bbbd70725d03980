// Passes on the pointer, the wheel and those keys that are not the browser's.

import { canvas } from "./elements.js";

/** @typedef {import("./loop.js").Loop} Loop */

/** @type {Record<string, string | undefined>} Those that ui::Key names otherwise. */
const keyNames = {
    ArrowUp: "Up",
    ArrowDown: "Down",
    ArrowLeft: "Left",
    ArrowRight: "Right",
    " ": "Space",
    Escape: "Esc",
    PageUp: "PgUp",
    PageDown: "PgDn",
};
/** All others are for a field's text. */
const keysOutOfFields = ["Escape", "ArrowUp", "ArrowDown"];
/** By a wheel event's deltaMode: pixels, lines and pages. */
const linesAWheelUnit = [1 / 48, 1 / 3, 10];

/**
 * A letter of another alphabet counts as the Latin one on the same key.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
    if (key.length > 1 || key === " ") return keyNames[key] ?? key;
    return key > "~" ? code.replace("Key", "") : key.toUpperCase();
}

/**
 * Safari marks the key that ends a composition by its code alone.
 * @param {KeyboardEvent} event
 */
export function isForAnInputMethod(event) {
    return event.isComposing || event.keyCode === 229;
}

/**
 * Tab moves through the mirror's controls, and on to the browser's.
 * @param {KeyboardEvent} event
 */
function isForTheBrowser(event) {
    if (event.altKey || isForAnInputMethod(event) || event.key === "Tab") return true;
    if (event.metaKey && nameOf(event) !== "Z") return true;
    return event.target instanceof HTMLInputElement && !keysOutOfFields.includes(event.key);
}

/** @param {Loop} loop */
function passOnKeys(loop) {
    addEventListener("keydown", (event) => {
        if (!event.key || isForTheBrowser(event)) return; // Autofill sends some with no key.
        const control = event.ctrlKey || event.metaKey;
        loop.send((game) => {
            if (game.pressKey(nameOf(event), control, event.shiftKey, event.repeat))
                event.preventDefault();
        });
    });
}

/** @param {Loop} loop */
function passOnPointer(loop) {
    /** @type {number | undefined} Other fingers are ignored while this one is down. */
    let pressed;
    /**
     * @param {import("./gemline.js").PointerAction} action
     * @param {PointerEvent} event
     */
    const send = (action, { clientX, clientY, pointerType }) => {
        const [x, y] = [clientX * devicePixelRatio, clientY * devicePixelRatio];
        loop.send((game) => game.point(action, x, y, pointerType !== "mouse"), action !== "move");
    };
    /** @param {"release" | "leave"} action */
    const ending = (action) => (/** @type {PointerEvent} */ event) => {
        if (event.pointerId !== pressed) return;
        pressed = undefined;
        send(action, event);
    };
    canvas.addEventListener("pointerdown", (event) => {
        if (event.button !== 0 || !event.isPrimary) return;
        pressed = event.pointerId;
        canvas.setPointerCapture(pressed);
        if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
        send("press", event);
    });
    canvas.addEventListener("pointermove", (event) => {
        if (event.pointerId === pressed || event.pointerType === "mouse") send("move", event);
    });
    canvas.addEventListener("pointerup", ending("release"));
    canvas.addEventListener("pointercancel", ending("leave"));
    canvas.addEventListener("pointerleave", (event) => {
        if (event.pointerType === "mouse") send("leave", event);
    });
    // Or a long touch would bring up a menu or a magnifier, and a tap pass for a click as well.
    canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}

/** @param {Loop} loop */
function passOnWheel(loop) {
    const scroll = (/** @type {WheelEvent} */ event) => {
        if (event.ctrlKey) return; // The browser's zoom.
        const lines = event.deltaY * linesAWheelUnit[event.deltaMode];
        loop.send((game) => game.scroll(lines), false);
    };
    addEventListener("wheel", scroll, { passive: true });
}

/** @param {Loop} loop */
export function passOnInput(loop) {
    passOnKeys(loop);
    passOnPointer(loop);
    passOnWheel(loop);
}
