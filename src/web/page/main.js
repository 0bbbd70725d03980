// Puts the page's parts together.

import { fetchCatalogue } from "./catalogues.js";
import { Clipboard } from "./clipboard.js";
import { Database } from "./database.js";
import { watchFailures } from "./downloads.js";
import { canvas, loading } from "./elements.js";
import { FileDialogs } from "./file-dialogs.js";
import { Glyphs } from "./glyphs.js";
import { BackButton } from "./history.js";
import { passOnInput } from "./input.js";
import { Links } from "./links.js";
import { loadForOffline, loadForPlay, loadForTitle } from "./loading.js";
import { Loop } from "./loop.js";
import { Mirror } from "./mirror.js";
import { keepOffline } from "./offline.js";
import { Pictures } from "./pictures.js";
import { Renderer } from "./renderer.js";
import { Speakers } from "./speakers.js";
import { followSystem } from "./system.js";

/** @typedef {import("./gemline.js").Page} Page */

const troubleMilliseconds = 10_000;

/** @type {ReturnType<typeof keepOffline> | undefined} */
let offline;

let hasSettledIn = false;

function isUp() {
    return loading.classList.contains("finished");
}

/** @param {Renderer} renderer */
function pageWith(renderer) {
    return {
        renderer,
        pictures: new Pictures(renderer),
        glyphs: new Glyphs(renderer),
        speakers: new Speakers(),
        database: new Database(),
        clipboard: new Clipboard(),
        fileDialogs: new FileDialogs(),
        site: location.origin + location.pathname,
    };
}

function tellOfFailedDownloads() {
    watchFailures((isFailing) => {
        window.showTrouble(isFailing ? "download" : null);
        if (!isFailing) return;
        // The game can do without a picture, so the sentence does not stay in its way.
        if (isUp()) return void setTimeout(() => window.showTrouble(null), troubleMilliseconds);
        // This release may have left the host, for a new one that would load.
        offline ??= keepOffline();
        offline.noteBetweenGames(true);
    });
}

/**
 * @param {Page} page
 * @param {Loop} loop
 * @param {number} mostFileBytes
 */
function connect(page, loop, mostFileBytes) {
    const forgetGlyphs = () => loop.send((game) => game.forgetGlyphs());
    page.pictures.onArrival = () => loop.redraw();
    page.glyphs.onArrival = forgetGlyphs;
    page.database.enter = (call) => loop.guarded(call);
    page.database.onFinished = () => loop.poll();
    page.clipboard.enter = (call) => loop.send(call);
    page.fileDialogs.onFile = async (file) => {
        // One byte too many is enough for the game to refuse it.
        const bytes = await file.slice(0, mostFileBytes + 1).arrayBuffer();
        loop.send((game) => game.openFile(file.name, bytes));
    };
    page.renderer.onRestored = () => {
        page.pictures.clear();
        forgetGlyphs();
    };
}

/** @param {Page} page */
function finishLoading(page) {
    loading.classList.add("finished");
    performance.mark("title");
    loadForPlay(page);
    offline ??= keepOffline();
}

/** For a player who has finished a game. Firefox asks about storage, so that is not done sooner. */
function settleIn() {
    if (hasSettledIn) return;
    hasSettledIn = true;
    navigator.storage?.persist?.().catch(() => {});
    loadForOffline();
}

async function main() {
    const renderer = Renderer.on(canvas);
    if (!renderer) return window.showTrouble("old");
    tellOfFailedDownloads();
    const page = pageWith(renderer);
    const program = await loadForTitle(page);
    const loop = new Loop(new program.Game(page));
    const mirror = new Mirror(loop);
    const backButton = new BackButton(loop);
    const links = new Links(loop, program.holdsCode);
    loop.onChange = (game) => {
        mirror.show(JSON.parse(game.narrate()));
        if (!isUp() && program.missingCatalogue() === "") {
            finishLoading(page);
            links.listen();
        }
        if (game.hasResults()) settleIn();
    };
    loop.onStep = (game) => {
        fetchCatalogue(program.missingCatalogue(), loop);
        backButton.follow(game.depth());
        const isSaved = game.isAllWritten() && !page.database.isBusy();
        const isWaiting = page.fileDialogs.isPicking() || backButton.isBusy();
        offline?.noteBetweenGames(game.depth() === 0 && isSaved && !isWaiting);
    };
    connect(page, loop, program.mostFileBytes);
    followSystem(loop);
    passOnInput(loop);
}

main().catch((error) => {
    window.showTrouble("crash");
    throw error;
});
