#include "cli/Commands.hpp"

#include "core/grid/generator/Expedition.hpp"
#include "core/grid/generator/Generator.hpp"
#include "core/grid/generator/PatternBook.hpp"
#include "core/grid/text/LevelFile.hpp"

namespace gemline::cli {
namespace {

Steps<Level> stepsFor(const GenerateCommand& command) {
    if (command.day) return dayLevelInSteps(*command.day);
    if (command.expeditionNumber > 0) return expeditionLevelInSteps(command.expeditionNumber);
    return generateInSteps(command.order);
}

} // namespace

int run(const Console& console, const GenerateCommand& command) {
    const Level level = finished(stepsFor(command));
    console.say("// {}", generator::patternTitled(level.card.title).idea);
    console.out << toLevelFile(level);
    return 0;
}

} // namespace gemline::cli
