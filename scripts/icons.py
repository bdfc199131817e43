#!/usr/bin/env python3
"""Makes the icons for Windows and macOS from resources/icons/linkdesk.svg. It needs rsvg-convert."""

import struct
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def png(size, margin=0):
    inner = str(size - 2 * margin)
    page = ["--page-width", str(size), "--page-height", str(size), "--left", str(margin), "--top", str(margin)]
    return subprocess.check_output(["rsvg-convert", "-w", inner, "-h", inner, *page, ROOT / "resources" / "icons" / "linkdesk.svg"])


def ico():
    pictures = {size: png(size) for size in (16, 24, 32, 48, 64, 256)}
    directory, offset = struct.pack("<HHH", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, picture in pictures.items():
        directory += struct.pack("<BBBBHHII", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures.values())


def icns():
    def chunk(kind, body):
        return kind + struct.pack(">I", len(body) + 8) + body

    # An icon in the Dock has room around it.
    sizes = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    return chunk(b"icns", b"".join(chunk(kind, png(size, size // 14)) for kind, size in sizes.items()))


(ROOT / "packaging" / "windows" / "linkdesk.ico").write_bytes(ico())
(ROOT / "packaging" / "macos" / "linkdesk.icns").write_bytes(icns())
