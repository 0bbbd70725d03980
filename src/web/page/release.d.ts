// scripts/site writes release.js.

export interface SiteFile {
    /** Relative to the site's root. */
    url: string;
    /** Without any compression that the host adds. */
    bytes: number;
    /** Music is its loop followed by the loop's first second, so the loop may start anywhere in that. */
    loopSeconds?: number;
}

/** By their names in assets/, such as "sprites/gem_red.png", and "gemline.wasm". */
export const files: Record<string, SiteFile>;
