#pragma once

#include "ui/menus/help/Demos.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class Form;

class HelpScreen final : public Screen {
public:
    /// Opens on this game's first page.
    HelpScreen(Shell& shell, GameKind kind);

    bool advance(Tick tick) override;

private:
    struct Place {
        Rect demo;
        Rect words;
    };

    [[nodiscard]] Controls controls() override;
    void drawInFront(Surface& surface) const override;
    void react(const Input& input) override;
    [[nodiscard]] Form frame() const;
    [[nodiscard]] Place placeOf(std::size_t item) const;
    [[nodiscard]] const HelpPage& page() const {
        return helpPages().at(static_cast<std::size_t>(page_));
    }
    void turnTo(int page);

    int page_ = 0;
    std::vector<std::unique_ptr<Demo>> demos_;
};

} // namespace gemline::ui
