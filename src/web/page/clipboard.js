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

    /** @param {import("./gemline.js").Callback} receive */
    async read(receive) {
        const ask = async () => navigator.clipboard.readText();
        const text = await ask().catch(() => "");
        this.enter(() => receive.run(text));
        receive.delete();
    }
}
