"""Running the programs that are measured, and making figures of what they give."""
import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Figures = dict[str, float]
Measure = Callable[[], Figures]


class Failure(Exception):
    """A run that went wrong, so that no figure can be made from it."""


@dataclass
class Build:
    """A folder that holds rocketmancer and rocketmancer-bench."""
    folder: Path
    scratch: Path

    def environment(self) -> dict[str, str]:
        """Each build must find its own assets, and none of the user's settings or mods."""
        home = str(self.scratch / self.folder.name)
        environment = dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy",
                           XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        environment.pop("ROCKETMANCER_ASSETS", None)
        return environment

    def run(self, program: str, *words: object) -> tuple[str, Figures]:
        """Gives what it printed, and how long the whole process took."""
        command = [str(self.folder / program), *map(str, words)]
        environment = self.environment()
        start = time.perf_counter()
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as child:
            assert child.stdout
            output = child.stdout.read()
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != 0:
            raise Failure(f"this ended with status {child.returncode}: {' '.join(command)}")
        return output, {"clock_ms": 1000 * (time.perf_counter() - start),
                        "processor_ms": 1000 * (usage.ru_utime + usage.ru_stime)}

    def bench(self, *words: object) -> Any:
        output, _ = self.run("rocketmancer-bench", *words)
        if "Debug Enabled" in output:
            raise Failure("this Chipmunk has its assertions on; ./run bench builds one without")
        return json.loads(output.splitlines()[-1])

    def game(self, *words: object) -> Figures:
        return self.run("rocketmancer", *words)[1]

    def first_frame(self, *words: object) -> Figures:
        """How long the game takes to show anything. SDL's dummy driver saves what is shown."""
        command = [str(self.folder.resolve() / "rocketmancer"), *map(str, words)]
        environment = dict(self.environment(), SDL_VIDEO_DUMMY_SAVE_FRAMES="1")
        with tempfile.TemporaryDirectory() as frames:
            start = time.perf_counter()
            with subprocess.Popen(command, env=environment, cwd=frames,
                                  stdout=subprocess.DEVNULL) as child:
                while not os.listdir(frames) and child.poll() is None:
                    time.sleep(0.0005)
                took = time.perf_counter() - start
            if child.returncode != 0 or not os.listdir(frames):
                raise Failure(f"this failed, or showed no frame: {' '.join(command)}")
        return {"clock_ms": 1000 * took}


def alternate(rounds: int, *measures: Measure) -> list[Figures]:
    """Takes the measures in turn, round after round, so that a slow minute slows them all alike.
    Gives the median of each number of each."""
    results = [[measure() for measure in measures] for _ in range(rounds)]
    return [{key: statistics.median(run[key] for run in runs)
             for key, value in runs[0].items() if not isinstance(value, str)}
            for runs in zip(*results)]


def middle_round(rounds: int, ratio_of: Callable[..., float], *measures: Measure) -> list[Figures]:
    """As alternate, but gives the one round whose ratio is the median. Two separate medians are
    less fair, since one may come from a slow second and the other from a quick one."""
    results = [[measure() for measure in measures] for _ in range(rounds)]
    return sorted(results, key=lambda runs: ratio_of(*runs))[rounds // 2]


def rounded(value: float, digits: int = 3) -> float:
    return float(f"{value:.{digits}g}")


def figure(value: float, digits: int = 3) -> str:
    """To so many significant digits, with no exponent."""
    exponent = int(f"{value:.{digits - 1}e}".split("e")[1])
    return f"{rounded(value, digits):,.{max(0, digits - 1 - exponent)}f}"


def ratio(above: float, below: float) -> str:
    """It is made from the two figures as they are printed, so that a reader can check it."""
    value = rounded(above) / rounded(below)
    return figure(value, 2 if value < 10 else 3)


def print_table(heads: list[str], rows: Iterable[list[str]], text_columns: int = 1) -> None:
    """In Markdown, a row at a time as each is measured."""
    print("|", " | ".join(heads), "|")
    print("|" + "---|" * text_columns + "---:|" * (len(heads) - text_columns), flush=True)
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)
    print()
