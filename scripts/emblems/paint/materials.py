"""What things are made of. Each ramp drifts in hue from shadow to flash, as the gems' ramps do."""

from typing import NamedTuple


class Material(NamedTuple):
    ramp: str
    gloss: float = 0.75
    metallic: bool = False
    grain: float = 0


GOLD = Material("#3d1a00 #8f4a04 #d98f12 #ffcb38 #ffeea0 #fffdf0", metallic=True)
SILVER = Material("#12182e #3a4770 #7a8cb4 #c0cfe8 #f0f7ff #ffffff", metallic=True)
BRONZE = Material("#2a0e06 #662a12 #a4522a #d6854a #f5bd8a #fff0dc", metallic=True)
BRASS = Material("#261402 #64400e #a87824 #dcb04c #f8e29c #fffbe8", metallic=True)
BLACK_IRON = Material("#08060c #1a1822 #34323e #585664 #9490a0 #e8e4ec", metallic=True)
IRON = Material("#0c1024 #262f52 #46557e #7184ad #aebfdd #eef5ff", metallic=True)
SLATE = Material("#0a0c16 #1e2334 #343b50 #4a536c #66718c #8893ac", gloss=0.08, grain=0.025)
STONE = Material("#120a2a #2a1a52 #46307a #6a4ea2 #9f82cc #e2ccf5", gloss=0.1, grain=0.07)
WOOD = Material("#26100a #572410 #8a431a #bb6c2c #e09e54 #ffdca0", gloss=0.3, grain=0.03)
CLAY = Material("#340a0c #7c1c14 #bb3a1e #e8642e #ff9c58 #ffdcb0", gloss=0.25, grain=0.05)
PAPER = Material("#4a3446 #a98c8a #e6d0b6 #fff3dc #fffcf2 #ffffff", gloss=0.2)
SNOW = Material("#2a3878 #7896d6 #bcd8f6 #eef8ff #ffffff #ffffff", gloss=0.4)
INK = Material("#05030f #0c0a24 #181640 #28285e #464a8c #8890c8")
RED = Material("#30011a #7c021e #c20826 #f52a3c #ff7c74 #fff0ea")
ORANGE = Material("#541000 #b03200 #ee6200 #ff9514 #ffca60 #fff8e4")
YELLOW = Material("#6a3000 #d68400 #fbbc04 #ffe22c #fff690 #fffff4")
GREEN = Material("#012a22 #035c30 #089c3e #30d44e #9cf884 #f4ffe8")
TEAL = Material("#02222e #045668 #0896a4 #1ed6cc #8cf8e4 #f0fffc")
BLUE = Material("#060f55 #0a2ca6 #0f5ee4 #249cff #86dcff #f0fdff")
PURPLE = Material("#23054f #500c94 #8518d2 #b93cf6 #ea98ff #fff0ff")
PINK = Material("#4a0638 #a4146a #ea3c96 #ff7cba #ffc4de #fff8fb")
