#include "web/Catalogues.hpp"

#include "words/Language.hpp"

#include <functional>
#include <map>
#include <utility>

namespace gemline {
namespace {

std::map<std::string, std::string, std::less<>>& arrivedCatalogues() {
    static std::map<std::string, std::string, std::less<>> arrived;
    return arrived;
}

} // namespace

Bytes catalogueBytes(std::string_view name) {
    const auto found = arrivedCatalogues().find(name);
    if (found == arrivedCatalogues().end()) return {};
    return {reinterpret_cast<const unsigned char*>(found->second.data()), found->second.size()};
}

std::string web::missingCatalogue() {
    const std::string file = std::string(currentLanguage().code) + ".mo";
    return currentLanguage().catalogue == nullptr || arrivedCatalogues().contains(file) ? "" : file;
}

void web::keepCatalogue(std::string file, std::string bytes) {
    arrivedCatalogues().emplace(std::move(file), std::move(bytes));
}

} // namespace gemline
