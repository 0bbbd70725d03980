// The browser's file picker, files dropped on the page, and downloads.

const linkMilliseconds = 60_000;

export class FileDialogs {
    /** @type {(file: File) => void} One was picked, or dropped on the page. */
    onFile = () => {};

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

    pick() {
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
    save(name, text) {
        const link = document.createElement("a");
        link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
        link.download = name;
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), linkMilliseconds);
    }

    /** @param {FileList | null} files */
    #take(files) {
        this.#isPicking = false;
        if (files?.length) this.onFile(files[0]);
    }
}
