#include "ui/draw/Worlds.hpp"

#include "core/util/Content.hpp"
#include "core/util/Text.hpp"

#include <nlohmann/json.hpp>

namespace gemline::ui {
namespace {

using nlohmann::json;

/// From "#rrggbb".
Colour colourIn(const json& text) {
    return {parseInteger<std::uint32_t>(text.get<std::string>().substr(1), 16).value()};
}

World::Lamp lampIn(const json& lamp) {
    return {{lamp.at("x"), lamp.at("y")},
            lamp.at("size"),
            colourIn(lamp.at("colour")).faded(lamp.at("strength")),
            lamp.at("period")};
}

World::AmbientSprites ambientSpritesIn(const json& life) {
    return {"worlds/life/" + life.at("picture").get<std::string>() + ".png",
            life.at("count"),
            life.at("size"),
            life.at("top"),
            life.at("bottom"),
            {life.at("dx"), life.at("dy")},
            life.at("sway"),
            life.at("twinkle"),
            life.at("opacity")};
}

World worldIn(const json& entry, const json& keys) {
    const json& colours = entry.at("palette");
    World world{entry.at("name"),
                entry.at("title"),
                {colourIn(colours.at("deep")), colourIn(colours.at("panel")),
                 colourIn(colours.at("edge")), colourIn(colours.at("accent"))},
                entry.value("music", entry.at("name").get<std::string>())};
    world.key = keys.at(world.music);
    world.isTravelled = entry.value("travelled", true);
    for (const json& lamp : entry.at("lights")) world.lamps.push_back(lampIn(lamp));
    for (const json& life : entry.at("life"))
        world.ambientSprites.push_back(ambientSpritesIn(life));
    return world;
}

} // namespace

const std::vector<World>& worlds() {
    static const std::vector<World> all = [] {
        const json keys = json::parse(contentNamed("music/keys.json"));
        const json document = json::parse(contentNamed("worlds/worlds.json"));
        std::vector<World> list;
        for (const json& entry : document.at("worlds")) list.push_back(worldIn(entry, keys));
        return list;
    }();
    return all;
}

const World& worldNamed(std::string_view name) {
    const auto found = std::ranges::find(worlds(), name, &World::name);
    return found != worlds().end() ? *found : worldAtStage(0);
}

const World& worldAtStage(std::int64_t stage) {
    stage %= std::ranges::count_if(worlds(), &World::isTravelled);
    return *std::ranges::find_if(
        worlds(), [&](const World& world) { return world.isTravelled && stage-- == 0; });
}

} // namespace gemline::ui
