import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The one that the environment variable names, or else the first of these on the path.
 * @param {string} variable
 * @param {string[]} names
 */
export function findProgram(variable, names) {
    const folders = (process.env.PATH ?? "").split(delimiter);
    const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
    const found = process.env[variable] ?? onPath.find(existsSync);
    if (!found) throw new Error(`Put ${names[0]} on the path, or name it in ${variable}.`);
    return found;
}
