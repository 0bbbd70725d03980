#pragma once

#include <string_view>
#include <vector>

namespace gemline::ui {

/// A text cut wherever a line may end: after spaces and hyphens, and between most characters of
/// Japanese and Chinese. Each piece keeps the spaces that follow it.
std::vector<std::string_view> unbreakablePieces(std::string_view utf8);

} // namespace gemline::ui
