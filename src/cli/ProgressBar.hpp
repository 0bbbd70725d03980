#pragma once

#include "cli/Console.hpp"

#include <cstdint>

namespace gemline::cli {

/// Redraws itself in place on a terminal. In a log it grows along one line.
class ProgressBar {
public:
    ProgressBar(const Console& console, int total) : console_(console), total_(total) {}

    void show(int done) {
        const auto filled = static_cast<int>(std::int64_t{done} * width / total_);
        if (filled == filled_) return;
        if (console_.showsProgress) {
            console_.err << fmt::format("\r[{:#<{}}{:<{}}] {:3}%", "", filled, "", width - filled,
                                        filled * 100 / width);
        } else {
            console_.err << fmt::format("{:#<{}}", "", filled - filled_);
        }
        console_.err << (done == total_ ? "\n" : "") << std::flush;
        filled_ = filled;
    }

private:
    static constexpr int width = 50;

    Console console_;
    int total_;
    int filled_ = 0;
};

} // namespace gemline::cli
