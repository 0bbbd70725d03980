#pragma once

#include "core/game/History.hpp"
#include "core/save/format/Fields.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <string>
#include <vector>

namespace gemline {

/// The part of a save that both games share: the generator at the start, and each move since.
struct StoredMoves {
    std::uint64_t generator = 0;
    std::vector<std::string> moves;
    std::vector<std::string> salts; ///< One for each move, unless none has any.
    int played = 0;                 ///< The moves after these were undone.

    template <class Position, class Write>
    static StoredMoves of(const History<Position>& history, Write write) {
        StoredMoves stored{
            history.start().random().state(), {}, {}, static_cast<int>(history.played())};
        stored.moves.reserve(history.moves().size());
        for (const auto& move : history.moves()) stored.moves.push_back(write(move));
        if (std::ranges::count(history.salts(), Salt::None) == std::ssize(history.salts()))
            return stored;
        for (const Salt salt : history.salts())
            stored.salts.push_back(std::to_string(static_cast<int>(salt)));
        return stored;
    }

    void visit(Fields& fields) {
        fields.bigNumber("generator", generator);
        fields.texts("moves", moves);
        if (!salts.empty() || fields.isReading()) fields.optional().texts("salts", salts);
        if (!salts.empty() && salts.size() != moves.size())
            Fields::refuse("salts", "as many as the moves");
        fields.number("played", played, {0, static_cast<int>(moves.size())});
    }

    /// @throws std::invalid_argument
    template <class Position, class Parse>
    [[nodiscard]] History<Position> replayedFrom(const Position& start, Parse parse) const {
        History<Position> history({start, Random(generator)});
        for (const std::string& text : moves) {
            const auto move = parse(text);
            if (!move || !history.position().isLegal(*move)) {
                throw std::invalid_argument(
                    fmt::format("Move {}, {}, is not legal", history.played() + 1, excerpt(text)));
            }
            history.playUnrecorded(*move, saltOf(history.played()));
        }
        history.goTo(static_cast<std::size_t>(played));
        return history;
    }

    [[nodiscard]] Salt saltOf(std::size_t move) const {
        if (salts.empty()) return Salt::None;
        const auto number = parseInteger<std::uint8_t>(salts.at(move));
        if (!number) Fields::refuse("salts", "numbers from 0 to 255");
        return Salt{*number};
    }
};

/// A save also states where its moves lead, so that damage shows instead of changing the game.
inline void requireSamePosition(bool same) {
    if (!same) throw std::invalid_argument("The moves do not lead to the saved position");
}

} // namespace gemline
