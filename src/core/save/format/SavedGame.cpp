#include "core/save/format/SavedGame.hpp"

#include "core/save/format/Document.hpp"
#include "core/save/format/GridSave.hpp"
#include "core/save/format/RowSave.hpp"
#include "core/util/Text.hpp"

#include <optional>

namespace gemline {
namespace {

bool holdsRowGame(Fields& fields) {
    GameKind kind{};
    fields.name("game", kind);
    return kind == GameKind::Row;
}

} // namespace

std::string titleOf(GameKind kind) {
    return "Gem " + capitalised(nameOf(kind));
}

GameKind kindOf(const Session& session) {
    return std::holds_alternative<RowSession>(session) ? GameKind::Row : GameKind::Grid;
}

GameId idOf(const Session& session) {
    return std::visit([](const auto& game) { return game.id; }, session);
}

bool isOver(const Session& session) {
    return std::visit([](const auto& game) { return game.isOver(); }, session);
}

bool isAssisted(const Session& session) {
    return std::visit([](const auto& game) { return game.isAssisted(); }, session);
}

GameSummary summaryOf(const Session& session) {
    return std::visit([](const auto& game) { return summaryOf(game); }, session);
}

SaveLabel labelOf(const Session& session) {
    return std::visit([](const auto& game) { return labelOf(game); }, session);
}

std::string toSavedGame(const Session& session) {
    return writeDocument(gameFormat, [&](Fields& fields) {
        GameKind kind = kindOf(session);
        fields.name("game", kind);
        std::visit([&](const auto& game) { writeFields(fields, game); }, session);
    });
}

Session parseSavedGame(std::string_view text, const std::filesystem::path& path) {
    std::optional<Session> session;
    readDocument(text, path, gameFormat, [&](Fields& fields) {
        session = holdsRowGame(fields) ? Session(readRowSession(fields))
                                       : Session(readGridSession(fields));
    });
    return std::move(session).value();
}

SaveLabel parseSaveLabel(std::string_view text, const std::filesystem::path& path) {
    SaveLabel label;
    const int version = readDocument(text, path, gameFormat, [&](Fields& fields) {
        label = holdsRowGame(fields) ? readRowLabel(fields) : readGridLabel(fields);
    });
    label.version = version;
    return label;
}

} // namespace gemline
