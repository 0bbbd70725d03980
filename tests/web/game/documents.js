// The profile's documents, straight from the browser's database.

/** @typedef {import("../drivers/driver.js").Tab} Tab */

/**
 * @param {Tab} tab
 * @param {string} name
 * @returns {Promise<any>} Null if there is none.
 */
export async function readDocument(tab, name) {
    return JSON.parse(await tab.evaluate(access, name, null));
}

/**
 * Before the game starts.
 * @param {Tab} tab
 * @param {string} name
 * @param {object} content
 */
export async function writeDocument(tab, name, content) {
    await tab.evaluate(access, name, JSON.stringify(content));
    await tab.evaluate(access, "/revision", name);
}

/**
 * Runs in the page.
 * @param {string} name
 * @param {string | null} text To write first.
 * @returns {Promise<string>}
 */
function access(name, text) {
    return new Promise((resolve, reject) => {
        const opening = indexedDB.open("gemline", 1);
        opening.onerror = () => reject(opening.error);
        opening.onupgradeneeded = () =>
            opening.result.createObjectStore("documents", { keyPath: "name" });
        opening.onsuccess = () => {
            const mode = text === null ? "readonly" : "readwrite";
            const transaction = opening.result.transaction("documents", mode);
            const store = transaction.objectStore("documents");
            if (text !== null) store.put({ name, text, modified: Date.now() });
            const reading = store.get(name);
            transaction.oncomplete = () => resolve(reading.result?.text ?? "null");
            transaction.onabort = () => reject(transaction.error);
            opening.result.close();
        };
    });
}
