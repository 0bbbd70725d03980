// Rasterises glyphs into atlases. The browser's fonts stand in for what the game's own lack, and
// for any of those that has not arrived yet.

import { download } from "./downloads.js";

const atlasSide = 1024;
const mostAtlases = 6;
/** Clear texels between glyphs, so that filtering takes in none of a neighbour. */
const spacing = 2;

/**
 * "fonts/Manrope-Bold.ttf" is "Manrope-Bold".
 * @param {string} font
 */
function familyOf(font) {
    return font.replace(/^.*\/|\.\w+$/g, "");
}

/** @param {string} font */
function weightOf(font) {
    return /Bold|Black/.test(font) ? "bold" : "normal";
}

export class Glyphs {
    /** A font has arrived, so all text must be measured again. */
    onArrival = () => {};

    #renderer;
    #pen;
    /** @type {Set<string>} */
    #fonts = new Set();
    /** @type {number[]} */
    #atlases = [];
    /** Where the next glyph goes, in a row of them. */
    #next = { x: 0, y: 0, rowHeight: 0 };

    /** @param {import("./renderer.js").Renderer} renderer */
    constructor(renderer) {
        this.#renderer = renderer;
        const scratch = document.createElement("canvas");
        scratch.width = scratch.height = atlasSide;
        this.#pen = /** @type {CanvasRenderingContext2D} */ (
            scratch.getContext("2d", { willReadFrequently: true })
        );
        this.#pen.fillStyle = this.#pen.strokeStyle = "white";
        this.#pen.lineJoin = "round";
    }

    /** @param {string} font */
    async load(font) {
        this.#fonts.add(font);
        const bytes = await (await download(font)).arrayBuffer();
        const face = new FontFace(familyOf(font), bytes, { weight: weightOf(font) });
        document.fonts.add(await face.load());
        this.onArrival();
    }

    /**
     * @param {string} text
     * @param {string} font
     * @param {number} size
     */
    advanceOf(text, font, size) {
        return this.#measure(text, font, size).width;
    }

    /**
     * @param {string} text
     * @param {string} font
     * @param {number} size
     * @param {number} outline
     */
    rasterise(text, font, size, outline) {
        const ink = this.#inkOf(text, font, size, outline);
        const pen = this.#pen;
        pen.clearRect(0, 0, ink.width, ink.height);
        pen.lineWidth = 2 * outline;
        if (outline > 0) pen.strokeText(text, -ink.left, -ink.top);
        pen.fillText(text, -ink.left, -ink.top);
        const place = this.#roomFor(ink.width, ink.height);
        const image = pen.getImageData(0, 0, ink.width, ink.height);
        this.#renderer.drawInto(place.texture, place.x, place.y, image);
        return { ...ink, ...place };
    }

    isCrowded() {
        return this.#atlases.length > mostAtlases;
    }

    clear() {
        for (const atlas of this.#atlases.splice(0)) this.#renderer.remove(atlas);
    }

    /**
     * It also takes up that font.
     * @param {string} text
     * @param {string} font
     * @param {number} size
     */
    #measure(text, font, size) {
        if (!this.#fonts.has(font)) this.load(font);
        this.#pen.font = `${weightOf(font)} ${size}px "${familyOf(font)}", sans-serif`;
        return this.#pen.measureText(text);
    }

    /**
     * On whole pixels, from its place on the baseline.
     * @param {string} text
     * @param {string} font
     * @param {number} size
     * @param {number} outline
     */
    #inkOf(text, font, size, outline) {
        const box = this.#measure(text, font, size);
        const reach = (/** @type {number} */ length) => Math.ceil(length + outline);
        const fitted = (/** @type {number} */ length) =>
            Math.max(1, Math.min(length, atlasSide - 2 * spacing));
        const left = -reach(box.actualBoundingBoxLeft);
        const top = -reach(box.actualBoundingBoxAscent);
        return {
            left,
            top,
            width: fitted(reach(box.actualBoundingBoxRight) - left),
            height: fitted(reach(box.actualBoundingBoxDescent) - top),
        };
    }

    /**
     * @param {number} width
     * @param {number} height
     */
    #roomFor(width, height) {
        let { x, y, rowHeight } = this.#next;
        if (x + width + spacing > atlasSide) [x, y, rowHeight] = [spacing, y + rowHeight, 0];
        if (y + height + spacing > atlasSide || this.#atlases.length === 0) {
            this.#atlases.push(this.#renderer.addAtlas(atlasSide));
            [x, y, rowHeight] = [spacing, spacing, 0];
        }
        rowHeight = Math.max(rowHeight, height + spacing);
        this.#next = { x: x + width + spacing, y, rowHeight };
        return { texture: this.#atlases[this.#atlases.length - 1], x, y };
    }
}
