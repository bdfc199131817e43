"""Runs a command on a made-up computer that has a cable to a made-up phone.

Both are network namespaces with no route to anything else. The cable has no addresses yet: its ends are "wlan0" here,
and "wlan0" in the namespace "phone".
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

INSIDE = "--inside"


def skip(reason: str) -> NoReturn:
    print(f"Skipped, as {reason}")
    sys.exit(77)


def enter_namespaces(command: list[str]) -> NoReturn:
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    if missing := [tool for tool in ("unshare", "mount", "ip", "ss", "curl", "zbarimg") if not shutil.which(tool)]:
        skip(f"it needs {', '.join(missing)}")
    unshare = ["unshare", "--net", "--mount", *([] if os.geteuid() == 0 else ["--map-root-user"])]
    if subprocess.run([*unshare, "true"], check=False).returncode != 0:
        skip("it may not make namespaces")
    os.execvp("unshare", [*unshare, sys.executable, "-B", __file__, INSIDE, network(), *command])


def network() -> str:
    return str(Path("/proc/self/ns/net").readlink())


def connect_hosts(outside: str, command: list[str]) -> NoReturn:
    here = network()
    if here == outside or subprocess.check_output(["ip", "-oneline", "address"]):
        sys.exit("This must never run on the real network.")
    for step in ("mount -t tmpfs tmpfs /run",
                 "ip netns add phone",
                 "ip link add name wlan0 type veth peer name wlan0 netns phone",
                 "ip link set dev lo up",
                 "ip link set dev wlan0 up",
                 "ip -netns phone link set dev wlan0 up"):
        result = subprocess.run(step.split(), capture_output=True, text=True, check=False)
        if result.returncode != 0:
            skip(f"'{step}' is not possible here: {result.stderr.strip()}")
    os.execve(Path(command[0]), command, os.environ | {"LINKDESK_TEST_NETWORK": here})


if __name__ == "__main__":
    if sys.argv[1] == INSIDE:
        connect_hosts(sys.argv[2], sys.argv[3:])
    enter_namespaces(sys.argv[1:])
