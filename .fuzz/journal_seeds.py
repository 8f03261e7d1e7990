"""Writes the first inputs for the journal's and the backup's readers, from the released journal."""

import re
import sys
import zipfile
from pathlib import Path

SCHOOL = Path("tests/released/4/school")
KEYS = ["BCDFGH", "JKLMNP"]

seeds = Path(sys.argv[1])
shelves = []
for shelf in ["2026-09-15", "2026-09", "school"]:
    text = "".join(
        path.read_text() for path in sorted((SCHOOL / "journal" / shelf).iterdir())
    )
    shelves.append(
        re.sub(r'"[A-Z]{6}"', lambda key: f'"{KEYS[ord(key[0][1]) % 2]}"', text)
    )
(seeds / "journal" / "all").write_text("\0".join(shelves))
for place, text in enumerate(shelves):
    for number, line in enumerate(text.splitlines()):
        (seeds / "journal" / f"{place}-{number}").write_text("\0" * place + line + "\n")
for method in [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED]:
    with zipfile.ZipFile(seeds / "backup" / str(method), "w", method) as backup:
        backup.writestr("homeroom.toml", "roster = 'roster.csv'")
        backup.writestr("roster.csv", f"Name,Key\nAda Alder,{KEYS[0]}\n")
        backup.writestr(
            "journal/2026-09-15/k3f9x2qa.jsonl", shelves[0].splitlines()[0] + "\n"
        )
