"""Times whole commands side by side."""

import statistics
import subprocess
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

TARGET = Path(__file__).resolve().parent.parent / "target"
PROGRAM = TARGET / "release" / "homeroom"
SCRATCH = TARGET / "bench"
ROUNDS = 11
SET_ASIDE = 3

Command = Sequence[str | Path]


@dataclass
class Result:
    seconds: float
    megabytes: float
    output: bytes


def written(name: str, text: Iterable[str]) -> Path:
    path = SCRATCH / name
    with path.open("w", encoding="utf-8") as file:
        file.writelines(text)
    return path


def run(command: Command, stdin: Path, keep: bool = False) -> bytes:
    with stdin.open("rb") as source:
        sink = subprocess.PIPE if keep else subprocess.DEVNULL
        done = subprocess.run(command, stdin=source, stdout=sink, stderr=subprocess.DEVNULL, check=False)
    assert done.returncode in (0, SET_ASIDE), f"{command} failed"
    return done.stdout


def compare(*contestants: tuple[Command, Path]) -> list[Result]:
    """Each command's median time over alternating rounds, its peak memory, and what it printed."""
    times: list[list[float]] = [[] for _ in contestants]
    for _ in range(ROUNDS):
        for (command, stdin), own in zip(contestants, times, strict=True):
            start = time.perf_counter()
            run(command, stdin)
            own.append(time.perf_counter() - start)
    results = []
    for (command, stdin), own in zip(contestants, times, strict=True):
        peak = SCRATCH / "peak"
        output = run(["/usr/bin/time", "-q", "-f", "%M", "-o", peak, *command], stdin, keep=True)
        results.append(Result(statistics.median(own), int(peak.read_text()) * 1024 / 1e6, output))
    return results
