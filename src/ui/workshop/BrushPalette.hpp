#pragma once

#include "core/grid/workshop/LevelEditor.hpp"
#include "ui/layout/Box.hpp"

// The Workshop's brushes. The editor must outlive the boxes.
namespace gemline::ui {

/// With the keys that go to the next brush and the one before.
Box brushPalette(LevelEditor& editor);

/// For a fuse's or a spring's number of moves. Left out for any other brush.
Box brushNumber(LevelEditor& editor);

} // namespace gemline::ui
