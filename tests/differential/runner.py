"""Runs batches of cases in an interpreter, starting it again after a crash or a hang."""

import os
import re
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from .case import Case, Outcome, Status

HELPERS = Path(__file__).parent / "m"
BATCH = 2000
PATIENCE_SECONDS = 5
CRASH_REPORT_CHARS = 1500
FINISHED = re.compile(r"(.*?)(?:@@ok|@@message (.*)@@error)\n", re.DOTALL)


def quoted(text: str) -> str:
    """The M literal for a line of text."""
    return "'" + text.replace("'", "''") + "'"


def run_cases(command: Sequence[str], cases: Sequence[Case]) -> list[Outcome]:
    """The outcome of each case in the interpreter that the command starts."""
    outcomes: list[Outcome] = []
    while len(outcomes) < len(cases):
        outcomes += _run_batch(command, cases[len(outcomes) : len(outcomes) + BATCH])
    return outcomes


def _run_batch(command: Sequence[str], cases: Sequence[Case]) -> list[Outcome]:
    """The outcomes up to and including the first case that does not finish."""
    lines = [f"addpath({quoted(str(HELPERS.resolve()))});", "warning('off', 'all');"]
    lines += [f"run_case({quoted(case.code)});" for case in cases]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "batch.m").write_text("\n".join(lines) + "\n")
        process_end = _run_while_printing([*command, "batch.m"], folder)
        sections = (folder / "out").read_bytes().decode("latin-1").split("@@begin\n")[1:]
        errors = (folder / "err").read_bytes().decode("latin-1")
    if not sections:
        raise RuntimeError(f"{command[0]} ran no case: {errors}")

    outcomes: list[Outcome] = []
    for section in sections:
        match = FINISHED.match(section)
        if not match:
            return [*outcomes, Outcome(process_end or Status.CRASH, errors[:CRASH_REPORT_CHARS])]
        printed, message = match.groups()
        outcomes.append(
            Outcome(Status.OK, printed) if message is None else Outcome(Status.ERROR, message)
        )
    if process_end:
        # A sanitizer reports leaks only at the exit, so the last case takes the blame.
        outcomes[-1] = Outcome(process_end, errors[:CRASH_REPORT_CHARS])
    return outcomes


def _run_while_printing(command: Sequence[str], folder: Path) -> Status | None:
    """Runs until the output stops growing. Returns how the process failed, if it did."""
    environment = {**os.environ, "GLAME_DEVICE": "cpu", "OPENBLAS_NUM_THREADS": "1"}
    with (
        (folder / "out").open("wb") as out,
        (folder / "err").open("wb") as err,
        subprocess.Popen(
            command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=out, stderr=err
        ) as process,
    ):
        printed = -1
        while (size := os.fstat(out.fileno()).st_size) > printed:
            printed = size
            try:
                return Status.CRASH if process.wait(PATIENCE_SECONDS) else None
            except subprocess.TimeoutExpired:
                continue
        process.kill()
        return Status.HANG
