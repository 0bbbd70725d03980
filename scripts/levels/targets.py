"""The targets that docs/levels.md sets for the Journey."""

from collections.abc import Iterator
from statistics import mean

from .journey import ASSETS, Level, Rating, by_world

HARD_BELOW = 45
HARD_LIST = ASSETS / "levels" / "hard.list"


def hard_names(levels: list[Level], ratings: dict[int, Rating]) -> list[str]:
    return [level.path.stem for level in levels if ratings[level.number].casual < HARD_BELOW]


def misses_of_levels(levels: list[Level], ratings: dict[int, Rating]) -> Iterator[str]:
    finales = {members[-1].number for members in by_world(levels).values()}
    for level in levels:
        rating = ratings[level.number]
        if rating.hint < 70:
            yield f"The hint wins {level.path.stem} {rating.hint}% of the time, not 70%"
        if level.world != levels[0].world and rating.random > 25:
            yield f"Random play wins {level.path.stem} {rating.random}% of the time, over 25%"
        following = None if level.number + 1 in finales else ratings.get(level.number + 1)
        if rating.casual < HARD_BELOW and following and following.casual <= rating.casual:
            yield f"No easier level follows {level.path.stem}"


def misses_of_means(levels: list[Level], ratings: dict[int, Rating]) -> Iterator[str]:
    worlds = [[ratings[level.number] for level in members] for members in by_world(levels).values()]
    later = [rating for world in worlds[1:] for rating in world]
    means = {
        "casual wins in the first world": (mean(one.casual for one in worlds[0]), 85, 95),
        "casual wins in the last world": (mean(one.casual for one in worlds[-1]), 35, 50),
        "random wins past the first world": (mean(one.random for one in later), 0, 10),
        "three stars": (mean(one.three_stars for one in ratings.values()), 28, 38),
    }
    for name, (value, least, most) in means.items():
        if not least <= value <= most:
            yield f"The mean of {name} is {value:.1f}%, outside {least} to {most}%"


def misses(levels: list[Level], ratings: dict[int, Rating]) -> list[str]:
    found = [*misses_of_levels(levels, ratings), *misses_of_means(levels, ratings)]
    if HARD_LIST.read_text().split() != hard_names(levels, ratings):
        found.append(f"{HARD_LIST.name} should name: {' '.join(hard_names(levels, ratings))}")
    return found
