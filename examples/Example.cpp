#include <gemline/GemList.hpp>
#include <gemline/Grid.hpp>

#include <iostream>

int main() {
    using namespace gemline;

    GemList row;
    row.insertBefore(Gem(GemType::Blue, 10), 0);
    row.insertBefore(Gem(GemType::Blue, 20), 0);
    std::cout << row.toString() << " scores " << row.score() << '\n';

    Grid grid({"rrgr", "gbyb"});
    if (grid.isLegalSwap(0, 3, Grid::LEFT)) grid.swap(0, 3, Grid::LEFT);
    grid.replaceAll();
    std::cout << grid.toString() << '\n';

    Random random(1);
    grid.drop(random);
    std::cout << grid.toString() << '\n';
}
