"""Operators, ranges, concatenation and conditions over all classes."""

from collections.abc import Iterator
from random import Random

from ..case import Case
from . import values

ARITHMETIC = ["+", "-", ".*", "./", ".\\", ".^"]
MATRIX = ["*", "/", "\\", "^"]
COMPARISONS = ["==", "!=", "<", "<=", ">", ">="]
LOGIC = ["&", "|", "&&", "||"]
UPDATES = ["+=", "-=", "*=", "/=", ".*=", "./=", "|=", "&="]
UNARY = ["show(-a)", "show(+a)", "show(!a)", "show(a')", "show(a.')", "a++; show(a)"]
JOINS = ["[a,b]", "[a;b]", "[a,b;b,a]", "{a,b}", "{a;b}", "[a,[],b]", "cat(3,a,b)"]
CONDITIONS = [
    "if a, show(1), end",
    "if a | b, show(1), end",
    "if a & b, show(1), end",
    "for k = a, show(k), end",
    "switch a, case b, show(1), case {1,'a'}, show(2), end",
]
ENDS = ["0", "1", "5", "-3", "0.3", "2.5", "-1.1", "[]", "single(2)", "int8(4)", "uint8(1)", "NaN"]
STEPS = ["1", "-1", "2", "0", "0.1", "-0.5", "0.7", "1/3", "Inf", "single(0.25)"]


def _operands(rng: Random, classes: list[str]) -> str:
    shape = rng.choice(values.SHAPES + 10 * [values.SCALAR])
    a = values.array(rng, shape, rng.choice(classes))
    b = values.array(rng, values.partner_shape(rng, shape), rng.choice(classes))
    return f"a={a}; b={b};" if rng.random() < 0.5 else f"a={b}; b={a};"


def _binary(rng: Random) -> tuple[str, str]:
    op = rng.choice(2 * ARITHMETIC + COMPARISONS + LOGIC)
    return op, f"{_operands(rng, values.CLASSES)} show(a {op} b)"


def _matrix(rng: Random) -> tuple[str, str]:
    op = rng.choice(MATRIX)
    m, n, k = rng.choices([0, 1, 1, 2, 2, 3, 3], k=3)
    shapes = {
        "*": [(m, k), (k, n)],
        "/": [(m, k), (n, k)],
        "\\": [(k, m), (k, n)],
        "^": rng.sample([(m, m), (1, 1)], 2),
    }[op]
    a, b = (values.array(rng, shape, rng.choice(values.CLASSES), values.FINITE) for shape in shapes)
    return op, f"a={a}; b={b}; show(a {op} b)"


def _update(rng: Random) -> tuple[str, str]:
    op = rng.choice(UPDATES)
    return op, f"{_operands(rng, values.CLASSES)} c=a; a {op} b; show(a,c)"


def _unary(rng: Random) -> tuple[str, str]:
    return "unary", f"a={values.any_array(rng)}; {rng.choice(UNARY)}"


def _join(rng: Random) -> tuple[str, str]:
    operands = _operands(rng, values.CLASSES + 5 * ["cell", "struct"])
    return "join", f"{operands} show({rng.choice(JOINS)})"


def _condition(rng: Random) -> tuple[str, str]:
    form = rng.choice(CONDITIONS)
    return form.split()[0], f"{_operands(rng, values.CLASSES)} {form}"


def _range(rng: Random) -> tuple[str, str]:
    first, limit = rng.choices(ENDS, k=2)
    text = rng.choice([f"{first}:{limit}", f"{first}:{rng.choice(STEPS)}:{limit}"])
    return "range", rng.choice([f"show({text})", f"for k={text}, show(k), end"])


def _precedence(rng: Random) -> tuple[str, str]:
    def operand() -> str:
        return rng.choice(["", "", "-", "!"]) + rng.choice("xyz2") + rng.choice(["", "", "'"])

    ops = rng.choices(ARITHMETIC + MATRIX + COMPARISONS + LOGIC, k=rng.randint(2, 4))
    text = operand() + "".join(f" {op} {operand()}" for op in ops)
    return "precedence", f"x=3; y=2; z=1; show({text})"


def generate(rng: Random) -> Iterator[Case]:
    """Endless expressions."""
    makers = 6 * [_binary] + 2 * [_matrix, _join]
    makers += [_update, _unary, _condition, _range, _precedence]
    while True:
        yield Case("expression", *rng.choice(makers)(rng))
