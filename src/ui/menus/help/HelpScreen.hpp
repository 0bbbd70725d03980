#pragma once

#include "ui/menus/help/Demos.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class HelpScreen final : public Screen {
public:
    /// Opens on this game's first page.
    HelpScreen(Shell& shell, HelpTopic topic);

private:
    bool advance(Tick tick) override;
    [[nodiscard]] Box layout() override;
    void react(const Input& input) override;

    [[nodiscard]] Box examples() const;
    [[nodiscard]] Box example(std::size_t item) const;
    [[nodiscard]] const HelpPage& shown() const {
        return helpPages().at(static_cast<std::size_t>(page_));
    }
    [[nodiscard]] int pageCount() const;
    void turnTo(int page);

    int page_ = 0;
    std::vector<std::unique_ptr<Demo>> demos_;
};

} // namespace gemline::ui
