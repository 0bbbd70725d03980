#pragma once

#include "core/grid/session/GridSession.hpp"
#include "core/save/format/Fields.hpp"
#include "core/save/format/SaveLabel.hpp"

// Reading throws std::logic_error with a sentence for the user.
namespace gemline {

void visitGridRules(Fields& fields, GridRules& rules);

/// The rules rely on a board at rest, as every game's start is.
void requireSettled(const GridPosition& start);

void writeFields(Fields& fields, const GridSession& session);
GridSession readGridSession(Fields& fields);
GameSummary summaryOf(const GridSession& game);
SaveLabel labelOf(const GridSession& game);
SaveLabel readGridLabel(Fields& fields);

} // namespace gemline
