#pragma once

#include <functional>
#include <optional>
#include <utility>

namespace gemline {

/// Long work in pieces of a few milliseconds, for a program that has no other thread to give it
/// to. Each call does one more piece, and the last gives the result. It owns all that it reads.
template <class Result>
using Steps = std::function<std::optional<Result>()>;

/// All of it at once.
template <class Result>
Result finished(const Steps<Result>& steps) {
    while (true) {
        if (std::optional<Result> result = steps()) return std::move(*result);
    }
}

} // namespace gemline
