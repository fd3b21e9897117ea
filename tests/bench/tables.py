"""Prints the tables of docs/performance.md, which gives the method of each. `./run bench` builds
what they need, and then calls this."""
import argparse
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from prop_maps import FEW, write_map
from runs import (Build, Failure, Figures, Measure, alternate, figure, middle_round, print_table,
                  ratio, rounded)

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BODIES = 10_000
TICKS_A_SECOND = 60
SCENES = ["swarm", "barrage", "pileup", "mixed", "churn"]
TICKS_BY_ENGINE = {"rocketmancer": 300, "chipmunk-tree": 30, "chipmunk-hash": 30, "all-pairs": 3}
WORLD_TICKS = 100
CHECKED_TICKS = 2
SWEEPS = ["sweeps", "level-sweeps", "missing-sweeps"]
SWEEP_PIXELS = [50, 200, 800, 3200]
HORDES = [("rocket", "rocketeer"), ("wand", "warlock"), ("orb", "rocketeer"), ("frost", "witch"),
          ("lightning", "stormcaller"), ("breath", "warlock")]

Rows = Iterator[list[str]]


@dataclass
class Bench:
    new: Build
    old: Build | None  # release 1.0.0
    rounds: int

    def alternate(self, *measures: Measure) -> list[Figures]:
        return alternate(self.rounds, *measures)

    def pair(self, key: str, above: Measure, below: Measure, times: int = 1) -> list[Figures]:
        return middle_round(times * self.rounds, lambda a, b: a[key] / b[key], above, below)

    def usual(self, *words: object) -> Figures:
        return self.alternate(partial(self.new.bench, *words))[0]


def contacts(build: Build, scene: str, ticks: int, *more: object, bodies: int = BODIES) -> Any:
    return build.bench("contacts", "--scene", scene, "--bodies", bodies, "--ticks", ticks, *more)


def check_against_all_pairs(build: Build, scene: str, *more: object) -> None:
    ours, right = (contacts(build, scene, CHECKED_TICKS, "--engine", engine, *more)["checksum"]
                   for engine in ("rocketmancer", "all-pairs"))
    if ours != right:
        raise Failure(f"in the scene {scene}, the events differ from those of all pairs")


def match_ticks(build: Build, ticks: int, *flags: object) -> Figures:
    """The mean tick of a match of 16 bots, less what it takes to start and quit."""
    whole, start = (build.game("sim", "--bots", 16, "--ticks", count, *flags)["processor_ms"]
                    for count in (ticks, 0))
    return {"tick_ms": (whole - start) / ticks}


def pileup_ticks(build: Build) -> Figures:
    """From the whole process, since 1.0.0 times its own ticks only by the clock."""
    ticks = 300
    _, took = build.run("rocketmancer-bench", "contacts", "--scene", "pileup", "--ticks", ticks)
    return {"tick_ms": took["processor_ms"] / ticks}


def scene_rows(bench: Bench) -> Rows:
    def lead(ours: Figures, tree: Figures, table: Figures, _: Figures) -> float:
        return min(tree["median_ms"], table["median_ms"]) / ours["median_ms"]

    for scene in SCENES:
        ours, tree, table, naive = (run["median_ms"] for run in middle_round(bench.rounds, lead, *(
            partial(contacts, bench.new, scene, ticks, "--engine", engine)
            for engine, ticks in TICKS_BY_ENGINE.items())))
        yield [f"`{scene}`", *map(figure, (ours, tree, table, naive)),
               ratio(min(tree, table), ours)]


def world_rows(bench: Bench) -> Rows:
    scenes = bench.new.bench("scenes")
    plains = {scene.get("plain") for scene in scenes.values()}
    for name, scene in scenes.items():
        # A plain scene is timed against itself, which shows how far chance moves a ratio.
        plain = name if name in plains else scene.get("plain")
        if plain:
            check_against_all_pairs(bench.new, name)
            odd, even = bench.pair("median_ms", partial(contacts, bench.new, name, WORLD_TICKS),
                                   partial(contacts, bench.new, plain, WORLD_TICKS))
            yield [f"`{name}`", scene["about"], f"{odd['mean_contacts']:,.0f}",
                   f"{odd['ends'] / WORLD_TICKS:,.0f}", figure(odd["median_ms"]),
                   figure(even["median_ms"]), ratio(odd["median_ms"], even["median_ms"])]


