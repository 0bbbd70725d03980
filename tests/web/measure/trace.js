// What the page's main thread does, from Chromium's trace.

/** @typedef {{start: number, elapsed: number, cpu: number}} Span In milliseconds. */
/**
 * @typedef {{name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number}} Event
 */

const categories = ["-*", "devtools.timeline", "disabled-by-default-devtools.timeline"];

/**
 * @param {import("puppeteer-core").Page} page
 * @param {() => Promise<unknown>} action It must bring about a frame.
 * @returns {Promise<{tasks: Span[], frames: Span[]}>} The frames are animation-frame callbacks.
 */
export async function trace(page, action) {
    await page.tracing.start({ categories });
    await action();
    /** @type {Event[]} */
    const events = JSON.parse(new TextDecoder().decode(await page.tracing.stop())).traceEvents;
    const frame = events.find(({ name }) => name === "FireAnimationFrame");
    if (!frame) throw new Error("The trace holds no frame.");
    const own = events.filter(({ pid, tid }) => pid === frame.pid && tid === frame.tid);
    return { tasks: spansNamed("RunTask", own), frames: spansNamed("FireAnimationFrame", own) };
}

/**
 * @param {string} name
 * @param {Event[]} events
 */
function spansNamed(name, events) {
    return events
        .filter((event) => event.name === name)
        .map(({ ts, dur = 0, tdur = 0 }) => ({
            start: ts / 1000,
            elapsed: dur / 1000,
            cpu: tdur / 1000,
        }))
        .sort((a, b) => a.start - b.start);
}
