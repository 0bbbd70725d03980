#pragma once

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace gemline::test {

/// Takes a text sentence by sentence. The caller offers each thing that could truly be said, and a
/// sentence that matches no offer is false, whether in a word or in a number.
class Claims {
public:
    template <class OfferTruths>
    void check(std::string_view text, OfferTruths offerTruths) {
        for (std::string_view rest = text; !rest.empty();) {
            const std::size_t stop = rest.find(". ");
            sentence_ = rest.substr(0, stop == std::string_view::npos ? stop : stop + 1);
            rest.remove_prefix(stop == std::string_view::npos ? rest.size() : stop + 2);
            isTrue_ = false;
            offerTruths();
            if (!isTrue_) refute(fmt::format(R"("{}" in "{}")", sentence_, text));
        }
    }

    /// `pattern` must be a literal. @returns whether this is the sentence, and true.
    template <class... Values>
    bool offer(bool holds, std::string_view pattern, const Values&... values) {
        int& count = timesSaid_[pattern];
        if (isTrue_ || !holds || fmt::format(fmt::runtime(pattern), values...) != sentence_)
            return false;
        ++count;
        isTrue_ = true;
        return true;
    }

    void refute(const std::string& what) { falsehoods_.push_back(what + " at " + place); }

    [[nodiscard]] std::string_view sentence() const { return sentence_; }
    [[nodiscard]] const std::vector<std::string>& falsehoods() const { return falsehoods_; }
    /// For every pattern that has been offered.
    [[nodiscard]] const std::map<std::string_view, int>& timesSaid() const { return timesSaid_; }

    std::string place; ///< For the report of a falsehood.

private:
    std::string_view sentence_;
    bool isTrue_ = false;
    std::map<std::string_view, int> timesSaid_;
    std::vector<std::string> falsehoods_;
};

inline std::string truePercent(double chance) {
    if (chance > 0 && chance < 0.005) return "<1%";
    if (chance < 1 && chance >= 0.995) return ">99%";
    return fmt::format("{}%", std::lround(100 * chance));
}

} // namespace gemline::test
