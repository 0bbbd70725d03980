#include "ui/grid/board/Timeline.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace gemline::ui {

using Kind = Phase::Kind;
using Fate = Piece::Fate;

namespace {

bool tellsOfBurnOut(const Wave& wave) {
    return std::ranges::any_of(wave.ticked,
                               [](const PlacedTile& gem) { return gem.tile.fuse == 0; });
}

} // namespace

Timeline::Timeline(const Board& board)
    : size_(board.size()), fixtures_(board), slots_(static_cast<std::size_t>(size_.cells())) {
    addAppearance(board);
}

void Timeline::jumpTo(const Board& board) {
    fixtures_ = board;
    phases_.clear();
    elapsed_ = 0;
    hasStarted_ = false;
    addAppearance(board);
}

void Timeline::addSwap(Swap swap) {
    std::swap(slot(swap.from), slot(swap.to()));
    for (const Cell cell : {swap.from, swap.to()}) {
        if (auto& piece = slot(cell)) piece->to = cell;
    }
    endPhase(Kind::Swap);
}

void Timeline::addRefusal(Swap swap) {
    for (Piece& piece : endPhase(Kind::Refusal).pieces) {
        if (piece.from == swap.from) piece.to = swap.to();
        if (piece.from == swap.to()) piece.to = swap.from;
    }
}

void Timeline::addWave(const Wave& wave) {
    if (!wave.cleared.empty() || !wave.changed.empty()) addClear(wave);
    if (!wave.ticked.empty()) addTicks(wave);
    if (!wave.given.empty()) addGifts(wave);
    if (!wave.risen.empty()) addDescent(wave);
    if (!wave.shifted.empty()) addShift(wave);
    if (!wave.fallen.empty() || !wave.spawned.empty()) addFall(wave);
}

void Timeline::addOutcome(const GridTurn& turn) {
    for (const Wave& wave : turn.waves) addWave(wave);
    if (turn.shuffled) {
        endPhase(Kind::Shuffle);
        for (auto& piece : slots_) {
            if (piece && piece->tile.isFreeGem()) piece.reset();
        }
        addAppearance(*turn.shuffled);
    }
    endPhase(Kind::EndOfTurn);
}

bool Timeline::advance(Tick tick, const std::function<void(const Phase&)>& onStart) {
    reducedMotion_ = tick.reducedMotion;
    if (isAtRest()) return false;
    if (hasStarted_) elapsed_ += tick.paced * catchUpSpeed();
    while (!isAtRest()) {
        if (!std::exchange(hasStarted_, true)) onStart(phases_.front());
        if (elapsed_ < phases_.front().seconds()) return true;
        if (isHeldAfterSwap_ && phases_.front().kind == Kind::Swap) {
            elapsed_ = phases_.front().seconds();
            return true;
        }
        elapsed_ -= phases_.front().seconds();
        phases_.pop_front();
        hasStarted_ = false;
    }
    elapsed_ = 0;
    return true;
}

std::vector<Pose> Timeline::poses() const {
    if (isAtRest()) return Phase{Kind::EndOfTurn, pieces()}.posesAt(0, reducedMotion_);
    return phases_.front().posesAt(elapsed_, reducedMotion_);
}

float Timeline::beltStep() const {
    const bool isMoving = !isAtRest() && phases_.front().kind == Kind::Shift && !reducedMotion_;
    return isMoving ? std::min(elapsed_ / phases_.front().seconds(), 1.F) : 0;
}

bool Timeline::isGap(Cell cell) const {
    return layerOf(floors()[size_.ordinalOf(cell)]) == Layer::Void;
}

std::optional<Pose> Timeline::poseAt(Point place) const {
    constexpr float reach = 0.6F; // Past half a cell, for the slack of a bounce.
    std::optional<Pose> nearest;
    float least = reach;
    for (const Pose& pose : poses()) {
        const Point offset = pose.place - place;
        const float distance = std::max(std::abs(offset.x), std::abs(offset.y));
        if (distance > least) continue;
        nearest = pose;
        least = distance;
    }
    return nearest;
}

