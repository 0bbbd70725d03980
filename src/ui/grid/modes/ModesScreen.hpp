#pragma once

#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// One card for each mode of Gem Grid.
class ModesScreen final : public Screen {
public:
    using Screen::Screen;

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Box sections(Boxes levels, Boxes scores);
    [[nodiscard]] Box versusCard(bool isTall);
    [[nodiscard]] Box workshopCard();
    [[nodiscard]] Extent pictureHeight() const;
    [[nodiscard]] Box modeCard(const ModeLook& look);
    [[nodiscard]] Box sideButton(const ModeLook& look, bool isWaiting);
    [[nodiscard]] std::string statusOf(const Variant& variant) const;
    [[nodiscard]] int levelsWon() const;
    [[nodiscard]] bool isIntroduced(const ModeLook& look) const;
    [[nodiscard]] std::function<void()> beginning(const ModeLook& look);
    [[nodiscard]] GridSetup setupOf(Mode mode) const;
};

} // namespace gemline::ui
