"""What is run, and what comes of running it."""

from dataclasses import dataclass
from enum import Enum


@dataclass(frozen=True)
class Case:
    """One line of M that prints its results."""

    kind: str
    topic: str  # the operator, form or function under test; the report groups by it
    code: str
    exact: bool = False  # the text must match; otherwise numbers may differ by rounding


class Status(Enum):
    """How a case ended."""

    OK = "ok"
    ERROR = "error"
    CRASH = "crash"
    HANG = "hang"


@dataclass(frozen=True)
class Outcome:
    """What a case printed, or the message with which it failed."""

    status: Status
    text: str
