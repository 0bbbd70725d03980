#pragma once

#include "core/duel/Transcript.hpp"
#include "core/save/format/Fields.hpp"

namespace gemline {

void visitTranscript(Fields& fields, Transcript& transcript);

} // namespace gemline
