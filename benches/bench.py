"""The benchmarks behind docs/performance.md. Each checks its answers before it reports a figure."""

import datetime
import json
import random
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import duckdb

import generate
import journal
import rooms
from measure import PROGRAM, ROUNDS, SCRATCH, Command, compare, run, written
from server import serve

SCHOOL = SCRATCH / "school"
NOTHING = Path("/dev/null")
# A very quick tutor's time for one step of a roll.
STEP_SECONDS = 3
FOUR_COUNTS = """
    select Class, ID, Pupil,
        count(*) filter (first_right), count(*) filter (any_right and not first_right),
        count(*) filter (answered and not any_right), count(*) filter (not answered)
    from (
        select Class, ID, Pupil, "Attempt 1" is not null as answered, "Attempt 1" in ('y', 'yes') as first_right,
            coalesce("Attempt 5", "Attempt 4", "Attempt 3", "Attempt 2", "Attempt 1") in ('y', 'yes') as any_right
        from read_csv(?, all_varchar = true)
    )
    group by all
"""


def plan_questions(folder: Path) -> None:
    first_day = min(path.name for path in (folder / "journal").iterdir())
    run([PROGRAM, "record", "questions", folder, "--from", first_day, "--level", "middle"], NOTHING)


def counted() -> None:
    baseline = SCRATCH / "baseline"
    subprocess.run(["cc", "-O2", "-o", baseline, Path(__file__).with_name("baseline.c")], check=True)
    for routine in generate.BLOCKS:
        large = written("large.txt", generate.counted(routine, 64))
        small = written("small.txt", generate.counted(routine, 6.4))
        ours, theirs, tenth = compare(
            ([PROGRAM, routine], large), ([baseline, routine], large), ([PROGRAM, routine], small)
        )
        assert ours.output == theirs.output, f"{routine} differs from the baseline"
        print(
            f"{routine}, 64 MB: {ours.seconds:.3f} s, baseline {theirs.seconds:.3f} s, "
            f"{theirs.seconds / ours.seconds:.2f}x as fast, {ours.megabytes:.0f} MB, "
            f"{ours.seconds / tenth.seconds:.1f}x the time of a tenth"
        )


def term() -> None:
    large, small = written("10000.csv", generate.year(10_000)), written("1000.csv", generate.year(1000))
    command = [str(PROGRAM), "term", "--format", "json"]
    ours, tenth = compare((command, large), (command, small))
    # DuckDB is timed inside this process, so it is not charged for starting Python.
    our_times, their_times = [], []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        run(command, large)
        middle = time.perf_counter()
        rows = duckdb.connect().execute(FOUR_COUNTS, [str(large)]).fetchall()
        our_times.append(middle - start)
        their_times.append(time.perf_counter() - middle)
    fields = ["class", "id", "name", "present", "study_at_home", "remedial", "absent"]
    pupils = json.loads(ours.output)["pupils"]
    assert sorted(rows) == sorted(tuple(pupil[field] for field in fields) for pupil in pupils), "DuckDB disagrees"
    mine, theirs = statistics.median(our_times), statistics.median(their_times)
    print(
        f"term, 1.9 million rows: {mine:.3f} s, DuckDB {duckdb.__version__} {theirs:.3f} s, "
        f"{theirs / mine:.2f}x as fast, {ours.megabytes:.0f} MB, "
        f"{ours.seconds / tenth.seconds:.1f}x the time of a tenth"
    )


def puzzles() -> None:
    year = ["--from", "2026-01-01", "--until", "2026-12-31", "--secret", "s", "--ssid", "School"]
    command = [str(PROGRAM), "make", "puzzles", *year, "--force", "--out-dir", str(SCRATCH / "puzzles")]
    banks = [written(f"{size}.gift", generate.bank(size)) for size in (10_000, 100_000)]
    usual, tenfold = compare(*((command, bank) for bank in banks))
    assert len(usual.output.splitlines()) == 183
    print(
        f"a year of puzzles, 10,000 questions: {usual.seconds:.3f} s, {usual.megabytes:.0f} MB; "
        f"ten times the bank takes {tenfold.seconds / usual.seconds:.1f}x the time"
    )


