#include "core/codes/Code.hpp"
#include "core/system/Files.hpp"
#include "web/Callback.hpp"
#include "web/Catalogues.hpp"
#include "web/Game.hpp"

#include <emscripten/bind.h>

// What the page's script can call. page/gemline.d.ts declares the same.
EMSCRIPTEN_BINDINGS(gemline) {
    using gemline::web::Callback;
    using gemline::web::Game;

    emscripten::constant("mostFileBytes", gemline::maxFileMebibytes << 20);
    emscripten::function(
        "holdsCode", +[](const std::string& text) { return gemline::holdsCode(text); });
    emscripten::function("missingCatalogue", &gemline::web::missingCatalogue);
    emscripten::class_<Callback>("Callback").function("run", &Callback::run);
    emscripten::class_<Game>("Game")
        .constructor<const emscripten::val&>()
        .function("show", &Game::show)
        .function("followSystem", &Game::followSystem)
        .function("forgetGlyphs", &Game::forgetGlyphs)
        .function("addCatalogue", &Game::addCatalogue)
        .function("point", &Game::point)
        .function("pressKey", &Game::pressKey)
        .function("scroll", &Game::scroll)
        .function("setFocus", &Game::setFocus)
        .function("request", &Game::request)
        .function("goBack", &Game::goBack)
        .function("openFile", &Game::openFile)
        .function("openCode", &Game::openCode)
        .function("advance", &Game::advance)
        .function("draw", &Game::draw)
        .function("hasWork", &Game::hasWork)
        .function("work", &Game::work)
        .function("isLoaded", &Game::isLoaded)
        .function("isAllWritten", &Game::isAllWritten)
        .function("hasResults", &Game::hasResults)
        .function("depth", &Game::depth)
        .function("narrate", &Game::narrate);
}