def sweep_rows(bench: Bench) -> Rows:
    for scene in SWEEPS:
        check_against_all_pairs(bench.new, scene)
    runs = iter(bench.alternate(*(
        partial(contacts, bench.new, scene, WORLD_TICKS, "--length", length)
        for length in SWEEP_PIXELS for scene in SWEEPS)))
    for length in SWEEP_PIXELS:
        row = [f"{length:,}"]
        for _, run in zip(SWEEPS, runs):
            row += [figure(run["median_ms"]), f"{run['begins'] / WORLD_TICKS:,.0f}"]
        yield row


def compare(bench: Bench, title: str, key: str, first: Measure, second: Measure) -> list[str]:
    """These runs are short and uneven, so they get three times the rounds."""
    above, below = (run[key] for run in bench.pair(key, first, second, times=3))
    return [title, figure(above), figure(below), ratio(above, below)]


def growth_rows(bench: Bench) -> Rows:
    swarm = partial(contacts, bench.new, "swarm", 300)
    yield compare(bench, "`swarm`: 100,000 bodies against 10,000", "median_ms",
                  partial(swarm, bodies=10 * BODIES), swarm)

    minute = partial(match_ticks, bench.new, 60 * TICKS_A_SECOND)
    runes = ["--rune", "split", "--rune", "echo"] * 3
    yield compare(bench, "16 bots with split 3 and echo 3: mines against rockets", "tick_ms",
                  *(partial(minute, "--weapon", weapon, *runes) for weapon in ("mine", "rocket")))

    scratch = bench.new.scratch
    for name in ("crypt.tsx", "crypt.png"):
        shutil.copy(ROOT / "assets" / "arenas" / name, scratch)
    for has_yard, where in ((True, "beside"), (False, "among")):
        maps = [write_map(scratch / f"{props}.tmx", props, has_yard)
                for props in (4000, FEW)]
        yield compare(bench, f"16 bots {where} still props: 4,000 against 40", "tick_ms",
                      *(partial(minute, "--arena", each) for each in maps))


def release_rows(bench: Bench) -> Rows:
    assert bench.old
    builds = (bench.new, bench.old)
    yield compare(bench, "A tick of `pileup`", "tick_ms",
                  *(partial(pileup_ticks, build) for build in builds))
    for screen, command in (("a match", ["play"]), ("the title screen", [])):
        for title, measure in ((f"Start to the first frame of {screen}", Build.first_frame),
                               ("The same, and quit", Build.game)):
            yield compare(bench, title, "clock_ms",
                          *(partial(measure, build, *command, "--ticks", 0) for build in builds))


def frame_rows(bench: Bench) -> Rows:
    def row(title: str, run: Figures) -> list[str]:
        return [title, figure(run["median_ms"]), figure(run["p99_ms"])]

    yield row("2,000 shots", bench.usual("frame", "--shots", 2000))
    yield row("300 monsters", bench.usual("frame", "--shots", 0, "--monsters", 300))
    for weapon, wizard in HORDES:
        yield row(f"A horde, and a {wizard} with `{weapon}`", bench.new.bench(
            "frame", "--monsters", 1000, "--runes", 20, "--weapon", weapon, "--wizard", wizard))


def record(build: Build, bots: int, ticks: int) -> Path:
    """One unbroken match."""
    replay = build.scratch / "match.rkt"
    build.game("sim", "--bots", bots, "--ticks", ticks, "--score-limit", 999, "--minutes", 61,
               "--record", replay)
    return replay


def other_rows(bench: Bench) -> Rows:
    seconds = 600
    match = partial(bench.new.game, "sim", "--bots", 16, "--ticks", seconds * TICKS_A_SECOND)
    took = rounded(bench.alternate(match)[0]["processor_ms"])
    yield [f"`sim --bots 16`, for {seconds} seconds of play",
           f"{figure(took)} ms, {ratio(1000 * seconds, took)} times real time"]
    swarm = contacts(bench.new, "swarm", 300, bodies=10 * BODIES)
    yield ["Memory in `swarm` at 100,000", f"{swarm['bytes_per_body']} bytes a body"]
    callbacks = bench.usual("callbacks")
    yield ["A hit callback in C", f"{callbacks['c_ns']:.0f} ns"]
    yield ["A hit callback in Lua that calls the API twice", f"{callbacks['lua_ns']:.0f} ns"]
    for side in (100, 1000):
        load = bench.usual("load", "--side", side)
        yield [f"Loading a map of {side:,} x {side:,}",
               f"{load['load_ms']:.0f} ms, {load['peak_mb']:.0f} MB"]
    minute = record(bench.new, 8, 60 * TICKS_A_SECOND)
    yield ["A replay of 8 wizards for a minute", f"{minute.stat().st_size / 1000:.0f} kB"]
    seek = bench.new.bench("seek", "--replay", record(bench.new, 16, 3600 * TICKS_A_SECOND))
    yield ["The slowest of 1,000 seeks in an hour of 16 wizards", f"{seek['slowest_ms']:.1f} ms"]


