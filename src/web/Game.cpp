#include "web/Game.hpp"

#include "core/util/Text.hpp"
#include "web/BrowserStorage.hpp"
#include "web/Callback.hpp"
#include "web/Catalogues.hpp"

#include <nlohmann/json.hpp>

#include <memory>

namespace gemline::web {
namespace {

using emscripten::val;
using Action = ui::Pointer::Action;
using Request = ui::ControlRequest::Kind;

constexpr auto actionsByName =
    std::to_array<Entry<std::string_view, Action>>({{"move", Action::Move},
                                                    {"press", Action::Press},
                                                    {"release", Action::Release},
                                                    {"leave", Action::Leave}});

constexpr auto requestsByName = std::to_array<Entry<std::string_view, Request>>(
    {{"focus", Request::Focus}, {"press", Request::Press}, {"edit", Request::Edit}});

ui::Clipboard clipboardOn(const val& clipboard) {
    return {[clipboard](ui::TextReceiver receive) {
                clipboard.call<void>("read", Callback{std::move(receive)});
            },
            [clipboard](const std::string& text) { clipboard.call<void>("write", text); }};
}

/// Empty where links are copied.
decltype(ui::Host::shareSheet) shareSheetOn(const val& clipboard) {
    if (!clipboard.call<bool>("hasShareSheet")) return {};
    return [clipboard](const std::string& link, const std::string& caption,
                       std::function<void()> sent) {
        clipboard.call<void>(
            "share", link, caption,
            Callback{[sent = std::move(sent)](const std::string& /*text*/) { sent(); }});
    };
}

ui::FileDialogs dialogsOn(const val& dialogs) {
    return {[dialogs] { dialogs.call<void>("pick"); },
            [dialogs](const std::string& name, const std::string& text) {
                dialogs.call<void>("save", name, text);
            }};
}

nlohmann::json jsonOf(const ui::AccessibleItem& item) {
    const ui::Rect rect = item.rect;
    nlohmann::json fields{{"role", nameOf(item.role)},
                          {"id", item.id},
                          {"words", item.words},
                          {"value", item.value},
                          {"isEnabled", item.isEnabled},
                          {"hasFocus", item.hasFocus},
                          {"rect", {rect.x, rect.y, rect.width, rect.height}}};
    if (item.isOn) fields["isOn"] = *item.isOn;
    return fields;
}

} // namespace

Game::Game(const val& page)
    : profile_(std::make_unique<BrowserStorage>(page["database"]), Syncing::InTransactions),
      painter_(page), audio_(page["speakers"]) {
    app_.useHost({.clipboard = clipboardOn(page["clipboard"]),
                  .fileDialogs = dialogsOn(page["fileDialogs"]),
                  .hasOwnWindow = false,
                  .hasOwnShortcuts = true,
                  .site = page["site"].as<std::string>(),
                  .shareSheet = shareSheetOn(page["clipboard"])});
    app_.useMeasurer(painter_.measurer());
}

void Game::show(const val& display) {
    const auto number = [&](const char* name) { return display[name].as<float>(); };
    pixels_ = {display["width"].as<int>(), display["height"].as<int>()};
    app_.show({pixels_,
               number("ratio"),
               {number("left"), number("top"), number("right"), number("bottom")}});
}

void Game::followSystem(const val& languages, bool reducesMotion) {
    app_.followSystem(firstSpokenOf(emscripten::vecFromJSArray<std::string>(languages)),
                      reducesMotion);
}

void Game::forgetGlyphs() {
    painter_.forgetGlyphs();
    app_.useMeasurer(painter_.measurer());
}

void Game::addCatalogue(std::string file, std::string bytes) {
    keepCatalogue(std::move(file), std::move(bytes));
    app_.reword();
}

void Game::point(const std::string& action, float x, float y, bool isTouch) {
    app_.handle(
        ui::Pointer{lookUp(actionsByName, std::string_view(action)), {x, y}, false, isTouch});
}

bool Game::pressKey(const std::string& name, bool control, bool shift, bool isRepeat) {
    const auto key = fromName<ui::Key>(name);
    if (!key) return false;
    const ui::KeyPress press{*key, control, shift};
    if (!isRepeat || press.mayRepeat()) app_.handle(press);
    return app_.host().leavesToGame(press);
}

void Game::setFocus(bool hasFocus) {
    app_.handle(hasFocus ? ui::Input(ui::FocusGained{}) : ui::FocusLost{});
}

void Game::request(const std::string& kind, std::string id, std::string text) {
    app_.handle(ui::ControlRequest{lookUp(requestsByName, std::string_view(kind)), std::move(id),
                                   std::move(text)});
}

void Game::openFile(const std::string& name, std::string bytes) {
    const std::filesystem::path path = pathFromUtf8(name);
    app_.openFile(
        path, [path = path, bytes = std::move(bytes)] { return textOf(bytes, path); },
        [this](const FileError& error) {
            app_.notify(paragraphOf({tr("That file cannot be opened."), describe(error)}));
        });
}

bool Game::advance(float seconds) {
    const bool isStale = app_.advance(seconds);
    audio_.advance(app_, seconds);
    for (const std::string& warning : app_.takeWarnings())
        val::global("console").call<void>("warn", warning);
    return isStale;
}

std::string Game::narrate() {
    const ui::Narration narration = app_.narrate();
    nlohmann::json all{{"news", narration.news},
                       {"items", nlohmann::json::array()},
                       {"scale", app_.scale()},
                       {"language", currentLanguage().code},
                       {"usesKeyboard", app_.usesKeyboard()}};
    for (const ui::AccessibleItem& item : narration.items) all["items"].push_back(jsonOf(item));
    return all.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace gemline::web
