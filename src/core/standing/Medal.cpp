#include "core/standing/Medal.hpp"

#include <algorithm>

namespace gemline {

std::int64_t scoreForMedal(Medal medal, std::int64_t par) {
    constexpr auto percents = std::to_array<Entry<Medal, int>>(
        {{Medal::None, 0}, {Medal::Bronze, 40}, {Medal::Silver, 70}, {Medal::Gold, 100}});
    constexpr int step = 10; // Every score is a multiple of this.
    return medal == Medal::Gold ? par : par / step * lookUp(percents, medal) / 100 * step;
}

Medal medalFor(std::int64_t score, std::int64_t par, bool isAssisted) {
    return std::min(medalFor(score, par), isAssisted ? Medal::Silver : Medal::Gold);
}

Medal medalFor(std::int64_t score, std::int64_t par) {
    Medal earned = Medal::None;
    for (const Medal medal : allOf<Medal>()) {
        if (par > 0 && score >= scoreForMedal(medal, par)) earned = std::max(earned, medal);
    }
    return earned;
}

} // namespace gemline
