type Trouble = "old" | "download" | "crash";

interface Window {
    /** start.js defines it. Null takes the sentence away. */
    showTrouble(trouble: Trouble | null): void;
}
