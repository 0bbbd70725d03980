// The pictures of assets/ as textures. Each is fetched when it is first drawn, if not before.

import { download, prefetch } from "./downloads.js";

/** @typedef {{texture: number, width: number, height: number, lastUsed: number}} Picture */

const largeTexels = 500_000;
const keptMilliseconds = 5000;

export class Pictures {
    /** One that was asked for can be drawn now. */
    onArrival = () => {};

    #renderer;
    /** @type {Map<string, Promise<Blob | null>>} They are small, so all are kept. */
    #files = new Map();
    /** @type {Map<string, Picture>} */
    #loaded = new Map();
    /** @type {Set<string>} */
    #awaited = new Set();

    /** @param {import("./renderer.js").Renderer} renderer */
    constructor(renderer) {
        this.#renderer = renderer;
    }

    /**
     * Undefined until it has arrived.
     * @param {string} name
     */
    use(name) {
        const picture = this.#loaded.get(name);
        if (picture) picture.lastUsed = performance.now();
        else if (!this.#awaited.has(name)) this.load(name);
        return picture;
    }

    /** @param {string} name */
    async load(name) {
        this.#awaited.add(name);
        const file = (await this.#files.get(name)) ?? (await download(name));
        this.#files.set(name, Promise.resolve(file));
        await this.#decode(name, file);
        this.#awaited.delete(name);
        this.onArrival();
    }

    /**
     * For one that nothing waits for yet.
     * @param {string} name
     */
    async loadQuietly(name) {
        if (this.#files.has(name) || this.#awaited.has(name)) return;
        this.#files.set(name, prefetch(name));
        const file = await this.#files.get(name);
        if (file) await this.#decode(name, file);
    }

    /** After the renderer has lost its textures. */
    clear() {
        this.#loaded.clear();
    }

    /**
     * @param {string} name
     * @param {Blob} file
     */
    async #decode(name, file) {
        const bitmap = await createImageBitmap(file, { premultiplyAlpha: "premultiply" });
        if (!this.#loaded.has(name)) {
            const { width, height } = bitmap;
            if (width * height > largeTexels) this.#freeLargeOnes();
            const texture = this.#renderer.addPicture(bitmap);
            this.#loaded.set(name, { texture, width, height, lastUsed: performance.now() });
        }
        bitmap.close();
    }

    /** A painting takes 12 MB, of which a phone has few to spare. */
    #freeLargeOnes() {
        for (const [name, { texture, width, height, lastUsed }] of this.#loaded) {
            if (width * height <= largeTexels || performance.now() - lastUsed < keptMilliseconds)
                continue;
            this.#renderer.remove(texture);
            this.#loaded.delete(name);
        }
    }
}
