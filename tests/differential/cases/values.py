"""Random M literals of chosen shapes and classes."""

import math
from collections.abc import Sequence
from random import Random

Shape = tuple[int, ...]

SCALAR: Shape = (1, 1)
EMPTY_SHAPES: list[Shape] = [(0, 0), (1, 0), (0, 1), (0, 3), (2, 0), (2, 0, 2)]
VECTOR_SHAPES: list[Shape] = [(1, 1), (1, 2), (1, 3), (1, 5), (3, 1), (4, 1)]
MATRIX_SHAPES: list[Shape] = [(2, 2), (2, 3), (3, 2), (3, 3)]
ND_SHAPES: list[Shape] = [(1, 1, 3), (2, 1, 2), (2, 3, 2), (1, 2, 1, 2)]
SMALL_SHAPES = EMPTY_SHAPES + 2 * VECTOR_SHAPES + 2 * MATRIX_SHAPES + ND_SHAPES
# Past the sizes at which kernels vectorize or block, and sorting and indexing change method.
LARGE_SHAPES: list[Shape] = [(1, 67), (1031, 1), (37, 41), (70, 70), (9, 17, 5)]
SHAPES = SMALL_SHAPES + LARGE_SHAPES
MOST_WRITTEN_OUT = 20

FLOATS = ["double", "double", "double", "single", "complex", "complex single"]
INTEGERS = ["int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"]
CLASSES = 4 * FLOATS + INTEGERS + 3 * ["logical"] + 2 * ["char"]
REALS = [name for name in CLASSES if "complex" not in name]

WHOLE = ["0", "1", "1", "2", "2", "3", "4", "5", "7", "12", "-1", "-2", "-3", "-8"]
FINITE = [*WHOLE, "0.5", "-0.25", "1.5", "2.5", "-2.5", "0.1", "3.7", "0.75"]
AWKWARD = [*FINITE, "NaN", "NaN", "Inf", "-Inf", "0", "100", "1e-3"]
POOLS = [WHOLE, FINITE, FINITE, AWKWARD]


def arrange(elements: Sequence[str], shape: Shape) -> str:
    """A double array with these elements."""
    dims = ",".join(map(str, shape))
    if shape == (0, 0):
        return "[]"
    if not elements:
        return f"zeros({dims})"
    if len(elements) == 1:
        return elements[0]
    if len(shape) > 2:
        return f"reshape([{' '.join(elements)}],{dims})"
    return "[" + ";".join(" ".join(elements[i :: shape[0]]) for i in range(shape[0])) + "]"


def numbers(rng: Random, shape: Shape, pool: Sequence[str]) -> str:
    """A double array drawn from the pool."""
    count = math.prod(shape)
    if count <= MOST_WRITTEN_OUT:
        return arrange(rng.choices(pool, k=count), shape)
    picks = f"1+mod(mod((1:{count}).^3*{rng.randint(1, 999)},10007),{len(pool)})"
    return f"reshape([{' '.join(pool)}]({picks}),{','.join(map(str, shape))})"


def array(rng: Random, shape: Shape, class_name: str, pool: Sequence[str] = ()) -> str:
    """An array of a class in CLASSES, or a cell or struct array."""
    pool = pool or rng.choice(POOLS)
    match class_name.split():
        case ["double"]:
            return numbers(rng, shape, pool)
        case ["complex", *precision]:
            text = f"complex({numbers(rng, shape, pool)},{numbers(rng, shape, FINITE)})"
            # Arithmetic drops an imaginary part that is all zero, as real code would.
            return f"single({text}+0)" if precision else f"({text}+0)"
        case ["logical"]:
            return f"logical({numbers(rng, shape, '01')})"
        case ["char"]:
            return f"char({numbers(rng, shape, ['97', '98', '65', '32', '49'])})"
        case ["cell"]:
            return f"num2cell({numbers(rng, shape, WHOLE)})"
        case ["struct"]:
            return f"struct('a',{array(rng, shape, 'cell')},'b',7)"
        case _:
            return f"{class_name}({numbers(rng, shape, pool)})"


def any_array(rng: Random) -> str:
    """An array of any shape and plain class."""
    return array(rng, rng.choice(SHAPES), rng.choice(CLASSES))


def partner_shape(rng: Random, shape: Shape) -> Shape:
    """A shape that usually broadcasts with this one."""
    thinned = tuple(rng.choice([1, length]) for length in shape)
    return rng.choice([shape, shape, shape, (1, 1), (1, 1), thinned, rng.choice(SHAPES)])
