/**
 * @param {number[]} values
 * @param {number} percent
 */
export function percentile(values, percent) {
    if (values.length === 0) throw new Error("Nothing was measured.");
    const sorted = [...values].sort((a, b) => a - b);
    return sorted[Math.floor(((sorted.length - 1) * percent) / 100)];
}

/** @param {number[]} milliseconds */
export function spreadOf(milliseconds) {
    const [median, high] = [50, 95].map((percent) => percentile(milliseconds, percent).toFixed(1));
    return `median ${median} ms, 95th percentile ${high} ms`;
}

/**
 * @param {string} what
 * @param {string} figure
 * @param {string} [target]
 */
export function report(what, figure, target) {
    console.log(`${what}: ${figure}${target ? ` (target: ${target})` : ""}`);
}
