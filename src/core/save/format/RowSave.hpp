#pragma once

#include "core/row/RowSession.hpp"
#include "core/save/format/Fields.hpp"
#include "core/save/format/SaveLabel.hpp"

// Reading throws std::logic_error with a sentence for the user.
namespace gemline {

void writeFields(Fields& fields, const RowSession& session);
RowSession readRowSession(Fields& fields);
GameSummary summaryOf(const RowSession& game);
SaveLabel labelOf(const RowSession& game);

} // namespace gemline
