#pragma once

#include "core/row/RowSession.hpp"
#include "core/row/coach/MoveWords.hpp"
#include "core/standing/Standing.hpp"

// Who sits at the table.
namespace gemline::ui {

/// A computer opponent as a character, from assets/rivals.json.
struct Rival {
    Opponent opponent = Opponent::Easy;
    std::string name;
    std::string possessive;
    std::string nature;
    // Several of each, so that a rival's talk varies.
    std::vector<std::string> greeting;
    std::vector<std::string> pleased;
    std::vector<std::string> upset;
    std::string winning;
    std::string losing;
    std::string unknownFields{};
};

const Rival& rivalAt(Opponent opponent);
/// Empty after the strongest.
std::optional<Opponent> nextRival(Opponent opponent);
/// "Won 3, lost 1".
std::string summaryOf(DuelTally tally);

enum class Mood : std::uint8_t { Calm, Thinking, Pleased, Upset };

constexpr auto namesOf(Mood /*tag*/) {
    using enum Mood;
    return std::to_array<Named<Mood>>(
        {{Calm, "calm"}, {Thinking, "thinking"}, {Pleased, "pleased"}, {Upset, "upset"}});
}

/// A picture of assets/pictures.
std::string portraitOf(const Player& player, Seat seat, Mood mood = Mood::Calm);

/// A rival's name, a human's own, or "You".
std::string shownName(const RowSession& game, Seat seat);
/// "You win", or "Pip wins": `verb` is in its plain form.
std::string withVerb(const RowSession& game, Seat seat, std::string_view verb);
/// For telling a move of this seat's.
RowOwners ownersFor(const RowSession& game, Seat mover);

} // namespace gemline::ui
