#pragma once

#include "core/game/Duel.hpp"
#include "core/save/Settings.hpp"
#include "core/standing/Standing.hpp"
#include "words/coach/MoveWords.hpp"

// Who sits at the table.
namespace gemline::ui {

/// A computer opponent as a character, from assets/rivals.json. Its texts are the English ones.
struct Rival {
    Opponent opponent = Opponent::Easy;
    std::string name;
    std::string nature;
    // Several of each, so that a rival's talk varies.
    std::vector<std::string> greeting;
    std::vector<std::string> pleased;
    std::vector<std::string> upset;
    std::string winning;
    std::string losing;
    std::string unknownFields{};

    [[nodiscard]] std::string shownName() const { return translatedContent("rival's name", name); }
    [[nodiscard]] std::string shownNature() const {
        return translatedContent("rival's nature", nature);
    }
    [[nodiscard]] std::string say(const std::string& line) const {
        return translatedContent("said by " + name, line);
    }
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

/// Those that a person may choose from the start, by their names in the settings.
inline constexpr auto portraitNames =
    std::to_array<std::string_view>({"one", "two", "three", "four", "five", "six"});

// Pictures of assets/pictures.
std::string portraitOf(Opponent rival, Mood mood = Mood::Calm);
std::string portraitOf(const Settings& settings, const Player& player, Seat seat,
                       Mood mood = Mood::Calm);

/// If the other seat had that face, the two change places.
void choosePortrait(Settings& settings, Seat seat, std::string_view name);

/// A guest in a game by code keeps a face that they have chosen. The usual ones match the seats'
/// colours.
std::string portraitOf(const Settings& settings, const Duel& game, Seat seat,
                       Mood mood = Mood::Calm);
std::string opponentsPortrait(const Settings& settings, const DuelRecord& duel);

/// A rival's name, a human's own, or "You".
std::string shownName(const Duel& game, Seat seat);
/// For the sentences about a seat.
Owner ownerAt(const Duel& game, Seat seat);
inline PerSeat<Owner> ownersOf(const Duel& game) {
    return {{ownerAt(game, Seat::One), ownerAt(game, Seat::Two)}};
}

/// For telling a move of this seat's.
RowOwners ownersFor(const Duel& game, Seat mover);

} // namespace gemline::ui
