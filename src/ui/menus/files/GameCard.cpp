#include "ui/menus/files/GameCard.hpp"

#include "core/util/Text.hpp"
#include "ui/draw/GemCanvas.hpp"
#include "ui/draw/Tiles.hpp"
#include "ui/grid/board/BoardPainter.hpp"
#include "ui/players/Characters.hpp"
#include "ui/row/table/Tray.hpp"
#include "ui/widgets/Panels.hpp"
#include "words/Dates.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {
namespace {

constexpr float thumbnailSide = 84;

/// Each row is folded in two, to fill a square.
void drawRowsThumbnail(Surface& surface, Rect room, const RowPosition& position) {
    constexpr int half = rowSlots / 2;
    for (const Seat seat : bothSeats) {
        const Rect tray = room.inset(0, 8).row(static_cast<int>(seat), 2, 6);
        surface.fill(tray, 5, {colourOf(seat).faded(0.22F)});
        surface.outline(tray, 5, 1, colourOf(seat));
        int index = 0;
        for (const Gem& gem : position.rows[seat]) {
            const Rect slot = tray.inset(2).row(index / half, 2).column(index % half, half);
            drawDot(surface, slot.centre(), slot.width - 1, colourOf(gem));
            ++index;
        }
    }
}

Box thumbnail(const Session& game) {
    return drawing([&game](Surface& surface, Rect rect) {
               if (const auto* row = std::get_if<RowSession>(&game))
                   return drawRowsThumbnail(surface, rect, row->position());
               if (const auto* versus = std::get_if<VersusSession>(&game))
                   return drawThumbnail(surface, rect, versus->position().grid.board);
               drawThumbnail(surface, rect, std::get<GridSession>(game).position().board);
           })
        .sized({thumbnailSide, thumbnailSide});
}

std::string standingOf(const Session& game) {
    const auto* grid = std::get_if<GridSession>(&game);
    if (grid != nullptr && grid->source() == BoardSource::Shaft)
        return scoreIn(grid->mode, summaryOf(game).score);
    const Duel* duel = duelIn(game);
    if (duel == nullptr) return trn("{count} point", "{count} points", summaryOf(game).score);
    const auto score = [duel](Seat seat) {
        return shownName(*duel, seat) + "\u00a0" + grouped(duel->scoreboard().scores[seat]);
    };
    return factsOf({score(Seat::One), score(Seat::Two)});
}

} // namespace

Box gameCard(const Session& game, Date date, const std::string& fileName) {
    const GameSummary summary = summaryOf(game);
    const auto* grid = std::get_if<GridSession>(&game);
    const std::string title =
        factsOf({labelOf(summary.kind), grid != nullptr ? labelOfGame(*grid) : labelOf(summary)});
    Box words = column(
        0, text(title, theme::strong.in(theme::gold)),
        text(printable(fileName), theme::small.in(theme::white)),
        text(standingOf(game), theme::small.in(theme::white)),
        text(factsOf({countOfMoves(static_cast<std::int64_t>(summary.played)), recentDate(date)}),
             theme::small));
    return well(row(theme::loose, thumbnail(game), std::move(words).down(Place::Centre).grown()));
}

Box cardGrid(Boxes cards) {
    const bool isWanted = !cards.empty();
    return grid(theme::gap, 280, std::move(cards)).onlyIf(isWanted);
}

} // namespace gemline::ui
