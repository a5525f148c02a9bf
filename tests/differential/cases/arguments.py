"""The arguments that the $names in calls.toml stand for."""

import re
from collections.abc import Callable
from random import Random

from . import values
from .values import Shape

STRINGS = ["''", "'a'", "'abc'", "'Hello World'", "'  pad '", "'a,b,,c'", "'abab'", "'12.5 7'"]
PATTERNS = ["'a'", "'ab'", "' '", "','", "'b,'", "''", "'l'"]
REGEXPS = ["'a'", r"'\w+'", r"'(\w)(b)?'", r"'\s*'", "'^.'", r"'(?<x>\d)'", "'[A-Z]|,'", "'b$'"]
TEXTS = ["['ab ';'c d']", "{}", "{'a'}", "{'b','abc','a','b'}", "{'x y';''}", "{'a','b';'c','a'}"]
CELLS = ["{}", "cell(0,3)", "{1}", "{1,2;3,4}", "{[1 2],3;[4 5],6}", "{1,'a',[]}", "{{1},{2,3}}"]
STRUCTS = ["struct()", "struct('b',1,'a','x')", "struct('a',{1,2;3,4})", "struct('a',{})"]
GALLERY = """cauchy circul clement fiedler forsythe frank gcdmat grcar jordbloc kahan kms lauchli
    lehmer lesp lotkin minij moler parter pei poisson prolate ris tridiag triw"""
UNFIT = [
    *["-1", "0", "0.5", "NaN", "Inf", "-Inf", "1e18", "-1e18", "1e300", "1i", "intmax('uint64')"],
    *["[]", "''", "zeros(0,1e15)", "zeros(1e15,0)", "[NaN Inf]", "[0 0]", "ones(2,2,2)", "'all'"],
    *["{}", "{[]}", "{1,'a'}", "struct()", "struct('a',{})", "@sin", "containers.Map()"],
]
CHOICES = {
    "unfit": UNFIT,
    "gallery": [f"'{name}'" for name in GALLERY.split()],
    "dim": ["1", "1", "2", "2", "3", "4"],
    "n": ["0", "1", "2", "3", "4", "5"],
    "k": ["-3", "-1", "0", "1", "2"],
    "size": ["[0 3]", "[2 3]", "[1 1]", "[3 1]", "[2 1 2]"],
    "class": [f"'{name}'" for name in ["double", "single", "int8", "uint16", "int64", "logical"]],
    "p": ["1", "2", "3", "Inf", "'fro'", "'inf'", "-Inf"],
    "string": STRINGS,
    "pattern": PATTERNS,
    "regexp": REGEXPS,
    "text": STRINGS + TEXTS,
    "cell": CELLS + TEXTS[2:],
    "struct": STRUCTS,
    "field": ["'a'", "'b'", "'z'"],
    "handle": ["@numel", "@isempty", "@(x) x", "@class", "@(x) [x(:);x(:)]"],
}


class Arguments:
    """Makes the arguments of one call, which share a shape, an order and a class so as to fit."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.shape = rng.choice(values.SHAPES)
        self.vector = rng.choice([*values.VECTOR_SHAPES, *values.VECTOR_SHAPES, (1, 0), (0, 0)])
        self.order = rng.choice([0, 1, 2, 2, 3, 3, 4, 4, 5, 9])
        self.class_name = rng.choice(values.CLASSES)
        self.float_name = rng.choice(values.FLOATS)

    def fill(self, template: str) -> str:
        """The template with a value for each $name."""
        return re.sub(r"\$(\w+)", lambda match: self._make(match[1]), template)

    def _make(self, name: str) -> str:
        rng, n = self.rng, self.order
        if name in CHOICES:
            return rng.choice(CHOICES[name])
        makers: dict[str, Callable[[], str]] = {
            "x": lambda: self._plain(self.shape),
            "y": lambda: self._plain(values.partner_shape(rng, self.shape)),
            "other": lambda: self._plain(rng.choice(values.SHAPES)),
            "small": lambda: self._plain(rng.choice(values.SMALL_SHAPES)),
            "any": self._any,
            "scalar": lambda: self._plain((1, 1)),
            "vector": lambda: self._plain(self.vector),
            "whole": lambda: self._plain(self.shape, [str(k) for k in range(13)]),
            "float": lambda: self._generic(self.shape),
            "samples": lambda: self._generic(self.vector),
            "poly": lambda: self._generic(rng.choice(values.VECTOR_SHAPES)),
            "matrix": lambda: self._generic((n, rng.choice([0, 1, 2, 3, 4, 7]))),
            "square": lambda: self._generic((n, n)),
            "column": lambda: self._generic((n, 1)),
            "hermitian": lambda: f"feval(@(a) a+a',{self._generic((n, n))})",
            "definite": lambda: f"feval(@(a) a+a'+40*eye({n}),{self._generic((n, n))})",
        }
        return makers[name]()

    def _plain(self, shape: Shape, pool: list[str] | None = None) -> str:
        class_name = self.rng.choice([self.class_name, self.class_name, "double"])
        return values.array(self.rng, shape, class_name, pool or ())

    def _any(self) -> str:
        class_name = self.rng.choice([*(4 * [self.class_name]), "cell", "struct"])
        return values.array(self.rng, self.shape, class_name)

    def _generic(self, shape: Shape) -> str:
        """Floats with no ties and no singularity, where rounding would decide the answer."""
        pool = [f"{hundredths / 100:g}" for hundredths in self.rng.sample(range(-499, 500, 2), 40)]
        return values.array(self.rng, shape, self.float_name, pool)
