import { setTimeout as sleep } from "node:timers/promises";

const patienceMs = 60_000;

/**
 * Asks until there is an answer. An error counts as none, since a page may be reloading.
 * @template Answer
 * @param {() => Answer | Promise<Answer>} condition
 * @param {string} what For the message, if it never comes.
 * @returns {Promise<NonNullable<Answer>>}
 */
export async function until(condition, what = String(condition)) {
    const deadline = Date.now() + patienceMs;
    let cause;
    while (Date.now() < deadline) {
        try {
            const answer = await condition();
            if (answer) return answer;
        } catch (error) {
            cause = error;
        }
        await sleep(50);
    }
    throw new Error(`Gave up waiting for ${what}`, { cause });
}
