#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// What comes before a friend's first code: who invites, to what, and how it is played.
class FriendIntroScreen final : public Screen {
public:
    FriendIntroScreen(Shell& shell, const to::FriendIntro& request);

    [[nodiscard]] const World* world() const override { return &worldNamed("table"); }

private:
    [[nodiscard]] Box layout() override;
    void accept();

    AnyDuel game_;
};

} // namespace gemline::ui
