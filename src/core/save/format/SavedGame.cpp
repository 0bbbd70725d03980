#include "core/save/format/SavedGame.hpp"

#include "core/duel/Transcript.hpp"
#include "core/save/format/Document.hpp"
#include "core/save/format/GridSave.hpp"
#include "core/save/format/RowSave.hpp"
#include "core/save/format/VersusSave.hpp"
#include "core/util/Text.hpp"

#include <optional>
#include <stdexcept>

namespace gemline {
namespace {

/// A save's "game": which fields follow. They are in the order of Session's alternatives.
enum class SaveShape : std::uint8_t { Row, Grid, Versus };

constexpr auto namesOf(SaveShape /*tag*/) {
    using enum SaveShape;
    return std::to_array<Named<SaveShape>>({{Row, "row"}, {Grid, "grid"}, {Versus, versusName}});
}

SaveShape shapeOfSave(Fields& fields) {
    SaveShape shape{};
    fields.name("game", shape);
    return shape;
}

/// A game by code must be one that a code can hold.
template <class Position>
DuelSession<Position> fitToBeSent(DuelSession<Position> game) {
    if (game.isByCode() && (!loneHuman(game) || !transcriptOf(game)))
        throw std::invalid_argument(
            "A game by code needs one player here, and the usual rules and start");
    return game;
}

Session readSession(Fields& fields, SaveShape shape) {
    switch (shape) {
    case SaveShape::Row: return fitToBeSent(readRowSession(fields));
    case SaveShape::Versus: return fitToBeSent(readVersusSession(fields));
    case SaveShape::Grid: break;
    }
    return readGridSession(fields);
}

} // namespace

std::string titleOf(GameKind kind) {
    return "Gem " + capitalised(nameOf(kind));
}

const Duel* duelIn(const Session& session) {
    if (const auto* row = std::get_if<RowSession>(&session)) return row;
    return std::get_if<VersusSession>(&session);
}

Session toSession(AnyDuel duel) {
    return std::visit([](auto& game) { return Session(std::move(game)); }, duel);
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
        auto shape = static_cast<SaveShape>(session.index());
        fields.name("game", shape);
        std::visit([&](const auto& game) { writeFields(fields, game); }, session);
    });
}

Session parseSavedGame(std::string_view text, const std::filesystem::path& path) {
    std::optional<Session> session;
    readDocument(text, path, gameFormat,
                 [&](Fields& fields) { session = readSession(fields, shapeOfSave(fields)); });
    return std::move(session).value();
}

SaveLabel parseSaveLabel(std::string_view text, const std::filesystem::path& path) {
    SaveLabel label;
    const int version = readDocument(text, path, gameFormat, [&](Fields& fields) {
        // A duel is short, so it is simply replayed.
        const SaveShape shape = shapeOfSave(fields);
        label =
            shape == SaveShape::Grid ? readGridLabel(fields) : labelOf(readSession(fields, shape));
    });
    label.version = version;
    return label;
}

} // namespace gemline