def network_rows(bench: Bench) -> Rows:
    for line in ("udp", "websocket", "far", "lossy"):
        # These matches run in real time and mostly sleep, so two can share the machine.
        with ThreadPoolExecutor() as pool:
            runs = pool.map(partial(bench.new.bench, "network", "--line", line, "--mode"),
                            ("deathmatch", "capture"))
        yield [f"`{line}`", *(cell for run in runs for cell in (
            f"{run['down_kb_per_s']:.1f} kB/s", f"{run['server_percent']:.1f}%"))]


TABLES = {
    "scenes": (scene_rows, ["Scene, ms a tick", "Rocketmancer", "Chipmunk tree", "Chipmunk hash",
                            "All pairs", "Times as fast as the better Chipmunk"]),
    "worlds": (world_rows, ["World", "What it is", "Contacts", "Ends a tick", "ms a tick",
                            "Plain, ms", "Ratio"]),
    "sweeps": (sweep_rows, ["100 shots, pixels a tick", "Diagonal, ms", "Hits", "Level, ms", "Hits",
                            "Among specks, ms", "Hits"]),
    "growth": (growth_rows, ["More against less, ms a tick", "More", "Less", "Ratio"]),
    "release": (release_rows, ["Against 1.0.0, ms", "Now", "1.0.0", "Ratio"]),
    "frames": (frame_rows, ["A frame, ms", "Median", "99th percentile"]),
    "other": (other_rows, ["Measure", "Result"]),
    "network": (network_rows, ["Line to 16 guests", "Deathmatch", "Its server", "Capture",
                               "Its server"]),
}


def plot(build: Build) -> None:
    lines = []
    for engine in TICKS_BY_ENGINE:
        lines.append(engine)
        for bodies in (100, 300, 1000, 3000, 10_000, 30_000, 100_000):
            if engine != "all-pairs" or bodies <= BODIES:
                run = contacts(build, "swarm", 60, "--engine", engine, bodies=bodies)
                lines.append(f"{bodies} {run['median_ms']}")
        lines += ["", ""]
    data = build.scratch / "plot.txt"
    data.write_text("\n".join(lines))
    subprocess.run(["gnuplot", "-c", HERE / "plot.gnuplot", data, ROOT / "docs/images/scaling.png"],
                   check=True)


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run bench", allow_abbrev=False,
                                     description="Prints the tables of docs/performance.md.")
    parser.add_argument("tables", nargs="*", metavar="TABLE",
                        help=f"{', '.join(TABLES)} (all of them); or, alone, browser")
    parser.add_argument("--rounds", type=int, default=9, metavar="N",
                        help="how many runs each figure is the median of (9)")
    parser.add_argument("--plot", action="store_true", help="redraw the page's plot instead")
    parser.add_argument("--list", action="store_true", help="only name what would be measured")
    parser.add_argument("--build", type=Path, default=ROOT / "build", help=argparse.SUPPRESS)
    parser.add_argument("--old", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_intermixed_args()
    for name in arguments.tables:
        if name not in TABLES:
            parser.error(f"'{name}' isn't one of: {', '.join(TABLES)}")
    if arguments.rounds < 1:
        parser.error("--rounds must be 1 or more")
    arguments.tables = ["plot"] if arguments.plot else arguments.tables or list(TABLES)
    return arguments


def print_one(bench: Bench, name: str) -> None:
    if name == "plot":
        plot(bench.new)
    elif name == "release" and not bench.old:
        print("There is no build of 1.0.0, so the table against it is left out.\n")
    else:
        rows, heads = TABLES[name]
        print_table(heads, rows(bench), text_columns=2 if name == "worlds" else 1)


def main() -> None:
    arguments = read_arguments()
    if arguments.list:
        print(*arguments.tables)
        return
    with tempfile.TemporaryDirectory() as scratch:
        old = Build(arguments.old, Path(scratch, "old")) if arguments.old else None
        bench = Bench(Build(arguments.build, Path(scratch)), old, arguments.rounds)
        status = 0
        for name in arguments.tables:
            try:
                print_one(bench, name)
            except (Failure, OSError) as failure:
                print(f"\nbench: gave up on {name}: {failure}\n", file=sys.stderr)
                status = 1
    sys.exit(status)


if __name__ == "__main__":
    main()
