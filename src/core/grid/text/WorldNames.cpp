#include "core/grid/text/WorldNames.hpp"

#include "core/util/Content.hpp"

#include <nlohmann/json.hpp>

namespace gemline {

const std::vector<std::string>& levelWorldNames() {
    static const std::vector<std::string> names = [] {
        const auto document = nlohmann::json::parse(contentNamed("worlds/worlds.json"));
        std::vector<std::string> travelled;
        for (const nlohmann::json& world : document.at("worlds")) {
            if (world.value("travelled", true))
                travelled.push_back(world.at("name").get<std::string>());
        }
        return travelled;
    }();
    return names;
}

} // namespace gemline
