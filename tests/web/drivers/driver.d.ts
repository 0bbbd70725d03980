// What the tests that run in every browser ask of it.

export interface Point {
    x: number;
    y: number;
}

export type Key = "Enter" | "Escape" | "End" | "ArrowLeft" | "h" | "r";

export interface Tab {
    /** What stroke() is made with. */
    readonly pointerType: "touch" | "mouse";
    /** Console errors, uncaught exceptions and breaches of the content security policy. */
    errors(): Promise<string[]>;
    goTo(url: string): Promise<void>;
    reload(): Promise<void>;
    /** Runs it in the page. Its arguments and its result must be plain data. */
    evaluate<Arguments extends unknown[], Result>(
        script: (...values: Arguments) => Result,
        ...values: Arguments
    ): Promise<Awaited<Result>>;
    /** Down at the first place, through the others, and up. */
    stroke(places: Point[]): Promise<void>;
    press(key: Key): Promise<void>;
    close(): Promise<void>;
}

export interface Driver {
    /** In a profile of its own. */
    openTab(): Promise<Tab>;
    close(): Promise<void>;
}
