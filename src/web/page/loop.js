// Passes time on to the game, and draws it only when its picture has changed.

/** @typedef {import("./gemline.js").Game} Game */

/** Pointers and ambient frames leave gaps, through which the loop keeps to the display's pace. */
const lingerMilliseconds = 100;
/** A still picture may yet be waiting for a timer, such as a rival's. */
const pollMilliseconds = 50;
/** What changes by itself, such as a score that counts up, is not worth telling of more often. */
const changeMilliseconds = 250;

export class Loop {
    /** @type {(game: Game) => void} After each step. */
    onStep = () => {};
    /** @type {(game: Game) => void} After a picture that may have other words or controls. */
    onChange = () => {};

    #game;
    #lastStep = performance.now();
    #lastDrawn = 0;
    #changeDue = 0;
    #isChanged = false;
    #isStale = true;
    #hasCrashed = false;
    #isFrameDue = false;
    #timer = 0;
    /** Unlike a timer's, its messages come at once, yet each waits for any frame that is due. */
    #workChannel = new MessageChannel();
    #isWorking = false;

    /** @param {Game} game */
    constructor(game) {
        this.#game = game;
        this.#workChannel.port1.onmessage = () => this.guarded(() => this.#work());
        document.addEventListener("visibilitychange", () => this.redraw());
    }

    /**
     * Time passes before input arrives, so that what the input starts begins at its beginning.
     * @param {(game: Game) => void} input
     * @param {boolean} isNews Whether a screen reader should hear of its effects at once.
     */
    send(input, isNews = true) {
        if (isNews) this.#changeDue = 0;
        this.guarded(() => {
            this.#advance(performance.now());
            input(this.#game);
        });
        this.#isStale = true;
        this.poll();
    }

    redraw() {
        this.#isStale = true;
        this.poll();
    }

    /** A step between frames. A hidden tab has only these, and only when something calls. */
    poll() {
        this.guarded(() => {
            this.#advance(performance.now());
            this.#finishStep();
        });
    }

    /**
     * After an exception the game's memory cannot be trusted, and must not be saved from.
     * @param {() => void} action
     */
    guarded(action) {
        if (this.#hasCrashed) return;
        try {
            action();
        } catch (error) {
            this.#hasCrashed = true;
            window.showTrouble("crash");
            throw error;
        }
    }

    /** @param {number} now */
    #drawFrame(now) {
        this.#isFrameDue = false;
        this.#advance(now);
        if (this.#isStale) {
            this.#game.draw();
            this.#isStale = false;
            this.#isChanged = true;
            this.#lastDrawn = performance.now();
        }
        this.#finishStep();
    }

    /** @param {number} now A frame's may be a little before the last input's. */
    #advance(now) {
        const seconds = Math.max(now - this.#lastStep, 0) / 1000;
        this.#lastStep = Math.max(now, this.#lastStep);
        if (this.#game.advance(seconds)) this.#isStale = true;
    }

    #finishStep() {
        const isShown = this.#isChanged && !this.#isStale && this.#game.isLoaded();
        if (isShown && performance.now() >= this.#changeDue) {
            this.#isChanged = false;
            this.#changeDue = performance.now() + changeMilliseconds;
            this.onChange(this.#game);
        }
        this.onStep(this.#game);
        this.#scheduleStep();
    }

    #scheduleStep() {
        clearTimeout(this.#timer);
        if (document.hidden) return;
        this.#scheduleWork();
        if (this.#isStale || performance.now() - this.#lastDrawn < lingerMilliseconds)
            this.#scheduleFrame();
        else this.#timer = setTimeout(() => this.poll(), pollMilliseconds);
    }

    #scheduleFrame() {
        if (this.#isFrameDue) return;
        this.#isFrameDue = true;
        requestAnimationFrame((now) => this.guarded(() => this.#drawFrame(now)));
    }

    #scheduleWork() {
        if (this.#isWorking || document.hidden || !this.#game.hasWork()) return;
        this.#isWorking = true;
        this.#workChannel.port2.postMessage(null);
    }

    #work() {
        this.#isWorking = false;
        this.#game.work();
        if (this.#game.hasWork()) this.#scheduleWork();
        else this.poll();
    }
}