def circle() -> None:
    tally = written("tally.csv", generate.full_circle())
    for form in ["text", "json", "csv", "html"]:
        (result,) = compare(([PROGRAM, "messages", "--format", form], tally))
        assert result.output.count(generate.NAMES[0].encode()) >= 999
        print(f"1,000 children, all hurtful, as {form}: {result.seconds:.3f} s, {result.megabytes:.0f} MB")


def devices() -> None:
    """Sixty tutors press each of five steps within a few seconds of each other, and then all in one instant."""
    folder, classes = SCRATCH / "sixty", [f"C{number}" for number in range(60)]
    last = journal.school(folder, len(classes), 65, is_past=True)
    plan_questions(folder)
    days = [str(last + datetime.timedelta(3 + later)) for later in range(3)]
    with serve(folder) as server, ThreadPoolExecutor(len(classes)) as pool:
        office, chance = server.office, random.Random(1)
        tutors = {name: office.tutor(name) for name in classes}
        alone = statistics.median(
            save for name in classes[:9] for save in tutors[name].take_roll(name, days[0], [0] * 5)
        )
        for day, spread in zip(days[1:], [STEP_SECONDS, 0], strict=True):
            start = time.perf_counter() + 3
            moments = {
                name: [start + STEP_SECONDS * at + chance.uniform(0, spread) for at in range(5)] for name in classes
            }
            rolls = [pool.submit(tutors[name].take_roll, name, day, moments[name]) for name in classes]
            office.reconnect()
            reports = 0
            while not all(roll.done() for roll in rolls):
                office.ask({"read": {"kind": "today", "day": day}})
                office.ask({"read": {"kind": "report", "report": "term", "period": "year", "format": "html"}})
                reports += 1
                time.sleep(1)
            slow = statistics.quantiles((save for roll in rolls for save in roll.result()), n=20)[-1]
            history = run([PROGRAM, "history", folder, "--on", day, "--format", "json"], NOTHING, keep=True)
            assert sum(entry["kind"] == "roll" for entry in json.loads(history)["entries"]) == 5 * len(classes)
            print(
                f"60 devices, each step within {spread} s, beside {reports} term reports: one save alone "
                f"{alone * 1000:.1f} ms, the slowest twentieth from {slow * 1000:.1f} ms, "
                f"{slow / alone:.1f}x the time; {server.peak_megabytes():.0f} MB"
            )


def faulty() -> None:
    clean, broken = SCRATCH / "clean", SCRATCH / "faulty"
    generate.daily_files(clean, faulty=0)
    generate.daily_files(broken, faulty=4)
    sound, spoilt = compare(
        *(([str(PROGRAM), "term", str(each), "--keep-going", "--format", "json"], NOTHING) for each in (clean, broken))
    )
    assert len(json.loads(spoilt.output)["unread"]) == 4 * 200
    assert json.loads(spoilt.output)["pupils"] == json.loads(sound.output)["pupils"][4 * 30 :]
    print(
        f"term, 8,000 files: {sound.seconds:.2f} s; with four faulty classes {spoilt.seconds:.2f} s, "
        f"{spoilt.seconds / sound.seconds:.2f}x the time"
    )


def morning() -> None:
    day = generate.school(SCHOOL)
    words = [str(PROGRAM), "roll-call", str(SCHOOL / "registers"), "--roster", str(SCHOOL / "roster.csv")]
    assert len(run([*words, "--on", str(day), "--format", "csv"], NOTHING, keep=True).splitlines()) == 601
    (report,) = compare(([*words, "--on", str(day), "--format", "html"], NOTHING))
    print(f"the morning report, 24 workbooks: {report.seconds:.3f} s, {report.megabytes:.0f} MB")


def year() -> None:
    tables, entries, large = SCRATCH / "tables", SCRATCH / "journal", SCRATCH / "journal-6000"
    journal.school(tables, 24, 190, as_tables=True)
    journal.school(entries, 24, 190)
    journal.school(large, 240, 190)
    for form in ["json", "html"]:
        commands = [([str(PROGRAM), "term", str(each), "--format", form], NOTHING) for each in (tables, entries)]
        from_tables, own = compare(*commands)
        assert own.output == from_tables.output, "the journal and the tables disagree"
        print(
            f"a year's term report as {form}: tables {from_tables.seconds:.3f} s, the journal {own.seconds:.3f} s, "
            f"{own.seconds / from_tables.seconds:.2f}x the time"
        )
    (tenfold,) = compare(([PROGRAM, "term", large, "--format", "html"], NOTHING))
    print(f"6,000 pupils: {tenfold.seconds:.2f} s, {tenfold.megabytes:.0f} MB")


