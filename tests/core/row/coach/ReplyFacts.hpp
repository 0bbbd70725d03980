#pragma once

#include "core/row/coach/Reply.hpp"

#include "Claims.hpp"
#include "Replay.hpp"

#include <optional>
#include <string_view>

namespace gemline::test {

/// A reply is drawn if and only if the text speaks of one. It must be a gem of the colour that is
/// named, do what its tag says, and come near to an average that is told.
inline void checkReply(Claims& claims, std::string_view text, const RowPosition& position,
                       const std::optional<Reply>& reply) {
    const auto says = [text](std::string_view words) {
        return text.find(words) != std::string_view::npos;
    };
    const bool tellsOfAWin = says("next move win the game");
    if (reply.has_value() != (tellsOfAWin || says(" gem can then ")))
        claims.refute(fmt::format("The reply to \"{}\"", text));
    if (!reply) return;

    // The other player makes it, so row 0 is theirs.
    const PlainTable table = Replay(position, reply->follows).after.turned();
    const std::size_t row = reply->move.row == position.mover ? 1 : 0;
    const Replay made(table, reply->gem, row, static_cast<std::size_t>(reply->move.gap));
    bool isTrue = reply->winsAtOnce == tellsOfAWin &&
                  (row == 0 ? made.gain : -made.gain) == reply->scoreChange;
    if (tellsOfAWin) {
        isTrue &= made.after.isOver() && made.after.lead() > 0;
    } else {
        const bool isALoss = says(" gem can then take ");
        const GemTrial trial = row == 1 && !isALoss
                                   ? GemTrial(table.turned(), reply->gem.getType(), 0)
                                   : GemTrial(table, reply->gem.getType(), row);
        isTrue &= says(fmt::format("The next {} gem", nameOf(reply->gem.getType()))) &&
                  says(fmt::format(" {}", trial.average)) && (reply->scoreChange < 0) == isALoss &&
                  std::abs(std::abs(reply->scoreChange) - trial.average) <= 10 + trial.average / 10;
    }
    if (!isTrue)
        claims.refute(fmt::format("{} for {}, as the reply to \"{}\"", reply->gem.toString(),
                                  reply->scoreChange, text));
}

} // namespace gemline::test
