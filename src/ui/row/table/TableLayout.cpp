#include "ui/row/table/TableLayout.hpp"

namespace gemline::ui {
namespace {

using theme::tight;

constexpr float widestTable = 1180;
constexpr float barHeight = theme::controlSize + tight;
constexpr float trayLengthInSlots = rowSlots + Tray::leftEnd + Tray::rightEnd;

std::string trayId(Seat seat) {
    return "tray." + std::string(nameOf(seat));
}

Box lyingTray(Rect area, Seat seat) {
    constexpr float extras = Tray::pinHeight + Tray::plaqueHeight;
    const float slot = std::min(area.width, widestTable) / trayLengthInSlots;
    return Box{}
        .named(trayId(seat))
        .tall(extras + theme::controlSize, extras + slot * Tray::thickest);
}

Box standingTray(Rect area, Seat seat) {
    const float width = Tray::plaqueWidth + std::min(area.height / 12, area.width / 7.5F);
    return Box{}.named(trayId(seat)).fixedWidth(width);
}

/// In what room it is given, at one end of it.
Box speechIn(Box speech, Place end) {
    return stack(std::move(speech).across(end).down(Place::Centre)).wide(0, 0).grown();
}

Box plateOf(const TableParts& parts, Shape shape, Seat seat) {
    return plateBox(shape, seat, parts.players[seat]);
}

/// For a place that is neither player's, and so with the speaker's name.
Box anyRemark(const TableParts& parts) {
    const Seat seat = parts.remarks[Seat::Two].empty() ? Seat::One : Seat::Two;
    return speechBox(parts.remarks[seat], "– " + parts.players[seat].name)
        .onlyIf(!parts.remarks[seat].empty());
}

/// Seat one sits at the top left and seat two at the bottom right, each by its own tray.
Box windowTable(Rect area, TableParts parts) {
    const Shape shape = shapeOf(area);
    const bool isWide = shape == Shape::Wide;
    const auto plate = [&](Seat seat) {
        return isWide ? plateOf(parts, shape, seat) : plateOf(parts, shape, seat).fixedWidth(170);
    };
    const auto speech = [&](Seat seat) {
        return speechBox(parts.remarks[seat], isWide ? parts.lastMoves[seat] : "");
    };
    const float height = isWide ? theme::portraitSize - theme::gap : barHeight + tight;
    Box top = row(theme::gap, plate(Seat::One), speechIn(speech(Seat::One), Place::Start),
                  std::move(parts.heading).fixedWidth(200).down(Place::Centre));
    Box bottom =
        row(theme::gap, std::move(parts.buttons).fixedWidth(isWide ? 280 : 220).down(Place::Centre),
            speechIn(speech(Seat::Two), Place::End), plate(Seat::Two));
    Box lead =
        leadBox({{parts.players[Seat::One].score, parts.players[Seat::Two].score}}, parts.lead);
    return column(0, std::move(top).fixedHeight(height),
                  traysLayout(
                      area, messageCard(shape, parts.message, std::move(lead).onlyIf(isWide)), 112)
                      .grown(),
                  std::move(bottom).fixedHeight(height))
        .widthAtMost(widestTable)
        .heightAtMost(720);
}

Box sidewaysTable(Rect area, TableParts parts) {
    const auto plate = [&](Seat seat) {
        return plateOf(parts, Shape::Sideways, seat).wide(130, 130).widthAtMost(200).grown();
    };
    Box top = row(tight, plate(Seat::One), plate(Seat::Two),
                  std::move(parts.heading).wide(172, 172).grown(),
                  std::move(parts.buttons).fixedWidth(4 * theme::controlSize + 3 * tight));
    Box speech = anyRemark(parts).fixedWidth(160).down(Place::Centre);
    return column(
        0, std::move(top).fixedHeight(barHeight + 2),
        traysLayout(area, messageCard(Shape::Sideways, parts.message, std::move(speech)), 96)
            .grown());
}

Box uprightTable(Rect area, TableParts parts) {
    const auto plate = [&](Seat seat) {
        return plateOf(parts, Shape::Upright, seat).wide(0, 0).grown();
    };
    Box between =
        column(theme::gap, anyRemark(parts).across(Place::End).onlyIf(!parts.hasPins), spacer(),
               std::move(parts.heading).heightAtMost(80).onlyIf(!parts.hasPins));
    return column(tight,
                  row(tight, plate(Seat::One), plate(Seat::Two)).fixedHeight(barHeight + tight),
                  traysLayout(area, messageCard(Shape::Upright, parts.message),
                              parts.isWordy ? 136 : 112, std::move(between))
                      .grown(),
                  std::move(parts.buttons).fixedHeight(barHeight + tight));
}

} // namespace

Box traysLayout(Rect area, Box message, float messageHeight, Box between) {
    if (shapeOf(area) == Shape::Upright) {
        Box trays =
            row(theme::gap, standingTray(area, Seat::One),
                stack(std::move(between)).wide(0, 0).grown(), standingTray(area, Seat::Two));
        return column(
            tight, std::move(trays).tall(0, 0).grown(),
            std::move(message).fixedHeight(messageHeight * std::max(area.height / 800, 1.F)));
    }
    return column(2, lyingTray(area, Seat::One).grown(),
                  std::move(message)
                      .widthAtMost(860)
                      .tall(messageHeight - theme::margin, messageHeight)
                      .heightAtMost(messageHeight * 1.3F)
                      .grown(),
                  lyingTray(area, Seat::Two).grown());
}

TablePlaces tablePlaces(const Controls& controls, Shape shape, float longestRow) {
    const auto tray = [&](Seat seat, TrayPose standing) {
        const Rect room = placeAmong(controls, trayId(seat));
        return shape == Shape::Upright ? Tray::standing(room, standing, longestRow)
                                       : Tray::lying(room);
    };
    return {{{tray(Seat::One, TrayPose::LeftColumn), tray(Seat::Two, TrayPose::RightColumn)}},
            placeAmong(controls, "pedestal")};
}

Box tableLayout(Rect area, TableParts parts) {
    const Shape shape = shapeOf(area);
    if (shape == Shape::Upright) return stack(uprightTable(area, std::move(parts))).padded(tight);
    if (shape == Shape::Sideways) return stack(sidewaysTable(area, std::move(parts))).padded(tight);
    return stack(windowTable(area, std::move(parts))).padded(theme::gap, tight);
}

} // namespace gemline::ui