std::optional<Pose> Timeline::poseOf(GemId id) const {
    const std::vector<Pose> all = poses();
    const auto found = std::ranges::find(all, id, &Pose::id);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

std::optional<Cell> Timeline::finalCellOf(GemId id) const {
    for (const auto& piece : slots_) {
        if (piece && piece->id == id) return piece->to;
    }
    return std::nullopt;
}

std::int64_t Timeline::unseenPoints() const {
    std::int64_t points = 0;
    for (const Phase& phase : phases_) points += phase.wave.points;
    return points - (hasStarted_ ? phases_.front().wave.points : 0);
}

std::optional<Piece>& Timeline::slot(Cell cell) {
    return slots_[size_.ordinalOf(cell)];
}

void Timeline::put(Cell cell, Tile tile, Cell from, Fate fate) {
    slot(cell) = tile.isEmpty() || tile.isGap()
                     ? std::nullopt
                     : std::optional(Piece{++lastId_, tile, from, cell, fate});
}

std::vector<Piece> Timeline::pieces() const {
    std::vector<Piece> all = leaving_;
    for (const auto& piece : slots_) {
        if (piece) all.push_back(*piece);
    }
    return all;
}

/// Queues the changes made to the slots since the last phase.
Phase& Timeline::endPhase(Kind kind) {
    phases_.push_back({kind, pieces(), floors_});
    leaving_.clear();
    for (auto& piece : slots_) {
        if (piece) *piece = {piece->id, piece->tile, piece->to, piece->to};
    }
    return phases_.back();
}

void Timeline::addAppearance(const Board& board) {
    floors_ = floorsOf(board);
    size_.forEachCell([&](Cell cell) {
        const auto& piece = slot(cell);
        if (!piece || piece->tile != board.at(cell)) put(cell, board.at(cell), cell, Fate::Appears);
    });
    endPhase(Kind::Appear);
}

void Timeline::remove(Cell cell) {
    if (const auto piece = std::exchange(slot(cell), std::nullopt)) {
        leaving_.push_back({piece->id, piece->tile, piece->to, piece->to, Fate::Vanishes});
    }
}

void Timeline::addClear(const Wave& wave) {
    for (const PlacedTile& gone : wave.cleared) remove(gone.cell);
    for (const Melt& melt : wave.melted)
        floors_[size_.ordinalOf(melt.cell)] = rulesOf(melt.floor).afterHit;
    for (const auto* arrivals : {&wave.created, &wave.changed}) {
        for (const auto& [cell, tile] : *arrivals) {
            remove(cell);
            put(cell, tile, cell, Fate::Appears);
        }
    }
    endPhase(wave.cleared.empty() ? Kind::Change : Kind::Clear).wave = wave;
}

void Timeline::addTicks(const Wave& wave) {
    for (const auto& [cell, tile] : wave.ticked)
        *slot(cell) = {slot(cell)->id, tile, cell, cell, Fate::Pulses};
    endPhase(tellsOfBurnOut(wave) ? Kind::BurnOut : Kind::Tick).wave = wave;
}

/// A gem that is given a fuse is still the gem that the player saw.
void Timeline::addGifts(const Wave& wave) {
    for (const auto& [cell, tile] : wave.given) {
        if (tile.isGem()) {
            *slot(cell) = {slot(cell)->id, tile, cell, cell, Fate::Pulses};
        } else {
            remove(cell);
            put(cell, tile, cell, Fate::Appears);
        }
    }
    endPhase(Kind::Gift).wave = wave;
}

void Timeline::addDescent(const Wave& wave) {
    const int rows = static_cast<int>(wave.risen.size()) / size_.width;
    size_.forEachCell([&](Cell cell) {
        std::optional<Piece> piece = std::exchange(slot(cell), std::nullopt);
        if (!piece) return;
        piece->to.row -= rows;
        if (piece->to.row < 0) return leaving_.push_back(*piece);
        slot(piece->to) = piece;
    });
    for (const auto& [cell, tile] : wave.risen)
        put(cell, tile, {cell.row + rows, cell.col}, Fate::Stays);
    endPhase(Kind::Descent).wave = wave;
}

void Timeline::addShift(const Wave& wave) {
    const auto before = slots_;
    const auto wayAt = [&](Cell cell) {
        return rulesOf(fixtures_.fixtureAt(cell)).carries.value();
    };
    for (const auto& [from, to] : wave.shifted) {
        auto& piece = slot(to) = before[size_.ordinalOf(from)];
        if (!piece) continue;
        piece->to = to;
        if (neighbour(from, wayAt(from)) != to) piece->wrap = {wayAt(from), wayAt(to)};
    }
    endPhase(Kind::Shift);
}

void Timeline::addFall(const Wave& wave) {
    const auto before = slots_;
    for (const Fall& fall : wave.fallen) slot(fall.from).reset();
    for (const Fall& fall : wave.fallen) {
        auto& piece = slot(fall.to) = before[size_.ordinalOf(fall.from)];
        if (!piece) continue;
        piece->to = fall.to;
        piece->portals = fall.portals;
    }
    std::map<int, int> stacked;
    for (const Spawn& gem : wave.spawned) {
        put(gem.cell, gem.tile, {-++stacked[gem.column], gem.column}, Fate::Stays);
        slot(gem.cell)->portals = gem.portals;
    }
    endPhase(Kind::Fall);
}

/// The picture catches up when the player is ahead of it, or a cascade is very long.
float Timeline::catchUpSpeed() const {
    constexpr float phasesOfALongTurn = 8;
    const auto waitingMoves =
        std::count_if(phases_.begin() + 1, phases_.end(), [](const Phase& phase) {
            return phase.kind == Kind::Swap || phase.kind == Kind::Refusal;
        });
    return std::max(1.F, real(phases_.size()) / phasesOfALongTurn) + 1.5F * real(waitingMoves);
}

} // namespace gemline::ui
