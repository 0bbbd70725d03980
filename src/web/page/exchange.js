// What passes between the game and other programs: files and the clipboard.

const linkMilliseconds = 60_000;

export class Exchange {
    /** @type {(file: File) => void} One was picked, or dropped on the page. */
    onFile = () => {};
    onPasted = () => {};

    #picker = document.createElement("input");
    #isPicking = false;

    constructor() {
        this.#picker.type = "file";
        this.#picker.addEventListener("change", () => this.#take(this.#picker.files));
        this.#picker.addEventListener("cancel", () => this.#take(null));
        addEventListener("dragover", (event) => event.preventDefault());
        addEventListener("drop", (event) => {
            if (!event.dataTransfer?.files.length) return;
            event.preventDefault();
            this.#take(event.dataTransfer.files);
        });
    }

    pickFile() {
        this.#isPicking = true;
        this.#picker.value = ""; // Or the same file again would be no change.
        this.#picker.click();
    }

    isPicking() {
        return this.#isPicking;
    }

    /**
     * @param {string} name
     * @param {string} text
     */
    saveFile(name, text) {
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
        link.download = name;
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), linkMilliseconds);
    }

    /**
     * Where the clipboard is withheld, as on a plain http site, the player can still copy it.
     * @param {string} text
     */
    async copy(text) {
        try {
            await navigator.clipboard.writeText(text);
        } catch {
            prompt("Gemline", text);
        }
    }

    /** @param {import("./gemline.js").Callback} receive */
    async paste(receive) {
        const read = async () => navigator.clipboard.readText();
        receive.run(await read().catch(() => ""));
        receive.delete();
        this.onPasted();
    }

    /** @param {FileList | null} files */
    #take(files) {
        this.#isPicking = false;
        if (files?.length) this.onFile(files[0]);
    }
}
