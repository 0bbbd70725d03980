// What src/web/Bindings.cpp exports, and what Game.cpp and its neighbours call in the page.

import type { Clipboard } from "./clipboard.js";
import type { Database } from "./database.js";
import type { FileDialogs } from "./file-dialogs.js";
import type { Glyphs } from "./glyphs.js";
import type { Pictures } from "./pictures.js";
import type { Renderer } from "./renderer.js";
import type { Speakers } from "./speakers.js";

export interface Page {
    renderer: Renderer;
    pictures: Pictures;
    glyphs: Glyphs;
    speakers: Speakers;
    database: Database;
    clipboard: Clipboard;
    fileDialogs: FileDialogs;
    /** The page's own address, which a code is put after. */
    site: string;
}

/** A function of the game's. It must be deleted afterwards. */
export interface Callback {
    run(text: string): void;
    delete(): void;
}

/** In the canvas's pixels. The last four are the safe area's insets. */
export interface Display {
    width: number;
    height: number;
    ratio: number;
    left: number;
    top: number;
    right: number;
    bottom: number;
}

export interface AccessibleItem {
    role: "text" | "button" | "slider" | "stepper" | "field" | "board";
    id: string;
    words: string;
    value: string;
    isOn?: boolean;
    isEnabled: boolean;
    hasFocus: boolean;
    rect: [x: number, y: number, width: number, height: number];
}

export interface Narration {
    items: AccessibleItem[];
    /** To be read out now. */
    news: string[];
    /** The canvas's pixels to a unit of the items' places. */
    scale: number;
    language: string;
    usesKeyboard: boolean;
}

export type PointerAction = "move" | "press" | "release" | "leave";

export interface Game {
    show(display: Display): void;
    followSystem(languages: readonly string[], reducesMotion: boolean): void;
    forgetGlyphs(): void;
    addCatalogue(file: string, bytes: ArrayBuffer): void;
    point(action: PointerAction, x: number, y: number, isTouch: boolean): void;
    pressKey(name: string, control: boolean, shift: boolean, isRepeat: boolean): boolean;
    scroll(lines: number): void;
    setFocus(hasFocus: boolean): void;
    request(kind: "focus" | "press" | "edit", id: string, text: string): void;
    goBack(): void;
    openFile(name: string, bytes: ArrayBuffer): void;
    openCode(text: string): void;
    advance(seconds: number): boolean;
    draw(): void;
    hasWork(): boolean;
    work(): void;
    isLoaded(): boolean;
    isAllWritten(): boolean;
    hasResults(): boolean;
    depth(): number;
    /** A Narration, as JSON. */
    narrate(): string;
}

export interface Program {
    Game: new (page: Page) => Game;
    mostFileBytes: number;
    holdsCode(text: string): boolean;
    /** Such as "de.mo"; empty if the current language lacks none. */
    missingCatalogue(): string;
}

export default function createProgram(options: {
    instantiateWasm(
        imports: WebAssembly.Imports,
        receive: (instance: WebAssembly.Instance) => void,
    ): void;
}): Promise<Program>;
