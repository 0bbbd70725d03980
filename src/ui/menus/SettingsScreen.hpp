#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class SettingsScreen final : public Screen {
public:
    using Screen::Screen;

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Box words();
    [[nodiscard]] Box gems();
    [[nodiscard]] Box sound();
    [[nodiscard]] Box motion();
    [[nodiscard]] Box window();
    [[nodiscard]] Box progress();

    template <class Value>
    [[nodiscard]] std::function<void(Value)> setter(Value Settings::* field) const {
        return [this, field](Value value) {
            shell().changeSettings([&](Settings& settings) { settings.*field = value; });
        };
    }
};

} // namespace gemline::ui
