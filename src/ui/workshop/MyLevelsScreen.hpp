#pragma once

#include "core/profile/PlayersLevels.hpp"
#include "ui/shell/Screen.hpp"

#include <map>

namespace gemline::ui {

/// The player's own levels and their friends', as pictures.
class MyLevelsScreen final : public Screen {
public:
    MyLevelsScreen(Shell& shell, to::MyLevels request)
        : Screen(shell), opened_(std::move(request.opened)) {}

    void arrive() override;
    void followProfile() override;

private:
    /// What costs too much to work out for each frame.
    struct Status {
        LevelBest best;
        bool isDraft = false;
    };

    [[nodiscard]] Box layout() override;
    [[nodiscard]] Box shelf(bool isFriends, std::string_view glyphName, std::string title);
    [[nodiscard]] Box tileOf(const KeptLevel& kept);
    [[nodiscard]] Box undoBar();
    void open(const std::string& id);

    std::string opened_;
    std::vector<KeptLevel> removed_; ///< The latest last.
    std::map<std::string, Status> statuses_;
};

} // namespace gemline::ui
