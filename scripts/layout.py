"""Holds the includes to the layout in docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# The subfolders of each folder, lowest first. One may include only those that stand before it. Those that are joined by
# "|" are on one level, and may not include each other. "." is the folder's own files, and "*" every other subfolder.
ORDER = {
    "": "models server|ui app tests",
    "models": "core domain formats services features",
    "models/domain": "clicks links reports",
    "models/formats": "* decks",
    "models/features": "common reports rehearsal drafts links campaigns|today import|settings",
    "server": "support http|storage visits clicks|threats redirect|links|overview api|maintenance . cluster",
    "server/storage": "sql tables . sqlite|postgres",
    "ui": "theme widgets charts exports reports drafts rehearsal links campaigns|today import|settings|help shell",
    "ui/widgets": "layout feedback inputs",
    "app": "console|net offline providers rehearsal cli|desktop|server",
    "app/providers": "common assist * .",
}

# Where the code lies, and what else it may not include.
FORBIDDEN = [
    (r"server/|app/server/", r"models/(formats|services|features)/"),
    (r"models/", r"Q(Widget|Color|Image|Network|Sql)"),
    (r"(?!server/http/)", r"boost/"),
    (r"(?!models/formats/html/)", r"gumbo|models/formats/html/tree"),
    (r"(?!ui/charts/)", r"(QtCharts|QChart)"),
    (r"(?!server/storage/postgres/)", r"libpq"),
    (r"(?!server/cluster/)", r"hiredis"),
    (r"(?!app/server/)", r"maxminddb"),
]


# A widget reaches a service only through a class in models/features.
SERVICE_CALL = re.compile(r"\b(\w*[sS]hortener|workspace\.outbox|services::Outbox)\b")


def level_of(folder: str, child: str) -> int | None:
    levels = [level.split("|") for level in ORDER[folder].split()]
    return next((number for wanted in (child, "*") for number, level in enumerate(levels) if wanted in level), None)


def steps_to(name: str) -> Iterator[tuple[str, str]]:
    """Each ordered folder on the way to a file, with the subfolder that is taken there."""
    parts = [*name.split("/")[:-1], "."]
    for depth, child in enumerate(parts):
        if (folder := "/".join(parts[:depth])) in ORDER:
            yield folder, child


def may_include(name: str, include: str) -> bool:
    if any(re.match(place, name) and re.match(forbidden, include) for place, forbidden in FORBIDDEN):
        return False
    if not (ROOT / include).is_file():
        return True
    for (folder, own), (_, other) in zip(steps_to(name), steps_to(include), strict=False):
        if own != other:
            return (level_of(folder, other) or 0) < (level_of(folder, own) or 0)
    return True


def faults_of(name: str) -> Iterator[str]:
    for folder, child in steps_to(name):
        if level_of(folder, child) is None:
            yield f"{name}: scripts/layout.py has no place for its folder"
    text = (ROOT / name).read_text(encoding="utf-8")
    if name.startswith("ui/") and (call := SERVICE_CALL.search(re.sub(r'"(?:[^"\\\n]|\\.)*"|//.*', "", text))):
        yield f"{name}: may not use {call[0]}; ask a class in models/features"
    for include in re.findall(r'^#include ["<](.+)[">]', text, re.MULTILINE):
        if not may_include(name, include):
            yield f"{name}: may not include {include}"


def is_kept(names: list[str]) -> bool:
    faults = [fault for name in names for fault in faults_of(name)]
    for fault in faults:
        print(fault)
    return not faults


if __name__ == "__main__":
    sys.exit(0 if is_kept(sys.argv[1:]) else 1)
