"""sprintf templates, with arguments that fit them and arguments that do not."""

from collections.abc import Iterator
from random import Random

from ..case import Case

CONVERSIONS = "dddiuxXoffffeEggGssc"
TEXTS = ["", "", "", " ", "|", "a=", "\\n", "\\t", "%%", "\\\\"]
ARGUMENTS = [
    *["0", "-0", "1", "-7", "65", "123456789", "2^31", "2^53", "1e10", "-1e15", "1e20"],
    *["0.5", "-2.5", "pi", "1e-5", "12345.678", "1e-300", "NaN", "Inf", "-Inf", "NA"],
    *["[]", "[1 2 3]", "[1.5 2;3 4]", "''", "'a'", "'hello'", "['ab';'cd']", "true"],
    *["single(0.1)", "int8(-5)", "uint8(200)", "intmax('int64')", "intmax('uint64')"],
]


def _conversion(rng: Random, letter: str) -> str:
    flags = "".join(rng.sample("-+ 0#", rng.choice([0, 0, 0, 1, 1, 2])))
    width = rng.choice(["", "", "", "1", "5", "12"])
    precision = rng.choice(["", "", "", ".0", ".2", ".10"])
    return f"%{flags}{width}{precision}{letter}"


def generate(rng: Random) -> Iterator[Case]:
    """Endless calls of sprintf."""
    while True:
        letters = rng.choices(CONVERSIONS, k=rng.choice([1, 1, 1, 2, 3]))
        template = rng.choice(TEXTS)
        template += "".join(_conversion(rng, letter) + rng.choice(TEXTS) for letter in letters)
        count = rng.choice([len(letters), len(letters), rng.randint(0, 4)])
        arguments = ",".join([f"'{template}'", *rng.choices(ARGUMENTS, k=count)])
        topic = f"%{letters[0]}" if len(letters) == 1 else "several"
        yield Case("sprintf", topic, f"show(sprintf({arguments}))", exact=True)
