// As much of a W3C WebDriver client as the tests need.

const patienceMs = 60_000;

/**
 * @param {"GET" | "POST" | "DELETE"} method
 * @param {string} url
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function command(method, url, body) {
    const signal = AbortSignal.timeout(patienceMs);
    const response = await fetch(url, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
}

/** @type {Record<string, string | undefined>} */
const keyCodes = {
    Enter: "\uE006",
    Escape: "\uE00C",
    End: "\uE010",
    ArrowLeft: "\uE012",
};

/** @param {import("./driver.js").Key} key */
export function keyActions(key) {
    const value = keyCodes[key] ?? key;
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return { actions: [{ type: "key", id: "keyboard", actions }] };
}

/**
 * @param {string} pointerType
 * @param {import("./driver.js").Point[]} places
 */
export function strokeActions(pointerType, places) {
    const [first, ...others] = places.map(({ x, y }) => ({
        type: "pointerMove",
        x: Math.round(x),
        y: Math.round(y),
    }));
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [first, down, ...others, up];
    return { actions: [{ type: "pointer", id: "pointer", parameters: { pointerType }, actions }] };
}
