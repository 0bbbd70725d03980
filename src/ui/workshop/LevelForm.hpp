#pragma once

#include "core/grid/workshop/LevelEditor.hpp"
#include "ui/layout/Box.hpp"

#include <functional>
#include <string>

namespace gemline::ui {

/// All of a level but its cells: its words, world, size, colours, moves and goals. The editor must
/// outlive it.
Box levelForm(LevelEditor& editor);

/// A title or an author's name.
Box levelTextField(std::string id, std::string words, std::string placeholder,
                   std::function<void(const std::string&)> set);

} // namespace gemline::ui
