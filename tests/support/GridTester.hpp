#pragma once

#include "ui/draw/Tiles.hpp"
#include "ui/grid/board/BoardGeometry.hpp"

#include "support/Tester.hpp"

namespace gemline::test {

/// Two moves that do not touch each other, "1 4 left" and "4 8 left".
inline constexpr std::string_view twoMoves = "rrgropwy/gbybwopw/byopgwyo/opwgbbob";

inline GridSession withoutRefill(std::string_view picture) {
    return sessionOn(picture, {.specials = true, .refill = false});
}

/// It is over, with 30 points.
inline GridSession dailyPlayedOn(Date day, std::int64_t par) {
    GridSession game = sessionOn("rrgr", {.refill = false}, Mode::Daily);
    game.seed = static_cast<Seed>(day.number);
    game.par = par;
    return playedOn(game);
}

class GridTester : public Tester {
public:
    explicit GridTester(const GridSession& game, MemoryStorage::Disk* disk = nullptr)
        : Tester(game, disk), size_(game.position().board.size()) {}

    ui::BoardGeometry board() {
        return ui::BoardGeometry::fit(size_, ui::placeAmong(app().controls(), "board"));
    }
    ui::Point centreOf(Cell cell) {
        look();
        return board().pointAt(ui::placeOf(cell));
    }

    void clickBoth(Swap swap) {
        click(centreOf(swap.from));
        click(centreOf(swap.to()));
    }
    void clickBoth(std::string_view swap) { clickBoth(swapOf(swap)); }

    /// Until the results screen has come, and has counted up its score.
    void awaitResult() {
        waitUntil([this] { return has("card"); });
        wait(3);
    }

    [[nodiscard]] std::string moves() const {
        if (!std::filesystem::exists(data() / "grid.json")) return "";
        std::string text;
        const GridSession game = savedGrid();
        for (const Swap move : game.history.moves()) text += toString(move) + ';';
        return text;
    }

    /// The plain gems that are drawn, by the cell that each is nearest.
    std::string seenBoard() {
        Board seen = Board::empty(size_.height, size_.width);
        for (const auto& [sprite, rect, tint] : look().pictures()) {
            const auto letter = std::ranges::find(gemLetters, sprite, ui::spriteOfGem);
            if (letter == gemLetters.end()) continue;
            seen.put(board().nearestCell(board().placeAt(rect.centre())), {*letter});
        }
        return seen.grid().toString();
    }

    std::vector<Cell> cellsOutlinedIn(ui::Colour wanted) {
        std::vector<Cell> cells;
        for (const auto& [rect, colour] : look().outlines()) {
            if (colour == wanted)
                cells.push_back(board().nearestCell(board().placeAt(rect.centre())));
        }
        return cells;
    }

private:
    BoardSize size_;
};

} // namespace gemline::test
