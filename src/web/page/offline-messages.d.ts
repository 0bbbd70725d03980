// What offline.js tells service-worker.js. The two may be of different releases, so a message
// that has once been published keeps its meaning.

export type ToWorker =
    /** Either may ask the other, and hears the name of its code's folder on the port it sends. */
    | { type: "which-release" }
    | { type: "keep"; urls: string[] }
    | { type: "keep-everything" }
    | { type: "drop-stale" }
    | { type: "take-over" };
