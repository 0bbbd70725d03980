#pragma once

#include "ui/shell/Screen.hpp"

#include <optional>
#include <string>

namespace gemline::ui {

/// Every game by code, by whom it waits for.
class FriendGamesScreen final : public Screen {
public:
    using Screen::Screen;

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Box section(FriendStatus status, std::string_view glyphName);
    [[nodiscard]] Box entry(const std::string& id, const FriendGame& game);
    void remove(GameId id);

    std::optional<GameId> toRemove_; ///< It has been asked for once.
};

} // namespace gemline::ui
