#pragma once

#include "ui/controls/Accessible.hpp"
#include "ui/row/table/RowTable.hpp"
#include "words/coach/Wording.hpp"

// Gem Row's table for a screen reader.
namespace gemline::ui {

std::string tableInstructions();

/// Which gem goes where, of a move that is about to be made.
std::string spokenMove(const RowPosition& position, RowMove move, const PerSeat<Owner>& owners);

/// Both rows and the marks and, while the player chooses, the gem in hand and the gap aimed at.
AccessibleItems describeTable(const RowTable& table, const PerSeat<Owner>& owners,
                              const std::vector<Mark>& marks, bool isChoosing);

} // namespace gemline::ui
