// The elements of index.html.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
function elementNamed(id, kind) {
    const element = document.getElementById(id);
    if (!(element instanceof kind)) throw new Error(`The page has no ${id}`);
    return element;
}

export const canvas = elementNamed("canvas", HTMLCanvasElement);
export const mirror = elementNamed("mirror", HTMLElement);
export const news = elementNamed("news", HTMLElement);
export const safeArea = elementNamed("safe-area", HTMLElement);
export const loading = elementNamed("loading", HTMLElement);
export const progress = elementNamed("progress", HTMLProgressElement);
