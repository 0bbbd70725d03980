"""What all the players follow: when each place in the score comes, and how loud it is."""

import numpy as np

from score import Score

# The loop is cut just before the first beat, so that no attack straddles the cut and a player
# has room to come in early.
LEAD_IN = 0.15
STEPS_A_BAR = 48


class Conductor:
    """Places are in eighth notes from the start of the piece."""

    def __init__(self, score: Score) -> None:
        within_bar = (np.arange(STEPS_A_BAR) + 0.5) / STEPS_A_BAR
        stretch = 1 + np.outer(score.slowing, within_bar**2).ravel()
        step = score.bar_length / STEPS_A_BAR
        self._places = step * np.arange(len(stretch) + 1)
        self._seconds = np.append(0, np.cumsum(stretch * step * 30 / score.tempo))
        self._marks = {
            bar * score.bar_length: mark
            for bar, mark in enumerate(score.dynamics)
            if mark is not None
        } or {0.0: 0.0}

    @property
    def duration(self) -> float:
        return float(self._seconds[-1])

    def seconds_at(self, place: float) -> float:
        return LEAD_IN + float(np.interp(place, self._places, self._seconds))

    def decibels_at(self, seconds: float) -> float:
        """Moves evenly from mark to mark, and from the last round to the first."""
        times = [self.seconds_at(place) for place in self._marks]
        return float(np.interp(seconds, times, list(self._marks.values()), period=self.duration))
