"""elementwise.py torch|cupy [first]: a peer's times for the work of elementwise.m.

With `first` it does what first_result.m does instead, and prints nothing.
"""

import importlib
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

# Loaded by name, like the peers, so that type checking needs none of them.
np = importlib.import_module("numpy")


class Peer:
    """The little in which PyTorch and CuPy differ."""

    def __init__(self, name: str) -> None:
        self.module = importlib.import_module(name)
        self.is_torch = name == "torch"

    def upload(self, host: Any) -> Any:
        if self.is_torch:
            return self.module.from_numpy(host).cuda()
        return self.module.asarray(host)

    def download(self, array: Any) -> Any:
        return array.cpu().numpy() if self.is_torch else array.get()

    def wait(self) -> None:
        if self.is_torch:
            self.module.cuda.synchronize()
        else:
            self.module.cuda.runtime.deviceSynchronize()


def median_time(peer: Peer, work: Callable[[], Any]) -> float:
    """The first call is not counted."""
    samples = []
    for _ in range(12):
        peer.wait()
        started = time.perf_counter()
        work()
        peer.wait()
        samples.append(time.perf_counter() - started)
    return statistics.median(samples[1:])


def expression(library: Any, x: Any) -> Any:
    return library.sin(x) * library.exp(-x / 10) + 2 * x


def time_expression(peer: Peer) -> float:
    count = 10
    host = 10 * np.random.default_rng(1).random(2**27, dtype=np.float32)
    x = peer.upload(host)

    def repeat() -> Any:
        for _ in range(count):
            y = expression(peer.module, x)
        return y

    expected = expression(np, host[::997].astype(np.float64))
    np.testing.assert_allclose(peer.download(repeat())[::997], expected, atol=1e-5)
    return median_time(peer, repeat) / count


def time_add(peer: Peer) -> float:
    count = 10000
    left, right = np.random.default_rng(1).random((2, 32, 32))
    a, b = peer.upload(left), peer.upload(right)

    def repeat() -> Any:
        for _ in range(count):
            c = a + b
        return c

    np.testing.assert_array_equal(peer.download(repeat()), left + right)
    return median_time(peer, repeat) / count


def main() -> None:
    peer = Peer(sys.argv[1])
    if sys.argv[2:] == ["first"]:
        result = peer.download(peer.upload(np.array([1.0, 2.0, 3.0])) + 1)
        if result.tolist() != [2, 3, 4]:
            sys.exit("wrong result")
        return
    print("fused_ms", 1e3 * time_expression(peer))
    print("add_us", 1e6 * time_add(peer))


if __name__ == "__main__":
    main()
