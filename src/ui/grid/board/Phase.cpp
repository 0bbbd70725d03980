#include "ui/grid/board/Phase.hpp"

#include "ui/grid/board/BoardGeometry.hpp"
#include "ui/motion/Easing.hpp"

namespace gemline::ui {
namespace {

constexpr float gravity = 70; // In cells a second, each second.
constexpr float bounceSeconds = 0.11F;
constexpr float bounceHeight = 0.07F;

float fallSeconds(const Piece& piece) {
    return std::sqrt(2 * real(piece.to.row - piece.from.row) / gravity);
}

Point fallingPlace(const Piece& piece, float elapsed) {
    const float landed = elapsed - fallSeconds(piece);
    if (landed < 0) {
        // One that slides round terrain turns aside only near the end.
        const float way = elapsed * elapsed / (fallSeconds(piece) * fallSeconds(piece));
        const Point span = placeOf(piece.to) - placeOf(piece.from);
        return placeOf(piece.from) +
               Point{span.x *
                         std::max(1 - (1 - way) * span.y / std::max(std::abs(span.x), 1.F), 0.F),
                     span.y * way};
    }
    if (piece.from == piece.to || landed >= bounceSeconds) return placeOf(piece.to);
    return placeOf(piece.to) - Point{0, bounceHeight * thereAndBack(landed / bounceSeconds)};
}

Point movingPlace(Phase::Kind kind, const Piece& piece, float elapsed, float time) {
    if (kind == Phase::Kind::Fall) return fallingPlace(piece, elapsed);
    const float way = kind == Phase::Kind::Refusal ? 0.45F * thereAndBack(time) : easeInOut(time);
    return placeOf(piece.from) + (placeOf(piece.to) - placeOf(piece.from)) * way;
}

/// A vanishing gem swells for an instant before it goes.
float scaleOf(Piece::Fate fate, float time) {
    constexpr float peak = 0.3F;
    if (fate == Piece::Fate::Appears) return easeOut(time) + 0.15F * thereAndBack(time);
    if (fate == Piece::Fate::Stays) return 1;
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
                                                                {Fall, bounceSeconds},
                                                                {Shuffle, 1.F},
                                                                {Appear, 0.3F},
                                                                {EndOfTurn, 0.F}});
    float longestFall = 0;
    if (kind == Kind::Fall) {
        for (const Piece& piece : pieces) longestFall = std::max(longestFall, fallSeconds(piece));
    }
    return lookUp(lengths, kind) + longestFall;
}

std::vector<Pose> Phase::posesAt(float elapsed, bool reducedMotion) const {
    const float time = elapsed < seconds() ? elapsed / seconds() : 1;
    std::vector<Pose> poses;
    poses.reserve(pieces.size());
    for (const Piece& piece : pieces) {
        poses.push_back(reducedMotion
                            ? fadingPose(kind, piece, time)
                            : Pose{piece.id, piece.tile, movingPlace(kind, piece, elapsed, time),
                                   scaleOf(piece.fate, time)});
    }
    return poses;
}

} // namespace gemline::ui
