"""Decides whether two outcomes differ, and how much that matters."""

import math
from enum import IntEnum

from .case import Case, Outcome, Status

# show.m starts a line of doubles with d, of singles with s, and of imaginary parts with i.
TOLERANCE = {"d": 1e-10, "s": 1e-4}
# Rounding error follows the largest element, but one huge element must not hide the others.
LARGEST_SCALE = 100.0


class Rank(IntEnum):
    """The ways to differ, worst first."""

    CRASHED = 0
    DIFFERENT = 1
    REFUSED = 2  # by glame alone
    ACCEPTED = 3  # by glame alone

    @property
    def is_failure(self) -> bool:
        """Accepting more than Octave does is usually what MATLAB does."""
        return self is not Rank.ACCEPTED


def rank(case: Case, ours: Outcome, theirs: Outcome) -> Rank | None:
    """None if the outcomes agree, or if Octave died and so has no opinion."""
    if ours.status in (Status.CRASH, Status.HANG):
        return Rank.CRASHED
    if theirs.status in (Status.CRASH, Status.HANG):
        return None
    if ours.status is not theirs.status:
        return Rank.REFUSED if ours.status is Status.ERROR else Rank.ACCEPTED
    if ours.status is Status.ERROR or ours.text == theirs.text:
        return None
    if case.exact or not _values_agree(ours.text.split("\n"), theirs.text.split("\n")):
        return Rank.DIFFERENT
    return None


def _values_agree(ours: list[str], theirs: list[str]) -> bool:
    if len(ours) != len(theirs):
        return False
    our_arrays, their_arrays = _join_parts(ours), _join_parts(theirs)
    return len(our_arrays) == len(their_arrays) and all(map(_lines_agree, our_arrays, their_arrays))


def _join_parts(lines: list[str]) -> list[str]:
    """Puts imaginary parts on the line of their real parts, whose scale they share."""
    return "\n".join(lines).replace("\ni ", " ").split("\n")


def _lines_agree(ours: str, theirs: str) -> bool:
    if ours == theirs:
        return True
    precision = ours.partition(" ")[0]
    if precision not in TOLERANCE or not theirs.startswith(precision + " "):
        return False
    xs, ys = _numbers(ours), _numbers(theirs)
    tolerance = TOLERANCE[precision]
    scale = min(max((abs(y) for y in ys if math.isfinite(y)), default=0.0), LARGEST_SCALE)
    return len(xs) == len(ys) and all(
        math.isclose(x, y, rel_tol=tolerance, abs_tol=tolerance * scale)
        or (math.isnan(x) and math.isnan(y))
        for x, y in zip(xs, ys, strict=True)
    )


def _numbers(line: str) -> list[float]:
    return [math.nan if word == "NA" else float(word) for word in line.split()[1:]]
