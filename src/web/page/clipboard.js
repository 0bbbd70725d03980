export class Clipboard {
    /** @type {(call: () => void) => void} It makes the calls into the game. */
    enter = (call) => call();

    /**
     * Where the clipboard is withheld, as on a plain http site, the player can still copy it.
     * @param {string} text
     */
    async write(text) {
        try {
            await navigator.clipboard.writeText(text);
        } catch {
            // Later, since the game is still in the midst of the press.
            setTimeout(() => prompt("Gemline", text));
        }
    }

    /** A computer may have one too, but there the clipboard is the shorter way. */
    hasShareSheet() {
        return "share" in navigator && matchMedia("(pointer: coarse)").matches;
    }

    /**
     * @param {string} url
     * @param {string} text
     * @param {import("./gemline.js").Callback} sent It is not run if the player thinks better of it.
     */
    async share(url, text, sent) {
        let isSent = true;
        try {
            await navigator.share({ url, text });
        } catch (error) {
            isSent = !(error instanceof DOMException && error.name === "AbortError");
            if (isSent) setTimeout(() => prompt("Gemline", url));
        }
        if (isSent) this.enter(() => sent.run(""));
        sent.delete();
    }

    /** @param {import("./gemline.js").Callback} receive */
    async read(receive) {
        const ask = async () => navigator.clipboard.readText();
        // Where the clipboard is withheld, the player can still paste into the browser's own box.
        const text = await ask().catch(() => prompt("Gemline") ?? "");
        this.enter(() => receive.run(text));
        receive.delete();
    }
}
