#pragma once

#include "cli/Console.hpp"

#include <cstdint>

namespace gemline::cli {

/// On a terminal it appears at once, and redraws itself in place. In a log it grows along one line.
class ProgressBar {
public:
    ProgressBar(const Console& console, int total) : console_(console), total_(total) { draw(0); }

    void show(int done) {
        const auto percent = static_cast<int>(std::int64_t{done} * 100 / total_);
        if (percent != percent_) draw(percent);
    }

private:
    static constexpr int width = 50;

    void draw(int percent) {
        const int filled = percent * width / 100;
        if (console_.showsProgress) {
            console_.err << fmt::format("\r[{:#<{}}{:<{}}] {:3}%", "", filled, "", width - filled,
                                        percent);
        } else {
            console_.err << fmt::format("{:#<{}}", "", filled - percent_ * width / 100);
        }
        console_.err << (percent == 100 ? "\n" : "") << std::flush;
        percent_ = percent;
    }

    Console console_;
    int total_;
    int percent_ = 0;
};

} // namespace gemline::cli
