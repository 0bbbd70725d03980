// Passes on the codes that come by a link, by a paste or by a drop.

/** More than the game will search, so that it can say so. */
const longestText = 20_000;

export class Links {
    #loop;
    #holdsCode;

    /**
     * @param {import("./loop.js").Loop} loop
     * @param {(text: string) => boolean} holdsCode
     */
    constructor(loop, holdsCode) {
        this.#loop = loop;
        this.#holdsCode = holdsCode;
    }

    /** Call it once the title is up, so that nothing that the game says of a code is missed. */
    listen() {
        addEventListener("hashchange", () => this.#openAddress());
        addEventListener("paste", (event) => this.#openTransfer(event, event.clipboardData));
        addEventListener("drop", (event) => this.#openTransfer(event, event.dataTransfer));
        // Later, since the loop may be in the midst of a step.
        queueMicrotask(() => this.#openAddress());
    }

    /** A code leaves the address once it is taken, or each reload would open it again. */
    #openAddress() {
        const text = location.hash.slice(0, longestText);
        if (!this.#holdsCode(text)) return;
        history.replaceState(history.state, "", location.pathname + location.search);
        this.#loop.send((game) => game.openCode(text));
    }

    /**
     * A field keeps any text that is no code.
     * @param {Event} event
     * @param {DataTransfer | null} data
     */
    #openTransfer(event, data) {
        if (!data || data.files.length > 0) return;
        const whole = data.getData("text/plain") || data.getData("text/uri-list");
        const text = whole.slice(0, longestText);
        if (event.target instanceof HTMLInputElement && !this.#holdsCode(text)) return;
        event.preventDefault();
        this.#loop.send((game) => game.openCode(text));
    }
}
