"""How values print in each of the six formats."""

from collections.abc import Iterator
from random import Random

from ..case import Case
from . import values

FORMATS = ["short", "short", "long", "short g", "long g", "short e", "long e"]
SHAPES = values.SMALL_SHAPES + 10 * [values.SCALAR] + [(1, 14), (2, 9)]
FORMS = [*(4 * ["x"]), "disp(x)", "c={x,1}", "s.f=x", "s.t.f=x", "disp({x})"]
BOUNDARIES = ["99999", "99999.5", "100000", "9.99995", "0.001", "1e15", "1e-5", "-0"]
RANGES = ["0:5", "-2:2", "0:0.25:1", "5:-1:1", "1:0", "0:250:1000", "1e5:1e5:3e5", "0:1e-4:3e-4"]


def _pool(rng: Random) -> list[str]:
    """Elements of like magnitude, as their spread decides the layout."""
    exponent = rng.choice([-12, -6, -4, -3, -2, -1, 0, 0, 0, 1, 2, 3, 4, 5, 6, 10, 16, 101])
    digits = rng.choice([0, 2, 16])
    pool = [f"{rng.uniform(-3, 10):.{digits}f}e{exponent + rng.randint(0, 1)}" for _ in range(6)]
    return pool + rng.choice([[], [], ["0"], ["NaN", "Inf", "-Inf"], [rng.choice(BOUNDARIES)]])


def generate(rng: Random) -> Iterator[Case]:
    """Endless displays."""
    while True:
        style = rng.choice(FORMATS)
        class_name = rng.choice([*values.CLASSES, "cell", "struct", "range", "range"])
        if class_name == "range":
            x = rng.choice(RANGES)
        else:
            x = values.array(rng, rng.choice(SHAPES), class_name, _pool(rng))
        code = f"format {style}; x={x}; {rng.choice(FORMS)}"
        yield Case("display", class_name.replace(" ", "-"), code, exact=True)
