#!/usr/bin/env python3
"""Brings the files in resources/translations up to date with the source. With --check it changes nothing, and fails if
a translation is missing, left over, or has other placeholders than its source."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FILES = sorted((ROOT / "resources" / "translations").glob("*.ts"))


def update(path):
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    options = ["-silent", "-no-obsolete", "-locations", "none", "-extensions", "cpp,h", "-I", "."]
    run = subprocess.run([lupdate, *options, "models", "server", "ui", "app", "-ts", path], cwd=ROOT, check=True, capture_output=True, text=True)
    return run.stderr.splitlines()


def messages_in(path):
    return {(context.findtext("name"), message.findtext("source"), message.findtext("comment")): message.find("translation")
            for context in ElementTree.parse(path).iter("context") for message in context.iter("message")}


def faults_of(path):
    with tempfile.TemporaryDirectory() as folder:
        fresh = shutil.copy(path, folder)
        yield from update(fresh)
        wanted = messages_in(fresh)
    yield from (f"no longer used: {key[1]}" for key in messages_in(path).keys() - wanted.keys())
    for (_, source, _), translation in wanted.items():
        if translation.get("type") or not translation.text:
            yield f"not translated: {source}"
        elif set(re.findall(r"%\d", source)) != set(re.findall(r"%\d", translation.text)):
            yield f"other placeholders: {source}"


def are_complete():
    faults = [f"{path.name}: {fault}" for path in FILES for fault in faults_of(path)]
    for fault in faults:
        print(fault)
    return not faults


if __name__ == "__main__":
    if "--check" not in sys.argv:
        for file in FILES:
            update(file)
    sys.exit(0 if are_complete() else 1)
