"""Seeded inputs for the benchmarks."""

import datetime
import random
import shutil
import string
from collections.abc import Callable, Iterator
from pathlib import Path

import openpyxl

rng = random.Random(1)
NAMES = ["".join(rng.choices(string.ascii_lowercase, k=rng.randint(3, 12))).title() for _ in range(5000)]
AFTER_NAMES = rng.getstate()


def attempts() -> list[str]:
    misses = rng.choice([None, 0, 0, 0, 1, 1, 2, 3, 4, 5])
    if misses is None:
        return []
    return rng.choices(("n", "no"), k=misses) + ([rng.choice(("y", "yes"))] if misses < 5 else [])


def a_class() -> str:
    names = rng.sample(NAMES, rng.randint(1, 50))
    return f"{len(names)}\n" + "".join(" ".join([name, *attempts()]) + "\n" for name in names)


def a_question() -> str:
    right = rng.choice("ABCD")
    return " ".join(f"{o}-{'T' if o == right else 'F'}" for o in rng.sample("ABCD", 4)) + "\n"


def a_circle() -> str:
    names = rng.sample(NAMES, rng.randint(5, 20))
    sheets = (" ".join([name, *rng.choices("PN", (19, 1), k=len(names) - 1)]) for name in names)
    return f"{len(names)}\n" + "\n".join(sheets) + "\n"


BLOCKS: dict[str, Callable[[], str]] = {"roll-call": a_class, "wifi": a_question, "messages": a_circle}


def counted(routine: str, megabytes: float) -> Iterator[str]:
    rng.setstate(AFTER_NAMES)
    pool = [BLOCKS[routine]() for _ in range(10_000)]
    mean = sum(map(len, pool)) / len(pool)
    body = rng.choices(pool, k=int(megabytes * 1e6 / mean))
    yield from [*body, "0\n"] if routine == "messages" else [f"{len(body)}\n", *body]


def year(pupils: int) -> Iterator[str]:
    """A list layout in CSV: 190 school days, in classes of 28."""
    rng.setstate(AFTER_NAMES)
    roll = [f"C{i // 28},{100000 + i},{rng.choice(NAMES)} {rng.choice(NAMES)}" for i in range(pupils)]
    marks = [",".join((attempts() + [""] * 5)[:5]) for _ in range(1000)]
    yield "Date,Class,ID,Pupil,Attempt 1,Attempt 2,Attempt 3,Attempt 4,Attempt 5\n"
    for n in range(190):
        day = datetime.date(2026, 1, 5) + datetime.timedelta(n // 5 * 7 + n % 5)
        yield "".join(f"{day},{who},{how}\n" for who, how in zip(roll, rng.choices(marks, k=pupils), strict=True))


def bank(questions: int) -> Iterator[str]:
    """GIFT with HTML and TeX in every question, which is the slowest kind to read."""
    for n in range(questions):
        options = " ".join(rf"{'~' if wrong else '='}\({n + wrong}\)#See page {n}." for wrong in range(4))
        yield rf"::Q{n}::[html]<p>What is <b>exactly</b> \(\frac\{{{2 * n}\}}\{{2\}}\)?</p> {{{options}}}" + "\n\n"


def full_circle() -> Iterator[str]:
    """The largest report there can be: 1,000 children, and every message hurtful."""
    yield "Seat,Name,Marks\n"
    for seat in range(1000):
        yield f"{seat + 1},{NAMES[seat]} {NAMES[seat + 1000]},{'N' * 999}\n"


def school(folder: Path) -> datetime.date:
    """Writes a roster of 600 pupils, and 24 workbooks of their marks over 65 days. Returns the last day."""
    rng.setstate(AFTER_NAMES)
    days = school_days(65)
    (folder / "registers").mkdir(parents=True, exist_ok=True)
    roster = "Class,ID,Name\n"
    for number in range(24):
        name = f"{7 + number // 6}{'ABCDEF'[number % 6]}"
        book = openpyxl.Workbook()
        sheet = book.worksheets[0]
        sheet.append(["Class", "ID", "Name", *days])
        for pupil in range(25):
            who = [name, str(1000 + number * 25 + pupil), f"{rng.choice(NAMES)} {rng.choice(NAMES)}"]
            roster += ",".join(who) + "\n"
            sheet.append([*who, *rng.choices(["y", "ny", "nny", "nnnnn", "a"], [70, 14, 7, 4, 5], k=len(days))])
        book.save(folder / "registers" / f"{name}.xlsx")
    (folder / "roster.csv").write_text(roster)
    return days[-1]


def school_days(count: int) -> list[datetime.date]:
    return [datetime.date(2026, 9, 7) + datetime.timedelta(n // 5 * 7 + n % 5) for n in range(count)]


def enrol(folder: Path, classes: int, size: int) -> dict[str, list[tuple[int, str]]]:
    """Starts a school's folder afresh, and returns each class's IDs and names."""
    rng.setstate(AFTER_NAMES)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    pupils = {
        f"C{number}": [
            (1000 + number * size + seat, f"{rng.choice(NAMES)} {rng.choice(NAMES)}") for seat in range(size)
        ]
        for number in range(classes)
    }
    rows = (f"{name},{number},{pupil}\n" for name, own in pupils.items() for number, pupil in own)
    (folder / "roster.csv").write_text("Class,ID,Name\n" + "".join(rows))
    (folder / "homeroom.toml").write_text('roster = "roster.csv"\nweekdays = true\n')
    return pupils


def mark() -> str:
    return rng.choices(["y", "ny", "nny", "nnnnn", "a"], [70, 14, 7, 4, 5])[0]


def daily_files(folder: Path, faulty: int) -> None:
    """40 classes of 30 for 200 days, a file each. The first `faulty` classes have their IDs one row out."""
    pupils = enrol(folder, 40, 30)
    (folder / "registers").mkdir()
    for place, (name, own) in enumerate(pupils.items()):
        shift = 1 if place < faulty else 0
        for day in school_days(200):
            rows = (f"{name},{number + shift},{pupil},{mark()}\n" for number, pupil in own)
            (folder / "registers" / f"{name}-{day}.csv").write_text("Class,ID,Name,Marks\n" + "".join(rows))
