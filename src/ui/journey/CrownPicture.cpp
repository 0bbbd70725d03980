#include "ui/journey/CrownPicture.hpp"

#include "core/standing/StarRewards.hpp"
#include "core/util/Content.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/journey/Trail.hpp"
#include "words/Translate.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace gemline::ui {
namespace {

int countOfSockets() {
    return Trail::pageOf(journeyLength()) + 1;
}

Rect socketIn(Rect crown, int page) {
    static const auto sockets = nlohmann::json::parse(contentNamed("crown.json")).at("sockets");
    const auto& socket = sockets.at(static_cast<std::size_t>(page));
    return Rect::square(crown.at(socket.at(0), socket.at(1)),
                        crown.width * socket.at(2).get<float>());
}

} // namespace

bool hasJewel(const LevelStanding& journey, int page) {
    return journey.starsAmong(Trail::levelsOn(page)) >= starsForAJewel;
}

int countOfJewels(const LevelStanding& journey) {
    int jewels = 0;
    for (int page = 0; page < countOfSockets(); ++page) jewels += hasJewel(journey, page) ? 1 : 0;
    return jewels;
}

Box crownPicture(const LevelStanding& journey, Ambience ambience, float shown) {
    const auto paint = [&journey, ambience, shown](Surface& surface, Rect rect) {
        const Rect crown = rect.fitted(1);
        drawRays(surface, crown.centre(), crown.width * 1.25F, theme::gold.faded(0.35F),
                 ambience.seconds / 6);
        drawIcon(surface, "crown", crown.centre(), crown.width);
        for (int page = 0; page < countOfSockets(); ++page) {
            if (!hasJewel(journey, page)) continue;
            const Rect socket = socketIn(crown, page);
            const float size =
                easeBack(progressOf(shown, 0.7F * real(page) / real(countOfSockets()), 0.3F));
            drawIcon(surface, fmt::format("crown_jewel_{}", page + 1), socket.centre(),
                     socket.width * 1.1F * size);
        }
    };
    return drawing(paint).described(
        trn("{count} jewel in your crown", "{count} jewels in your crown", countOfJewels(journey)));
}

} // namespace gemline::ui
