#pragma once

#include "ui/shell/Shell.hpp"
#include "ui/widgets/Buttons.hpp"

#include <cstddef>
#include <optional>

// The ways into the review of a finished duel.
namespace gemline::ui {

/// The game must have a move.
Destination reviewScreenFor(AnyDuel game, std::optional<std::size_t> move = {});

/// Whether it has a move to review.
bool hasReview(const DuelRecord& record);
/// It says so if the record does not replay.
void openReview(Shell& shell, const DuelRecord& record, std::optional<std::size_t> move = {});

/// Empty unless the game was played on from the review of one that is in the records.
std::optional<Action> backToReview(Shell& shell, const Duel& game);

} // namespace gemline::ui
