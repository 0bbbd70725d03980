#pragma once

#include <string>

// The translations, which the page fetches when their language is first spoken.
namespace gemline::web {

/// The current language's file, such as "de.mo"; empty if it has arrived, or none is needed.
std::string missingCatalogue();

void keepCatalogue(std::string file, std::string bytes);

} // namespace gemline::web
