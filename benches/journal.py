"""A school whose rolls are in the journal, as five steps each, and the same marks as tables."""

import datetime
import itertools
import json
import shutil
from pathlib import Path

import generate

DAYS = 190
SIZE = 25
LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
KEYS = ["".join(letters) for letters in itertools.islice(itertools.product(LETTERS, repeat=6), 20_000)]

Entry = dict[str, object]


def days_of(year: int) -> list[datetime.date]:
    return [day + datetime.timedelta(364 * year) for day in generate.school_days(DAYS)]


def write(folder: Path, shelf: object, writer: str, bodies: list[Entry], ending: str = "") -> None:
    path = folder / "journal" / str(shelf) / f"{writer}{ending}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    head = {"version": 4, "at": "2026-09-07T08:50:00.123Z", "by": "Example Tutor"}
    entries = ({"id": f"{shelf}.{writer}.{number}", **head, **body} for number, body in enumerate(bodies, 1))
    path.write_text("".join(json.dumps(entry, separators=(",", ":")) + "\n" for entry in entries))


def steps(day: datetime.date, name: str, writer: str, marks: dict[str, str]) -> list[Entry]:
    """Who is away, three tries, and the end. Each step is about those who were still trying."""
    entries: list[Entry] = []
    asked = marks
    for step, tries in enumerate([0, 1, 2, 3, 5]):
        trying = {key: mark for key, mark in asked.items() if mark != "a" and len(mark) > tries}
        given = {key: "p" if key in trying else mark for key, mark in asked.items()}
        entry: Entry = {"kind": "roll", "day": str(day), "class": name, "everyone": step == 0, "marks": given}
        entry |= {"trying": dict.fromkeys(trying, tries)} if trying else {}
        entries.append(entry | ({"replaces": [f"{day}.{writer}.{step}"]} if step else {}))
        asked = trying or dict([next(iter(asked.items()))])
    return entries


def roster(classes: int, years: int, shift: datetime.timedelta) -> tuple[str, list[list[tuple[str, str, str]]]]:
    """Each year a sixth of the pupils leave, as many join, and the others move up. Also each year's pupils."""
    rows, enrolled = [], []
    for year in range(years):
        first = year * (classes // 6) * SIZE
        joined = days_of(year)[0] + shift
        left = joined + datetime.timedelta(363) if year < years - 1 else ""
        own = []
        for place, number in enumerate(range(first, first + classes * SIZE)):
            name = f"{generate.NAMES[number % 5000]} {generate.NAMES[number // 5000]}"
            own.append((f"C{place // SIZE}", KEYS[number], f"C{place // SIZE},{1000 + number},{name}"))
            rows.append(f"{own[-1][2]},{joined},{left},{KEYS[number]}\n")
        enrolled.append(own)
    return "Class,ID,Name,Joined,Left,Key\n" + "".join(rows), enrolled


def school(folder: Path, classes: int, days: int, as_tables: bool = False, is_past: bool = False) -> datetime.date:
    """The office excuses a third of the absences, and makes a backup each week. Returns the last day.

    If it `is_past`, that day was a week or two ago, since a server goes by the real date.
    """
    weeks = (datetime.date.today() - days_of(0)[min(days, DAYS) - 1]).days // 7 - 1 if is_past else 0
    shift = datetime.timedelta(weeks=weeks)
    generate.rng.setstate(generate.AFTER_NAMES)
    shutil.rmtree(folder, ignore_errors=True)
    (folder / ("office" if as_tables else "journal")).mkdir(parents=True)
    years = -(-days // DAYS)
    text, enrolled = roster(classes, years, shift)
    (folder / "roster.csv").write_text(text)
    starts = [str(days_of(year)[0] + shift) for year in range(years)]
    (folder / "homeroom.toml").write_text(f'roster = "roster.csv"\nweekdays = true\nyear-start = {starts}\n')
    for number in range(days):
        day, excused = days_of(number // DAYS)[number % DAYS] + shift, []
        for place, (name, own) in enumerate(itertools.groupby(enrolled[number // DAYS], lambda pupil: pupil[0])):
            marks = [(key, who, generate.mark()) for _, key, who in own]
            excused += [(key, who) for key, who, mark in marks if mark == "a" and generate.rng.random() < 1 / 3]
            if as_tables:
                (folder / "rolls" / str(day)).mkdir(parents=True, exist_ok=True)
                rows = "".join(f"{who},{mark}\n" for _, who, mark in marks)
                (folder / "rolls" / str(day) / f"{name}.csv").write_text("Class,ID,Name,Marks\n" + rows)
            else:
                writer = f"t{place:07}"
                write(folder, day, writer, steps(day, name, writer, {key: mark for key, _, mark in marks}))
        if as_tables:
            path = folder / "office" / f"{day:%Y-%m}.csv"
            earlier = path.read_text() if path.exists() else "From,Class,ID,Name,Status\n"
            path.write_text(earlier + "".join(f"{day},{who},excused\n" for _, who in excused))
            continue
        span: Entry = {"kind": "office", "status": "excused", "from": str(day), "until": str(day)}
        if excused:
            write(folder, day, "office00", [span | {"pupils": [key]} for key, _ in excused])
        if number % 5 == 4:
            write(folder, "school", f"b{number:07}", [{"kind": "backup"}], ".backup")
    return day
