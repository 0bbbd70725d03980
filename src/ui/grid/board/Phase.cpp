#include "ui/grid/board/Phase.hpp"

#include "ui/controls/Input.hpp"
#include "ui/grid/board/BoardGeometry.hpp"
#include "ui/motion/Easing.hpp"

namespace gemline::ui {
namespace {

constexpr float gravity = 70; // In cells a second, each second.
constexpr float bounceSeconds = 0.11F;
constexpr float bounceHeight = 0.07F;

struct Spot {
    Point place;
    float scale = 1;
};

/// The step through a portal counts as one.
int rowsFallenBy(const Piece& piece) {
    int rows = piece.to.row - piece.from.row;
    for (const Portal& portal : piece.portals) rows += portal.entrance.row + 1 - portal.exit.row;
    return rows;
}

float fallSeconds(const Piece& piece) {
    return std::sqrt(2 * real(rowsFallenBy(piece)) / gravity);
}

/// One that slides round terrain turns aside only near the end.
Point placeAfterRows(Cell from, Cell to, float rows) {
    const Point span = placeOf(to) - placeOf(from);
    const float aside = std::max(1 - (span.y - rows) / std::max(std::abs(span.x), 1.F), 0.F);
    return placeOf(from) + Point{span.x * aside, rows};
}

/// It shrinks into the edge of one cell, and grows out of that of another.
Spot spotBetweenEdges(Cell from, Cell to, Piece::Wrap ways, float time) {
    const float scale = std::abs(1 - 2 * time);
    if (time < 0.5F) return {placeOf(from) + vectorOf(ways.leaving) * time, scale};
    return {placeOf(to) - vectorOf(ways.entering) * (1 - time), scale};
}

Spot spotAfterRows(const Piece& piece, float rows) {
    Cell from = piece.from;
    for (const auto& [entrance, exit] : piece.portals) {
        if (rows < real(entrance.row - from.row)) return {placeAfterRows(from, entrance, rows)};
        rows -= real(entrance.row - from.row);
        if (rows < 1)
            return spotBetweenEdges(entrance, exit, {Direction::Down, Direction::Down}, rows);
        rows -= 1;
        from = exit;
    }
    return {placeAfterRows(from, piece.to, rows)};
}

Spot fallingSpot(const Piece& piece, float elapsed) {
    const float landed = elapsed - fallSeconds(piece);
    if (landed < 0) return spotAfterRows(piece, gravity * elapsed * elapsed / 2);
    if (piece.from == piece.to || landed >= bounceSeconds) return {placeOf(piece.to)};
    return {placeOf(piece.to) - Point{0, bounceHeight * thereAndBack(landed / bounceSeconds)}};
}

Spot movingSpot(Phase::Kind kind, const Piece& piece, float elapsed, float time) {
    if (kind == Phase::Kind::Fall) return fallingSpot(piece, elapsed);
    const float way = kind == Phase::Kind::Refusal ? 0.45F * thereAndBack(time) : easeInOut(time);
    if (piece.wrap) return spotBetweenEdges(piece.from, piece.to, *piece.wrap, way);
    return {placeOf(piece.from) + (placeOf(piece.to) - placeOf(piece.from)) * way};
}

/// A vanishing gem swells for an instant before it goes.
float scaleOf(Piece::Fate fate, float time) {
    constexpr float peak = 0.3F;
    if (fate == Piece::Fate::Appears) return easeOut(time) + 0.15F * thereAndBack(time);
    if (fate == Piece::Fate::Stays) return 1;
    if (fate == Piece::Fate::Pulses) return 1 + 0.22F * thereAndBack(time);
    return time < peak ? 1 + time * 0.6F
                       : (1 + peak * 0.6F) * (1 - easeInOut((time - peak) / (1 - peak)));
}

Pose fadingPose(Phase::Kind kind, const Piece& piece, float time) {
    Pose pose{piece.id, piece.tile, placeOf(kind == Phase::Kind::Refusal ? piece.from : piece.to)};
    if (piece.fate == Piece::Fate::Vanishes) pose.alpha = 1 - time;
    if (piece.fate == Piece::Fate::Appears || piece.from != piece.to)
        pose.alpha = 0.3F + 0.7F * time;
    return pose;
}

} // namespace

float Phase::seconds() const {
    using enum Kind;
    constexpr auto lengths = std::to_array<Entry<Kind, float>>({{Swap, 0.15F},
                                                                {Refusal, 0.28F},
                                                                {Clear, 0.24F},
                                                                {Change, 0.4F},
                                                                {Tick, 0.18F},
                                                                {BurnOut, 0.8F},
                                                                {Gift, 0.35F},
                                                                {Shift, 0.38F},
                                                                {Descent, 0.7F},
                                                                {Fall, bounceSeconds},
                                                                {Shuffle, 1.F},
                                                                {Appear, 0.3F},
                                                                {EndOfTurn, 0.F}});
    float longestFall = 0;
    if (kind == Kind::Fall) {
        for (const Piece& piece : pieces) longestFall = std::max(longestFall, fallSeconds(piece));
    }
    // So many gems take longer to go, which gives their eruption its time.
    const bool clearsMost = kind == Kind::Clear && !wave.isFinale &&
                            2 * wave.cleared.size() >= pieces.size() && wave.cleared.size() > 24;
    return lookUp(lengths, kind) + longestFall + (clearsMost ? 0.3F : 0);
}

std::vector<Pose> Phase::posesAt(float elapsed, bool reducedMotion) const {
    const float time = elapsed < seconds() ? elapsed / seconds() : 1;
    std::vector<Pose> poses;
    poses.reserve(pieces.size());
    for (const Piece& piece : pieces) {
        const Spot spot = movingSpot(kind, piece, elapsed, time);
        poses.push_back(reducedMotion ? fadingPose(kind, piece, time)
                                      : Pose{piece.id, piece.tile, spot.place,
                                             spot.scale * scaleOf(piece.fate, time)});
    }
    return poses;
}

} // namespace gemline::ui
