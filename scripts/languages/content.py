"""The texts of assets/, under the contexts by which the game looks them up."""

import json
from pathlib import Path
from typing import Any, Iterator, NamedTuple

ASSETS = Path("assets")


class Text(NamedTuple):
    source: Path
    context: str
    english: str
    note: str = ""


def listed(path: Path, key: str) -> list[dict[str, Any]]:
    return list(json.loads(path.read_text())[key])


def of_worlds() -> Iterator[Text]:
    path = ASSETS / "worlds/worlds.json"
    for world in listed(path, "worlds"):
        if world.get("travelled", True):
            yield Text(path, "world", world["title"])


def of_levels() -> Iterator[Text]:
    for name in (ASSETS / "levels/journey.list").read_text().split():
        path = ASSETS / f"levels/{name}.txt"
        for line in path.read_text().splitlines():
            key, _, value = line.partition(":")
            if key in ("title", "lesson"):
                yield Text(path, f"level {key}", value.strip())


def of_patterns() -> Iterator[Text]:
    for name in (ASSETS / "patterns/patterns.list").read_text().split():
        path = ASSETS / f"patterns/{name}.txt"
        for line in path.read_text().splitlines():
            key, _, title = line.partition(":")
            if key == "cast":
                yield Text(path, "level title", title.strip())


def of_opening() -> Iterator[Text]:
    path = ASSETS / "patterns/opening.list"
    for line in path.read_text().splitlines():
        if lesson := line.partition(":")[2].strip():
            yield Text(path, "level lesson", lesson)


def of_badges() -> Iterator[Text]:
    path = ASSETS / "badges.json"
    for badge in listed(path, "badges"):
        yield Text(path, "badge title", badge["title"], f"For: {badge['task']}.")
        yield Text(path, "badge task", badge["task"])


def of_rewards() -> Iterator[Text]:
    path = ASSETS / "rewards.json"
    for reward in listed(path, "rewards"):
        kind = "A set of gems." if reward["kind"] == "gems" else "A portrait."
        yield Text(path, "reward", reward["title"], kind)


def of_rivals() -> Iterator[Text]:
    path = ASSETS / "rivals.json"
    for rival in listed(path, "rivals"):
        name = rival["name"]
        yield Text(path, "rival's name", name, "Keep it, or spell it in your script.")
        yield Text(path, "rival's nature", rival["nature"], f"Of {name}.")
        for mood in ("greeting", "pleased", "upset", "winning", "losing"):
            for line in rival[mood] if isinstance(rival[mood], list) else [rival[mood]]:
                yield Text(path, f"said by {name}", line, f"{mood.capitalize()}. Keep it short.")


def of_lessons() -> Iterator[Text]:
    for path in sorted(ASSETS.glob("*-lesson.json")):
        for step in listed(path, "steps"):
            for key in ("title", "task", "praise"):
                yield Text(path, "first game", step[key])


def all_texts() -> list[Text]:
    return [*of_worlds(), *of_levels(), *of_patterns(), *of_opening(), *of_badges(), *of_rewards(),
            *of_rivals(),
            *of_lessons()]
