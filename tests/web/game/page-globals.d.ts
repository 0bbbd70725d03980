/** What probe.js notes in the page. */
declare var probe: {
    frames: number;
    /** All that the live region has said. */
    news: string[];
    pointerTypes: string[];
};

/** Those that the page has made, where a test has asked for them to be noted. */
declare var audio: { contexts: AudioContext[]; loops: number };
