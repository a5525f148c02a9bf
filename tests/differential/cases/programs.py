"""Short programs with loops, branches and shared values, which take the compiler's fast paths."""

import re
from collections.abc import Iterator
from random import Random

from ..case import Case

SETUP = (
    "a=2; b=-3; c=0.5; i=1; j=2; v=1:3; w=v; A=[8 1 6;3 5 7;4 9 2]; B=A; "
    "s.x=1; s.v=v; q={1,v}; f=@(t) t+a;"
)
RESULTS = "show(a,b,c,i,j,v,w,A,B,s,q)"
# Each <rule> is replaced by one of its choices. Those that come first end the recursion.
GRAMMAR = {
    "name": ["a", "b", "c"],
    "index": ["1", "2", "3", "i", "j", "end", "4-i"],
    "vector": ["v", "w", "s.v", "q{2}"],
    "matrix": ["A", "B"],
    "op": ["+", "-", "*", "+", "-", "<", ">=", "==", "!=", "&", "|", "&&", "||"],
    "update": ["=", "=", "+=", "-=", "*="],
    "range": ["1:3", "3:-1:1", "1:0", "i:j", "[3 1]", "1:2:3", "2"],
    "place": [
        *["<name>", "<name>", "s.x", "q{1}"],
        *["<vector>(<index>)", "<matrix>(<index>,<index>)", "<matrix>(<index>)"],
    ],
    "scalar": [
        *["<place>", "<name>", "i", "j", "2", "0", "0.25", "true"],
        *["(<scalar> <op> <scalar>)", "(<scalar> <op> <scalar>)", "(<scalar> <op> <scalar>)"],
        *["(-<scalar>)", "(!<scalar>)", "<scalar>/4", "(<scalar>)^2", "f(<scalar>)"],
        *["mod(<scalar>+0,3)", "rem(<scalar>+0,2)", "floor(<scalar>)", "abs(<scalar>)"],
        *["max(<scalar>,<scalar>)", "min(<scalar>,1)", "numel(<row>)", "sum(<row>)"],
        *["size(<matrix>,2)", "isempty(<row>)", "(<row>*<row>')"],
    ],
    "row": [
        *["<vector>", "<vector>", "<matrix>(<index>,:)", "<matrix>(:,<index>)'", "(i:i+2)"],
        *["(<row>+<row>)", "(<row>.*<row>-<row>)", "(<scalar>*<row>)", "(<row>*<matrix>')"],
        *["[<scalar>,<scalar>,<scalar>]", "<vector>(end:-1:1)", "(<row>><scalar>)", "f(<row>)"],
    ],
    "statement": [
        *["<place> <update> <scalar>;", "<name> = <scalar>;", "<vector> = <row>;", "<name>++;"],
        *["<matrix> = <matrix>;", "<matrix> = <matrix>';", "<vector> += <row>;"],
        *["<matrix>(<index>,:) = <row>;", "<matrix>(:,<index>) -= <row>';"],
        "<matrix>([i j],:) = <matrix>([j i],:);",
        "<matrix>(2:3,2:3) = <matrix>(1:2,1:2) - <matrix>(2:3,1)*<matrix>(1,2:3);",
        "<matrix> = <matrix> - <row>'*<row>;",
        "<vector>(<row> > 1) = <scalar>;",
        "v(end+1) = <scalar>; v(<index>) = [];",
        "w = [w <scalar>]; w = w(2:end);",
        "[<place>, <place>] = deal(<scalar>, <scalar>);",
        "[<name>, j] = max(<row>);",
        "f = @(t) t - <name>;",
        "t = s; <statement> s = t;",
        "<name> = int8(3); <name> = double(<scalar>); a=double(a); b=double(b); c=double(c);",
        "if <scalar>, <block> end,",
        "if <scalar>, <block> elseif <scalar>, <block> else, <block> end,",
        "for i = <range>, <block> end, i=1;",
        "for j = <range>, <statement> if <scalar>, <jump>; end, <statement> end, j=3;",
        "for u = <matrix>, <vector> = u'; <statement> end,",
        "n=0; while n < 2 && <scalar>, n++; <place> += <scalar>; end,",
        "switch <scalar>+0, case 0, <block> case {1,2}, <block> otherwise, <block> end,",
        "try, <statement> <place> = v(7); catch, <statement> end,",
        "try, <vector> = <row> + [1 2]; catch, <statement> end,",
        "unwind_protect, <block> unwind_protect_cleanup, <statement> end_unwind_protect,",
    ],
    "jump": ["break", "continue"],
    "block": ["<statement>", "<statement> <statement>"],
}
DEEPEST = 5
SIMPLE_CHOICES = 4


def _expand(rng: Random, text: str, depth: int) -> str:
    def choose(match: re.Match[str]) -> str:
        choices = GRAMMAR[match[1]]
        choice = rng.choice(choices if depth < DEEPEST else choices[:SIMPLE_CHOICES])
        return _expand(rng, choice, depth + 1)

    return re.sub(r"<([a-z]+)>", choose, text)


def generate(rng: Random) -> Iterator[Case]:
    """Endless programs."""
    while True:
        body = _expand(rng, rng.randint(1, 4) * "<statement> ", 0)
        yield Case("program", "program", f"{SETUP} {body}{RESULTS}")
