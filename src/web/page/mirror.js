// The screen's texts and controls as real elements, for a screen reader, the Tab key and a phone's
// keyboard. All words go in as text.

import { mirror, news } from "./elements.js";
import { isForAnInputMethod } from "./input.js";

/** @typedef {import("./gemline.js").AccessibleItem} Item */

/** Before the latest, which a screen reader may still be reading out. */
const newsKept = 12;

/** @type {Record<Item["role"], {tag: string, role?: string}>} */
const kinds = {
    text: { tag: "p" },
    button: { tag: "button" },
    field: { tag: "input" },
    slider: { tag: "div", role: "slider" },
    stepper: { tag: "div", role: "spinbutton" },
    // It tells a screen reader to let the arrows through.
    board: { tag: "div", role: "application" },
};

/**
 * @param {HTMLElement} element
 * @param {Record<string, string | boolean | undefined>} attributes
 */
function setAttributes(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) {
        if (value === undefined) element.removeAttribute(name);
        else element.setAttribute(name, String(value));
    }
}

/**
 * @param {HTMLElement} element
 * @param {Item} item
 */
function fillIn(element, item) {
    const holdsWords = item.role === "text" || item.role === "button";
    if (holdsWords && element.textContent !== item.words) element.textContent = item.words;
    if (item.role === "text") return;
    setAttributes(element, {
        "aria-label": holdsWords ? undefined : item.words,
        "aria-pressed": item.isOn,
        "aria-disabled": !item.isEnabled || undefined,
        "aria-valuenow": item.role === "slider" ? item.value : undefined,
        "aria-valuetext": item.role === "stepper" ? item.value : undefined,
        tabindex: item.isEnabled ? "0" : "-1",
    });
}

/**
 * @param {HTMLElement} element
 * @param {Item["rect"]} rect
 */
function place(element, rect) {
    const [left, top, width, height] = rect.map((units) => `calc(${units} * var(--unit))`);
    Object.assign(element.style, { left, top, width, height });
}

export class Mirror {
    #loop;
    /** @type {Map<string, {element: HTMLElement, shown: string}>} */
    #entries = new Map();
    /** The id of the control that the game's focus is on. */
    #focus = "";
    #isComposing = false;

    /** @param {import("./loop.js").Loop} loop */
    constructor(loop) {
        this.#loop = loop;
    }

    /** @param {import("./gemline.js").Narration} narration */
    show({ items, news: sentences, scale, language, usesKeyboard }) {
        const tag = language.replace("_", "-");
        if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
        mirror.style.setProperty("--unit", `${scale / devicePixelRatio}px`);
        const elements = this.#elementsFor(items);
        // One that is moved loses the focus, so only those out of place are.
        elements.forEach((element, index) => {
            if (mirror.children[index] !== element)
                mirror.insertBefore(element, mirror.children[index] ?? null);
        });
        const focused = items.findIndex((item) => item.hasFocus);
        if (focused >= 0) this.#followFocus(items[focused], elements[focused], usesKeyboard);
        for (const sentence of sentences)
            news.appendChild(document.createElement("p")).textContent = sentence;
        while (sentences.length > 0 && news.children.length > sentences.length + newsKept)
            news.children[0].remove();
    }

    /**
     * Each control keeps its element for as long as it lasts.
     * @param {Item[]} items
     */
    #elementsFor(items) {
        const old = this.#entries;
        this.#entries = new Map();
        let texts = 0;
        const elements = items.map((item) => {
            const key = `${item.role} ${item.id || texts++}`;
            const entry = old.get(key) ?? { element: this.#create(item), shown: "" };
            old.delete(key);
            this.#entries.set(key, entry);
            this.#update(entry, item);
            return entry.element;
        });
        for (const { element } of old.values()) element.remove();
        return elements;
    }

    /**
     * @param {{element: HTMLElement, shown: string}} entry
     * @param {Item} item
     */
    #update(entry, item) {
        const { element } = entry;
        // The game may have refused what was typed.
        if (
            element instanceof HTMLInputElement &&
            element.value !== item.value &&
            !this.#isComposing
        )
            element.value = item.value;
        const shown = JSON.stringify(item);
        if (shown === entry.shown) return;
        entry.shown = shown;
        fillIn(element, item);
        place(element, item.rect);
    }

    /**
     * A field takes the focus unasked only from a keyboard, or a phone would bring up its own.
     * @param {Item} item
     * @param {HTMLElement} element
     * @param {boolean} usesKeyboard
     */
    #followFocus(item, element, usesKeyboard) {
        this.#focus = item.id;
        if (document.activeElement === element || !document.hasFocus()) return;
        if (item.role !== "field" || usesKeyboard) element.focus({ preventScroll: true });
    }

    /** @param {Item} item */
    #create({ role, id }) {
        const element = document.createElement(kinds[role].tag);
        if (role === "text") return element;
        setAttributes(element, { role: kinds[role].role, "data-id": id });
        element.addEventListener("focus", () => {
            if (id !== this.#focus) this.#request("focus", id);
        });
        if (element instanceof HTMLInputElement) this.#listenToField(element, id);
        else element.addEventListener("click", () => this.#request("press", id));
        return element;
    }

    /**
     * A phone's keyboard composes whole words, so the game hears of those that are not finished too.
     * @param {HTMLInputElement} field
     * @param {string} id
     */
    #listenToField(field, id) {
        setAttributes(field, { autocomplete: "off", spellcheck: false, enterkeyhint: "done" });
        const edit = () => this.#request("edit", id, field.value);
        field.addEventListener("input", edit);
        field.addEventListener("compositionstart", () => (this.#isComposing = true));
        field.addEventListener("compositionend", () => {
            this.#isComposing = false;
            edit();
        });
        field.addEventListener("keydown", (event) => {
            if (event.key !== "Enter" || isForAnInputMethod(event)) return;
            this.#loop.send((game) => game.pressKey("Tab", false, false, false));
        });
    }

    /**
     * @param {"focus" | "press" | "edit"} kind
     * @param {string} id
     */
    #request(kind, id, text = "") {
        this.#loop.send((game) => game.request(kind, id, text));
    }
}
