// Starts the game if this browser can run it, and otherwise says so. It keeps to ES5, which any
// browser can at least read.
(function () {
    "use strict";

    /** @type {Record<string, Record<string, string> | undefined>} */
    var translations = /*{{sentences}}*/ {};
    var ownUrl = document.getElementsByTagName("script")[0].src;
    var secondsBeforeRetry = 5;

    /**
     * In the first of the browser's languages that the game speaks.
     * @param {"page"} _context
     * @param {string} english
     */
    function pgettext(_context, english) {
        var wanted = navigator.languages || [navigator.language];
        for (var i = 0; i < wanted.length && !/^en\b/.test(wanted[i]); ++i) {
            for (var code in translations) {
                var sentences = translations[code];
                if (sentences && code.split("_")[0] === wanted[i].split("-")[0])
                    return sentences[english] || english;
            }
        }
        return english;
    }

    /** @type {Record<Trouble, string>} */
    var troubles = {
        old: pgettext(
            "page",
            "This browser cannot run Gemline. Try a recent Chrome, Firefox or Safari, with WebGL switched on."
        ),
        download: pgettext(
            "page",
            "A part of the game cannot be downloaded. Check your connection. It will keep trying."
        ),
        crash: pgettext("page", "Something went wrong. Reload the page to play on."),
    };

    /** @param {Trouble | null} trouble */
    function showTrouble(trouble) {
        var box = /** @type {HTMLElement} */ (document.getElementById("trouble"));
        if (box.textContent === troubles.crash) return; // That is for good.
        box.hidden = !trouble;
        box.textContent = trouble && troubles[trouble];
    }

    /** A module of one function, which has an empty try block and a vector constant. */
    function runsOurWasm() {
        var header = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
        var code = [10, 12, 1, 10, 0, 6, 64, 11, 65, 0, 253, 15, 26, 11];
        return WebAssembly.validate(new Uint8Array(header.concat(code)));
    }

    function canRun() {
        var needed = [
            "WebAssembly",
            "WebGL2RenderingContext",
            "createImageBitmap",
            "ResizeObserver",
        ];
        for (var i = 0; i < needed.length; ++i) if (!(needed[i] in window)) return false;
        return runsOurWasm();
    }

    /** A page remembers a module that failed to load, so only a reload can try again. */
    function retry() {
        showTrouble("download");
        setTimeout(function () {
            location.reload();
        }, 1000 * secondsBeforeRetry);
    }

    window.showTrouble = showTrouble;
    if (!canRun()) return showTrouble("old");
    var script = document.createElement("script");
    script.type = "module";
    script.src = ownUrl.slice(0, ownUrl.lastIndexOf("/")) + "/main.js";
    script.onerror = retry;
    document.body.appendChild(script);
})();
