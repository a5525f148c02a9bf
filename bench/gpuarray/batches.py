"""batches.py torch|cupy [ORDER [COUNT]]: the work of batches.m in a peer, printed the same way."""

import importlib
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

REPEATS = 11


class Peer:
    """PyTorch or CuPy, which spell all but these calls alike."""

    def __init__(self, name: str) -> None:
        self.lib = importlib.import_module(name)
        self.is_torch = name == "torch"

    def normal(self, *shape: int) -> Any:
        if self.is_torch:
            return self.lib.randn(shape, dtype=self.lib.float64, device="cuda")
        return self.lib.random.standard_normal(shape)

    def identity(self, order: int) -> Any:
        if self.is_torch:
            return self.lib.eye(order, dtype=self.lib.float64, device="cuda")
        return self.lib.eye(order)

    def wait(self) -> None:
        cuda = self.lib.cuda
        (cuda if self.is_torch else cuda.Device()).synchronize()

    def report(self, name: str, work: Callable[[], Any]) -> Any:
        seconds = []
        for _ in range(REPEATS):
            result = None
            self.wait()
            start = time.perf_counter()
            result = work()
            self.wait()
            seconds.append(time.perf_counter() - start)
        print(f"{name} {1000 * statistics.median(seconds):.4f}")
        return result


def check(a: Any, x: Any, b: Any) -> None:
    """Every page must have a @ x = b to working precision."""
    residual, a_norm, x_norm = (abs(m).sum((1, 2)) for m in (a @ x - b, a, x))
    if not (residual <= a.shape[1] * sys.float_info.epsilon * a_norm * x_norm).all():
        sys.exit("a result is wrong")


def main() -> None:
    peer = Peer(sys.argv[1])
    order = int(sys.argv[2]) if len(sys.argv) > 2 else 32
    count = int(sys.argv[3]) if len(sys.argv) > 3 else 100_000
    linalg = peer.lib.linalg
    g, b = peer.normal(count, order, order), peer.normal(count, order, 1)
    a = peer.report("multiply", lambda: g @ g.swapaxes(1, 2))
    a += order * peer.identity(order)
    lower = peer.report("cholesky", lambda: linalg.cholesky(a))
    check(lower, lower.swapaxes(1, 2), a)
    check(g, peer.report("solve", lambda: linalg.solve(g, b)), b)
    check(g, peer.report("solve_square", lambda: linalg.solve(g, a)), a)
    check(g, peer.report("inverse", lambda: linalg.inv(g)), peer.identity(order))


if __name__ == "__main__":
    main()
