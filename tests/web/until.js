import { setTimeout as sleep } from "node:timers/promises";

const patienceMs = 30_000;

/**
 * Asks until the answer is true. An error counts as no, since a page may be reloading.
 * @param {() => unknown} condition
 */
export async function until(condition) {
    const deadline = Date.now() + patienceMs;
    let cause;
    while (Date.now() < deadline) {
        try {
            if (await condition()) return;
        } catch (error) {
            cause = error;
        }
        await sleep(50);
    }
    throw new Error(`Gave up waiting for ${condition}`, { cause });
}
