#include "ui/menus/records/RatingChart.hpp"

#include "core/standing/RivalRatings.hpp"
#include "ui/players/Characters.hpp"
#include "ui/widgets/Panels.hpp"
#include "words/DuelLabels.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace gemline::ui {
namespace {

constexpr std::size_t ratingsInChart = 60;

class RatingPlot {
public:
    RatingPlot(std::span<const GlickoRating> curve, DuelKind kind)
        : curve_(curve.begin(), curve.end()), kind_(kind) {
        constexpr double leastMargin = 60;
        const auto [lowest, highest] = std::ranges::minmax(curve_, {}, &GlickoRating::value);
        const GlickoRating now = curve_.back();
        least_ = std::min(lowest.value - leastMargin, now.value - now.doubt() - leastMargin / 2);
        most_ = std::max(highest.value + leastMargin, now.value + now.doubt() + leastMargin / 2);
    }

    void operator()(Surface& surface, Rect plot) const {
        const Rect scale = plot.cutRight(widestName(surface), theme::gap);
        drawDoubt(surface, plot);
        drawRivals(surface, plot, scale);
        for (std::size_t game = 1; game < curve_.size(); ++game)
            surface.line(pointOf(plot, game - 1), pointOf(plot, game), 2.5F, theme::gold);
        drawDot(surface, pointOf(plot, curve_.size() - 1), 11, theme::gold);
    }

private:
    [[nodiscard]] std::string markOf(Opponent rival) const {
        return figureOf(ratingOf(rival, kind_)) + ' ' + rivalAt(rival).shownName();
    }

    [[nodiscard]] float widestName(TextMeasurer& measurer) const {
        float widest = 0;
        for (const Opponent rival : allOf<Opponent>())
            widest = std::max(widest, measurer.widthOf(markOf(rival), theme::small));
        return widest;
    }

    [[nodiscard]] float heightOf(Rect plot, double value) const {
        return plot
            .at(0, static_cast<float>(std::clamp((most_ - value) / (most_ - least_), 0., 1.)))
            .y;
    }

    [[nodiscard]] Point pointOf(Rect plot, std::size_t game) const {
        return {plot.at(real(game) / real(curve_.size() - 1), 0).x,
                heightOf(plot, curve_[game].value)};
    }

    /// In strips, since a surface has no polygons. They overlap, so that no seam shows.
    void drawDoubt(Surface& surface, Rect plot) const {
        constexpr int strips = 160;
        constexpr Colour band = theme::night.towards(theme::focus, 0.25F);
        for (int strip = 0; strip < strips; ++strip) {
            const double game = (strip + 0.5) / strips * static_cast<double>(curve_.size() - 1);
            const GlickoRating from = curve_[static_cast<std::size_t>(game)];
            const GlickoRating to = curve_[static_cast<std::size_t>(game) + 1];
            const double value = std::lerp(from.value, to.value, game - std::floor(game));
            const double doubt = std::lerp(from.doubt(), to.doubt(), game - std::floor(game));
            const Rect place = plot.column(strip, strips);
            const float top = heightOf(plot, value + doubt);
            surface.fill({place.x, top, place.width + 1, heightOf(plot, value - doubt) - top}, 0,
                         {band});
        }
    }

    /// A name gives way upwards to the one below it, and is left out if that takes it off the
    /// chart.
    void drawRivals(Surface& surface, Rect plot, Rect scale) const {
        const float lineHeight = 1.3F * theme::small.size;
        float below = scale.bottom() + lineHeight / 2;
        for (const Opponent rival : allOf<Opponent>()) {
            const double value = ratingOf(rival, kind_).value;
            if (value < least_ || value > most_) continue;
            const float y = heightOf(plot, value);
            surface.line({plot.x, y}, {plot.right(), y}, 1, theme::white.faded(0.25F));
            below = std::min(y, below - lineHeight);
            if (below > scale.y + lineHeight / 2)
                surface.text(markOf(rival), {scale.x, below}, theme::small);
        }
    }

    std::vector<GlickoRating> curve_;
    DuelKind kind_;
    double least_ = 0;
    double most_ = 0;
};

} // namespace

Box ratingChart(const PlayerRating& rating, DuelKind kind) {
    const std::span curve(rating.curve());
    return drawing(RatingPlot(curve.last(std::min(curve.size(), ratingsInChart)), kind))
        .fixedHeight(140);
}

} // namespace gemline::ui
