#pragma once

#include "core/codes/CodeError.hpp"

#include <string>

namespace gemline {

/// Why a code does not open, and what to do about it.
std::string briefOf(CodeFault fault);

} // namespace gemline
