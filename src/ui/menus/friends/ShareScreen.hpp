#pragma once

#include "core/codes/ChallengeCode.hpp"
#include "ui/shell/Screen.hpp"

#include <memory>
#include <optional>
#include <string>

namespace gemline::ui {

/// Hands out the code of a turn or of a challenge: at once, unless it must ask for a name first.
class ShareScreen final : public Screen {
public:
    ShareScreen(Shell& shell, to::Share request);

    void arrive() override;
    bool advance(Tick tick) override;

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Box body();
    [[nodiscard]] Boxes actions();
    [[nodiscard]] std::string title() const;
    [[nodiscard]] std::string whatHappensNext() const;
    [[nodiscard]] std::string caption() const;
    /// To a challenge.
    [[nodiscard]] bool isAnswer() const;
    [[nodiscard]] bool hasLeftBySheet() const { return *isSent_ && shell().host().shareSheet; }
    [[nodiscard]] bool givesLinks() const { return !shell().host().site.empty(); }

    /// Empty if the game has none, and then `refusal_` says why.
    std::optional<std::string> makeCode();
    void send();

    Session game_;
    std::optional<AnyDuel> turn_;
    std::string name_;
    bool asksForName_;
    std::optional<ChallengeRefusal> refusal_;
    /// A phone may say so only after this screen has closed.
    std::shared_ptr<bool> isSent_ = std::make_shared<bool>();
    bool hasArrived_ = false;
    bool hasSeenItSent_ = false;
};

} // namespace gemline::ui
