#pragma once

#include "core/codes/CodeError.hpp"

#include <optional>

namespace gemline::test {

/// Empty if it throws no CodeError.
template <class Action>
std::optional<CodeFault> faultOf(Action action) {
    try {
        action();
        return std::nullopt;
    } catch (const CodeError& error) {
        return error.fault();
    }
}

} // namespace gemline::test
