"""Reading, assigning and deleting parts of arrays, cells and structs."""

from collections.abc import Iterator
from random import Random

from ..case import Case
from . import values

SUBSCRIPTS = [
    *(5 * [":", "1"]),
    *(2 * ["2", "end", "1:2", "[]", "end+1"]),
    *["3", "5", "0", "1.5", "':'", "int8(2)", "single(1)", "true", "false"],
    *["[2 1]", "[1;2]", "[1 1]", "[1 2;2 1]", "1:end", "end:-1:1", "2:end", "1:2:end"],
    *["1:0", "zeros(0,1)", "zeros(0,2)", "ones(1,1,2)", "2:end-1", "ceil(end/2):end"],
    *["[true false]", "[false;true]", "[true false;true true]", "true(size(x))", "false(size(x))"],
]
# Each # becomes a list of subscripts. x has the class named, and v is any value.
FORMS = {
    "array": {
        "read": ["show(x(#))", "show(x(#)(#))"],
        "assign": ["x(#)=v; show(x)", "y=x; x(#)=v; show(x,y)", "x(#)=x(#); show(x)"],
        "update": ["x(#)+=1; show(x)"],
        "create": ["y(#)=v; show(y)", "s.f=x; s.f(#)=v; show(s)", "c={x}; c{1}(#)=v; show(c)"],
        "delete": ["x(#)=[]; show(x)"],
    },
    "cell": {
        "read": ["show(x(#))", "show(x{#})", "show([x{#}])", "[p,q]=x{#}; show(p,q)"],
        "assign": ["x(#)=v; show(x)", "x(#)={v}; show(x)", "x{#}=v; show(x)"],
        "list": ["[x{#}]=deal(v); show(x)"],
        "create": ["y{#}=v; show(y)", "x{#}(#)=v; show(x)", "y{#}.f=v; show(y)"],
        "delete": ["x(#)=[]; show(x)", "x{#}=[]; show(x)"],
    },
    "struct": {
        "read": ["show(x(#))", "show(x(#).a)", "show([x.a](#))"],
        "assign": ["x(#).a=v; show(x)", "x(#).c=v; show(x)", "x(#)=x(#); show(x)"],
        "list": ["[x(#).a]=deal(v); show(x)", "[x.c]=deal(v); show(x)"],
        "create": ["y(#).f=v; show(y)", "x(#).a(#)=v; show(x)", "y.f(#).g{#}=v; show(y)"],
        "delete": ["x(#)=[]; show(x)"],
    },
}


def _subscripts(rng: Random) -> str:
    return ",".join(rng.choices(SUBSCRIPTS, k=rng.choice([1, 1, 1, 2, 2, 2, 3])))


def generate(rng: Random) -> Iterator[Case]:
    """Endless index forms."""
    while True:
        holder = rng.choice(["array", "array", "cell", "struct"])
        action, forms = rng.choice(list(FORMS[holder].items()))
        first, *rest = rng.choice(forms).split("#")
        code = first + "".join(_subscripts(rng) + piece for piece in rest)
        if "v" in code:
            shape = rng.choice(values.SHAPES + 40 * [values.SCALAR])
            code = f"v={values.array(rng, shape, rng.choice(values.CLASSES))}; {code}"
        class_name = rng.choice(values.CLASSES) if holder == "array" else holder
        x = values.array(rng, rng.choice(values.SHAPES), class_name)
        yield Case("index", f"{holder}-{action}", f"x={x}; {code}")
