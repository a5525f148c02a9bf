"""solvers.py torch|cupy LARGE SMALL: the work of solvers.m, as `name seconds` lines.

Matrices are column-major, as cuSOLVER wants them. Results are checked against a random vector.
"""

import importlib
import math
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

MULTIPLY_COUNT = 10000


@dataclass
class Peer:
    """One library's spelling of the work."""

    xp: Any
    wait: Callable[[], None]
    randn: Callable[[int, int, str], Any]
    eye: Callable[[int, str], Any]
    packed_lu: Callable[[Any], Any]
    packed_qr: Callable[[Any], Any]


def open_torch() -> Peer:
    torch = importlib.import_module("torch")
    torch.manual_seed(1)
    return Peer(
        xp=torch,
        wait=torch.cuda.synchronize,
        randn=lambda m, n, kind: torch.randn(n, m, dtype=getattr(torch, kind), device="cuda").T,
        eye=lambda n, kind: torch.eye(n, dtype=getattr(torch, kind), device="cuda"),
        packed_lu=lambda a: torch.linalg.lu_factor(a)[0],
        packed_qr=lambda a: torch.geqrf(a)[0],
    )


def open_cupy() -> Peer:
    cupy = importlib.import_module("cupy")
    linalg = importlib.import_module("cupyx.scipy.linalg")
    cupy.random.seed(1)
    return Peer(
        xp=cupy,
        wait=cupy.cuda.runtime.deviceSynchronize,
        randn=lambda m, n, kind: cupy.random.randn(n, m, dtype=kind).T,
        eye=lambda n, kind: cupy.eye(n, dtype=kind),
        packed_lu=lambda a: linalg.lu_factor(a, check_finite=False)[0],
        packed_qr=lambda a: cupy.linalg.qr(a, mode="raw")[0].T,
    )


def best_time(peer: Peer, work: Callable[[], Any], runs: int = 3) -> tuple[float, Any]:
    """The best of a few runs, of which the first warms up."""
    best = math.inf
    result = None
    for _ in range(runs):
        result = None
        peer.wait()
        start = time.perf_counter()
        result = work()
        peer.wait()
        best = min(best, time.perf_counter() - start)
    return best, result


def report(peer: Peer, name: str, seconds: float, got: Any, wanted: Any) -> None:
    """The bound is loose because PyTorch's Jacobi SVD is far from full accuracy in single."""
    label = f"{name}_{'single' if got.dtype == peer.xp.float32 else 'double'}"
    relative = float(peer.xp.linalg.norm(got - wanted) / peer.xp.linalg.norm(wanted))
    if not relative < 10 * len(got) * peer.xp.finfo(got.dtype).eps:
        sys.exit(f"{label}: the relative error is {relative}")
    print(f"{label} {seconds:.6g}\n{label}_error {relative:.2g}", flush=True)


def time_direct(peer: Peer, n: int, kind: str) -> None:
    xp = peer.xp
    a = peer.randn(n, n, kind)
    a += 3 * math.sqrt(n) * xp.flipud(peer.eye(n, kind))
    x = peer.randn(n, 1, kind)
    b = a @ x
    s = (a @ a.T).T
    seconds, lower = best_time(peer, lambda: xp.linalg.cholesky(s))
    report(peer, "chol", seconds, lower @ (lower.T @ x), s @ x)
    seconds, packed = best_time(peer, lambda: peer.packed_lu(a))
    y = xp.triu(packed) @ x
    permuted = xp.tril(packed, -1) @ y + y
    report(peer, "lu", seconds, permuted[permuted[:, 0].argsort()], b[b[:, 0].argsort()])
    seconds, packed = best_time(peer, lambda: peer.packed_qr(a))
    upper = xp.triu(packed)
    report(peer, "qr", seconds, upper.T @ (upper @ x), a.T @ b)
    seconds, solution = best_time(peer, lambda: xp.linalg.solve(a, b))
    report(peer, "solve", seconds, a @ solution, b)


def time_spectral(peer: Peer, n: int, kind: str) -> None:
    linalg = peer.xp.linalg
    a = peer.randn(n, n, kind)
    x = peer.randn(n, 1, kind)
    s = a + a.T
    seconds, (values, vectors) = best_time(peer, lambda: linalg.eigh(s))
    report(peer, "eig", seconds, vectors @ (values[:, None] * (vectors.T @ x)), s @ x)
    # One run takes seconds, so a smaller one warms up.
    linalg.svd(a[: n // 4, : n // 4])
    seconds, (u, values, vt) = best_time(peer, lambda: linalg.svd(a), runs=1)
    report(peer, "svd", seconds, u @ (values[:, None] * (vt @ x)), a @ x)


def time_multiply(peer: Peer) -> None:
    a, b = peer.randn(32, 32, "float32"), peer.randn(32, 32, "float32")

    def multiply_often() -> Any:
        product = None
        for _ in range(MULTIPLY_COUNT):
            product = a @ b
        return product

    seconds, product = best_time(peer, multiply_often)
    wanted = (a[:, :, None] * b[None, :, :]).sum(1)
    report(peer, "multiply", seconds / MULTIPLY_COUNT, product, wanted)


def main() -> None:
    library, large, small = sys.argv[1:]
    peer = {"torch": open_torch, "cupy": open_cupy}[library]()
    for kind in ("float32", "float64"):
        time_direct(peer, int(large), kind)
        time_spectral(peer, int(small), kind)
    time_multiply(peer)


if __name__ == "__main__":
    main()
