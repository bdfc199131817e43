#!/usr/bin/env python3
"""Runs a command with a PostgreSQL and a Redis of its own, which makes TestService stand on them."""

import os
import subprocess
import sys

from support import Postgres, Redis, Servers, prepare

prepare()
with Servers() as servers:
    postgres = servers.add(Postgres, "postgres", settings=["fsync=off"])
    redis = servers.add(Redis, "redis")
    addresses = {"LINKDESK_TEST_POSTGRES": postgres.url(), "LINKDESK_TEST_REDIS": redis.url()}
    status = subprocess.run(sys.argv[1:], env={**os.environ, **addresses}, check=False).returncode
    if status != 0:
        print(postgres.log())
sys.exit(status)
