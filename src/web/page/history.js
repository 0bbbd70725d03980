// Keeps one entry in the browser's history for each screen above the title, so that Back goes back
// a screen, and from the title leaves the site.

/** If the browser ignores a request to go back, it is not waited for any longer than this. */
const patienceMilliseconds = 1000;

/** @returns {number} */
function depthOfEntry() {
    return history.state?.depth ?? 0;
}

export class BackButton {
    #depth = depthOfEntry();
    #busyUntil = 0;

    /** @param {import("./loop.js").Loop} loop */
    constructor(loop) {
        addEventListener("popstate", () => {
            const steps = this.isBusy() ? 0 : this.#depth - depthOfEntry();
            this.#depth = depthOfEntry();
            this.#busyUntil = 0;
            loop.send((game) => {
                for (let step = 0; step < steps; ++step) game.goBack();
            });
        });
    }

    /** Whether it has asked the browser to go back, and that has not happened yet. */
    isBusy() {
        return performance.now() < this.#busyUntil;
    }

    /** @param {number} depth The game's. */
    follow(depth) {
        if (this.isBusy()) return;
        while (this.#depth < depth) history.pushState({ depth: ++this.#depth }, "");
        if (this.#depth === depth) return;
        this.#busyUntil = performance.now() + patienceMilliseconds;
        history.go(depth - this.#depth);
        this.#depth = depth;
    }
}
