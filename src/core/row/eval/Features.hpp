#pragma once

#include "core/row/eval/Network.hpp"
#include "core/row/eval/RowShape.hpp"

namespace gemline {

PerSeat<RowShape> shapesOf(const CompactPosition& position);

/// The network's inputs: a position as its mover sees it before the deal, so without the hand.
/// The caller brings the rows' shapes, since a move leaves one of the two as it was.
///
/// Any change to what they mean, here or in RowShape, needs newly trained weights.
Features featuresOf(const CompactPosition& position, const PerSeat<RowShape>& shapes);

} // namespace gemline