def files_opened(command: Command, folder: Path) -> int:
    trace = SCRATCH / "trace"
    run(["strace", "-f", "-z", "-e", "trace=openat", "-o", trace, *command], NOTHING)
    return sum(str(folder) in line and "O_DIRECTORY" not in line for line in trace.read_text().splitlines())


def decade() -> None:
    folders = [SCRATCH / "week-4-journal", SCRATCH / "year-10-journal"]
    days = [str(journal.school(folder, 24, length)) for folder, length in zip(folders, [20, 9 * 190 + 20], strict=True)]
    jobs: dict[str, list[Command]] = {"the morning report": [], "saving a roll": [], "saving an arrival": []}
    for folder, day in zip(folders, days, strict=True):
        plan_questions(folder)
        report: Command = [PROGRAM, "roll-call", folder, "--on", day]
        assert len(run([*report, "--strict", "--format", "csv"], NOTHING, keep=True).splitlines()) == 601
        pupil = (folder / "roster.csv").read_text().split(",")[-1].strip()
        jobs["the morning report"].append([*report, "--format", "html"])
        jobs["saving a roll"].append([PROGRAM, "record", "roll", folder, "--on", day, "--class", "C1", "--rest", "y"])
        jobs["saving an arrival"].append([PROGRAM, "record", "office", folder, "late", "--on", day, "--pupil", pupil])
    for name, commands in jobs.items():
        opened = [files_opened(command, folder) for command, folder in zip(commands, folders, strict=True)]
        early, late = compare(*((command, NOTHING) for command in commands))
        print(
            f"{name}: week 4 {early.seconds:.3f} s and {opened[0]} files, the tenth year {late.seconds:.3f} s and "
            f"{opened[1]} files, {late.seconds / early.seconds:.2f}x the time"
        )


def screens() -> None:
    words: list[str | Path] = []
    for folder, days in [(SCRATCH / "first-month", 20), (SCRATCH / "last-day", 190)]:
        words += [folder, str(journal.school(folder, 24, days, is_past=True))]
        plan_questions(folder)
    subprocess.run(["node", Path(__file__).with_name("school.js"), PROGRAM, *words], check=True)


def score(frames: list[rooms.Answers], truth: list[rooms.Answers]) -> str:
    right = sum(len(read.items() & held.items()) for read, held in zip(frames, truth, strict=True))
    return f"{right / sum(map(len, truth)):.1%} read, {sum(map(len, frames)) - right} wrong"


def read_frames(kind: str) -> list[Path]:
    truth = rooms.write(SCRATCH / f"rooms-{kind}", 100, kind)
    paths, held = list(truth), list(truth.values())
    command: Command = ["env", "RAYON_NUM_THREADS=1", PROGRAM, "scan", "--format", "json", *paths]
    our_times, their_times = [], []
    for _ in range(3):
        start = time.perf_counter()
        photos = json.loads(run(command, NOTHING, keep=True))["photos"]
        our_times.append(time.perf_counter() - start)
        theirs, seconds = rooms.read_with_opencv(paths)
        their_times.append(seconds)
    ours = [{seen["card"]: seen["answer"] for seen in photo["cards"]} for photo in photos]
    own_time, their_time = (statistics.median(times) * 1000 / len(paths) for times in (our_times, their_times))
    print(
        f"{kind} frames: {score(ours, held)}, {own_time:.1f} ms a frame; "
        f"OpenCV {score(theirs, held)}, {their_time:.1f} ms; {own_time / their_time:.2f}x the time"
    )
    return paths


def cards() -> None:
    paths, _, _ = [read_frames(kind) for kind in ("bright", "dim", "mirrored")]
    film = SCRATCH / "film.mjpeg"
    film.write_bytes(b"".join(path.read_bytes() * 30 for path in paths[:4]))
    subprocess.run(["node", Path(__file__).with_name("camera.js"), film], check=True)


if __name__ == "__main__":
    every = (counted, term, morning, year, decade, faulty, puzzles, circle, devices, screens, cards)
    benchmarks = {each.__name__: each for each in every}
    for name in sys.argv[1:] or benchmarks:
        benchmarks[name]()
