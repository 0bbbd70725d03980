#include "Fuzzer.hpp"

#include "core/profile/ProfileImport.hpp"
#include "core/save/Settings.hpp"
#include "core/save/format/RecordsSave.hpp"
#include "core/save/format/SavedGame.hpp"
#include "core/system/Files.hpp"

namespace gemline::fuzz {
namespace {

template <class Parse>
auto parsedBy(Parse parse, std::string_view text) -> std::optional<decltype(parse(text, ""))> {
    try {
        return parse(text, "file.json");
    } catch (const FileError&) {
        return std::nullopt;
    }
}

template <class Kind>
void playAMove(Kind& game) {
    if (!game.isOver()) game.play(*game.position().legalMoves().begin());
}

} // namespace

/// Whatever is accepted must play on, and must then save and open again.
void fuzzOneInput(std::string_view text) {
    if (const auto settings = parsedBy(parseSettings, text))
        require(parseSettings(toDocument(*settings), "") == settings);
    if (const auto records = parsedBy(parseRecords, text))
        require(parseRecords(toDocument(*records), "") == records);
    if (const auto profile = parsedBy(parseProfile, text)) {
        require(parseProfile(toDocument(*profile), "").records == profile->records);
        require(importOf(*profile, *profile).newGames == 0);
    }
    const auto label = parsedBy(parseSaveLabel, text);
    auto session = parsedBy(parseSavedGame, text);
    if (!session) return;
    require(label && label->kind == kindOf(*session) && label->id == idOf(*session));
    std::visit([](auto& game) { playAMove(game); }, *session);
    const std::string saved = toSavedGame(*session);
    require(toSavedGame(parseSavedGame(saved, "")) == saved);
}

} // namespace gemline::fuzz
