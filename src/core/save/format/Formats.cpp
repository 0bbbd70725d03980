#include "core/save/format/Formats.hpp"

#include "core/util/Text.hpp"

#include <nlohmann/json.hpp>

#include <optional>

// An upgrade speaks of the old format's own words, never of today's enums. It passes over what it
// does not find, since the reader that follows names each fault.
namespace gemline {
namespace {

using nlohmann::json;

/// Null if the document has nothing there.
json valueAt(const json& document, const char* pointer) {
    const json::json_pointer place(pointer);
    return document.contains(place) ? document.at(place) : json();
}

void renameField(json& object, const char* from, const char* to) {
    if (!object.contains(from)) return;
    object[to] = json(object[from]);
    object.erase(from);
}

/// Version 2 states `plain`, has combinations and finales, and names the limits on earned time.
void upgradeGridToVersion2(json& game) {
    game["plain"] =
        valueAt(game, "/mode") == "classic" && valueAt(game, "/rules/levels/firstGems") == 0;
    if (!valueAt(game, "/rules/time").is_object()) return;
    game["rules"]["combos"] = false;
    game["rules"]["finale"] = false;
    renameField(game["rules"]["time"], "mostAMove", "bonusLimitPerMove");
    renameField(game["rules"]["time"], "mostAGame", "bonusLimitPerGame");
}

/// Version 3 states two things that used to follow from having goals.
void upgradeGridToVersion3(json& game) {
    if (!valueAt(game, "/rules").is_object()) return;
    const bool hasGoals = !valueAt(game, "/rules/goals").empty();
    game["terrain"] = hasGoals;
    game["rules"]["comboIsAMove"] = hasGoals;
}

/// Version 4 only allows more: fixtures, fuses, named colours and goals that count terrain.
void upgradeGame(json& game, int from) {
    if (valueAt(game, "/game") != "grid" || from == 3) return;
    (from == 1 ? upgradeGridToVersion2 : upgradeGridToVersion3)(game);
}

/// From "Own 8x8, 7 colours, no specials", "8x8, 4 colours, plain" or "Daily 2026-12-25".
std::optional<json> boardDescribedBy(std::string text) {
    json board{{"rows", 8},      {"columns", 8},      {"colours", 7}, {"specials", true},
               {"plain", false}, {"ownBoard", false}, {"day", "0"}};
    if (constexpr std::string_view daily = "Daily "; text.starts_with(daily)) {
        std::erase(text, '-');
        board["day"] = text.substr(daily.size());
        return board;
    }
    std::string_view rest = text;
    board["ownBoard"] = rest.starts_with("Own ") && !takeWord(rest).empty();
    for (const char* key : {"rows", "columns", "colours"}) {
        const auto number = parseInteger<int>(takeWord(rest, " ,x"));
        if (!number) return std::nullopt;
        board[key] = *number;
    }
    board["plain"] = rest.ends_with("plain");
    board["specials"] = !rest.ends_with("plain") && !rest.ends_with("no specials");
    return board;
}

/// Version 2 has a score's board as data, where version 1 had the text that it displayed.
void upgradeRecords(json& records, int /*from*/) {
    if (!records.contains("scores") || !records["scores"].is_array()) return;
    for (json& score : records["scores"]) {
        const json variant = valueAt(score, "/variant");
        const auto board =
            variant.is_string() ? boardDescribedBy(variant.get<std::string>()) : std::nullopt;
        if (!board) continue;
        score["board"] = *board;
        score.erase("variant");
    }
}

} // namespace

const Format gameFormat{"gemline-game", 4, upgradeGame};
// 1.1.0 kept all of them in one file.
const Format recordsFormat{"gemline-records", 2, upgradeRecords, 64};
const Format settingsFormat{"gemline-settings", 1, nullptr};
const Format profileFormat{"gemline-profile", 1, nullptr, 64};

} // namespace gemline
