#pragma once

#include "core/row/RowSession.hpp"
#include "core/save/Fields.hpp"

namespace gemline {

void writeFields(Fields& fields, const RowSession& session);

/// @throws std::logic_error with a sentence for the user.
RowSession readRowSession(Fields& fields);

} // namespace gemline
