#pragma once

#include "core/grid/board/LevelCell.hpp"
#include "core/grid/rules/Level.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gemline {

/// An open board of the usual size, with no goal yet.
Level blankLevel();

/// A level that is being drawn, with the tools in hand and the way back through its changes.
class LevelEditor {
public:
    enum class Tool : std::uint8_t { Brush, Fill, Picker };

    explicit LevelEditor(Level level) : level_(std::move(level)) {}

    static constexpr LevelCell firstBrush{.tile = {}, .floor = Terrain::Ice};

    Tool tool = Tool::Brush;
    LevelCell brush = firstBrush;
    bool isMirrored = false; ///< Each stroke is made on the other side too.

    [[nodiscard]] const Level& level() const { return level_; }

    /// Uses the tool. With a belt for a brush, it turns a belt that is there already.
    void beginStroke(Cell cell);
    /// Paints each cell on the way there, as part of the same change. A belt runs along the way.
    void strokeTo(Cell cell);
    void endStroke() { strokeAt_.reset(); }
    [[nodiscard]] bool isInStroke() const { return strokeAt_.has_value(); }

    /// Changes of one `subject` in a row, such as a title's letters, are undone together.
    void change(const std::function<void(Level&)>& edit, const std::string& subject = "");
    void resize(BoardSize size);

    [[nodiscard]] bool canUndo() const { return !past_.empty(); }
    [[nodiscard]] bool canRedo() const { return !future_.empty(); }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

private:
    void paint(const std::vector<Cell>& cells, const LevelCell& with);
    void placePortalEnd(Cell cell);
    void travel(std::vector<Level>& from, std::vector<Level>& to);

    Level level_;
    std::vector<Level> past_;
    std::vector<Level> future_;
    std::string lastSubject_;
    Cell strokeStart_{};
    std::optional<Cell> strokeAt_;
};

} // namespace gemline
