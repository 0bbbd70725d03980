#pragma once

#include "ui/layout/Box.hpp"
#include "ui/shell/Shell.hpp"

#include <memory>
#include <string>

namespace gemline::ui {

/// The part of a duel's results that each game has in its own way.
class DuelReport {
public:
    DuelReport() = default;
    virtual ~DuelReport() = default;
    DuelReport(const DuelReport&) = delete;
    DuelReport(DuelReport&&) = delete;
    DuelReport& operator=(const DuelReport&) = delete;
    DuelReport& operator=(DuelReport&&) = delete;

    /// @returns whether the review, which is made in the background, has just come.
    virtual bool arrives() = 0;
    /// Empty until then.
    [[nodiscard]] virtual std::string accuracyAt(Seat seat) const = 0;
    /// How the game went, as a picture that has come `progress` of its way into view.
    [[nodiscard]] virtual Box chart(float progress) const = 0;
};

/// The game must outlive it.
std::unique_ptr<DuelReport> reportOn(Shell& shell, const AnyDuel& game);

} // namespace gemline::ui
