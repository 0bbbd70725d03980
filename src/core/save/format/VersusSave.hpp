#pragma once

#include "core/grid/versus/VersusSession.hpp"
#include "core/save/format/Fields.hpp"
#include "core/save/format/SaveLabel.hpp"

// Reading throws std::logic_error with a sentence for the user.

namespace gemline {

void writeFields(Fields& fields, const VersusSession& session);
VersusSession readVersusSession(Fields& fields);

GameSummary summaryOf(const VersusSession& game);
SaveLabel labelOf(const VersusSession& game);

} // namespace gemline
