#!/usr/bin/env python3
"""Measures the window, and the link service beside nginx. docs/performance.md describes each measurement."""

import contextlib
import itertools
import json
import os
import random
import re
import resource
import shutil
import socket
import sqlite3
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from datetime import datetime, timedelta, timezone
from pathlib import Path

from browsers import write_browsers, write_countries
from checking import compare_checking
from rig import (BUILD, CLIENT_CORE, DESTINATION, SERVER, SERVER_CORE, TOOL, WORK, Linkdesk, Nginx, cpu_seconds, display, pin_to_server_core,
                 run_window, wait_for, whole_cluster, wrk)

ROUNDS = int(os.environ.get("BENCH_ROUNDS", 3))
SECONDS = int(os.environ.get("BENCH_SECONDS", 10))
LINKS = int(os.environ.get("BENCH_LINKS", 1_000_000))
# Set by measure_release() for the run that it starts.
IS_RELEASE = "BENCH_IS_RELEASE" in os.environ
SEARCHES = ["q=" + term for term in ("a", "season", "100777", "silent-harbour", "bookstore.example", "no-such-thing")]
SORTS = ["sort=" + sign + key for key in ("createdAt", "code", "expiresAt", "clicks") for sign in ("", "-")]
SORTED_SEARCHES = ["&".join(pair) for pair in itertools.product(SEARCHES, SORTS)]


def fresh_copy(name, make):
    """A copy of a store that is made only once, so that every run starts from the same one."""
    original, copy = WORK / name, WORK / "run"
    if not original.exists():
        print(f"(making the store '{name}', this once)", flush=True)
        shutil.rmtree(copy, ignore_errors=True)
        subprocess.run([*make, copy], check=True)
        copy.rename(original)
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(original, copy)
    os.sync()
    return copy


def million_links(count=LINKS):
    """The store, and a file of its live codes in an order that has nothing to do with the store's."""
    folder = fresh_copy(f"links-{count}", [SERVER, "demo", "--links", str(count + 12), "--days", "7", "--data"])
    with contextlib.closing(sqlite3.connect(folder / "links.sqlite3")) as db:
        codes = [code for code, in db.execute("SELECT code FROM links WHERE long_url LIKE '%/books/%'")]
    random.Random(1).shuffle(codes)
    (WORK / "codes").write_text("\n".join(codes) + "\n")
    return folder, codes


@contextlib.contextmanager
def one_link():
    shutil.rmtree(WORK / "run", ignore_errors=True)
    with Linkdesk(WORK / "run") as service:
        service.call("/api/links", {"longUrl": DESTINATION, "customAlias": "sale"})
        yield service


def compare(title, service, load):
    """Loads nginx and the service in turn, and prints the medians."""
    with Nginx() as nginx:
        rounds = [(load(nginx, number), load(service, number)) for number in range(ROUNDS)]
    theirs, ours = ([statistics.median(figures) for figures in zip(*side)] for side in zip(*rounds))
    ratios = [own[0] / other[0] for other, own in rounds]
    print(f"{title}: {statistics.median(ratios):.2f}x nginx (rounds: {' '.join(f'{ratio:.2f}' for ratio in ratios)})")
    print(f"  {ours[0]:,.0f}/s at {ours[1]:.1f} us of CPU each; nginx {theirs[0]:,.0f}/s at {theirs[1]:.1f} us; "
          f"{ours[1] / theirs[1]:.2f}x its CPU")
    check_counts(service)
    return {"CPU a redirect": ours[1]}


def check_counts(service):
    service.settle()
    served, stored = service.metric('visits_total{result="redirected"}'), service.metric("clicks_stored_total")
    print(f"  {served:,} redirects, {stored:,} clicks stored; peak memory {service.peak_megabytes():.0f} MB", flush=True)
    if served != stored:
        raise RuntimeError("clicks were lost")


def hot():
    with one_link() as service:
        return compare("One hot link", service, lambda server, seed: wrk(server, SECONDS, seed))


def routing() -> dict[str, float]:
    """Each visitor is held against all five rules, fits none, and is then split. A release measures only the plain link."""
    conditions = [{"os": ["macos"]}, {"language": ["ja", "pt-BR"]}, {"country": ["JP", "BR"]}, {"until": "2020-01-01T00:00:00Z"},
                  {"os": ["ios", "android", "windows"], "language": ["de"], "country": ["NZ"], "from": "2020-01-01T00:00:00Z"}]
    with one_link() as service:
        if IS_RELEASE:
            plain = [wrk(service, SECONDS, seed) for seed in range(ROUNDS)]
        else:
            service.call("/api/links", {
                "longUrl": DESTINATION, "customAlias": "ruled", "variants": [{"longUrl": f"{DESTINATION}&v=b", "percent": 50}],
                "rules": [{"when": when, "longUrl": f"{DESTINATION}&r={number}"} for number, when in enumerate(conditions)]})
            (WORK / "ruled").write_text("ruled\n")
            plain, ruled = zip(*((wrk(service, SECONDS, seed), wrk(service, SECONDS, seed, WORK / "ruled")) for seed in range(ROUNDS)))
            ratios = [own[0] / other[0] for other, own in zip(plain, ruled)]
            print(f"A link with five rules and a split: {statistics.median(ratios):.2f}x a plain link "
                  f"(rounds: {' '.join(f'{ratio:.2f}' for ratio in ratios)})")
            print("  {:,.0f}/s at {:.1f} us of CPU each".format(*map(statistics.median, zip(*ruled))))
        rate, cost = map(statistics.median, zip(*plain))
        print(f"The plain link: {rate:,.0f}/s at {cost:.1f} us of CPU each")
        check_counts(service)
    return {"the plain link's rate": rate, "its CPU a redirect": cost}


def zipf(count=LINKS):
    with Linkdesk(million_links(count)[0]) as service:
        return compare(f"{count:,} links, Zipf, from a cold start", service, lambda server, seed: wrk(server, 2 * SECONDS, seed, WORK / "codes"))


def few() -> dict[str, float]:
    return zipf(20_000)


def idle():
    def with_idle_connections(server, seed):
        with contextlib.ExitStack() as stack:
            for _ in range(9000):
                connection = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                connection.sendall(b"HEAD /sale HTTP/1.1\r\nHost: localhost\r\n\r\n")
                connection.recv(1000)
            return wrk(server, SECONDS, seed)

    with one_link() as service:
        compare("The hot link, with 9,000 idle connections", service, with_idle_connections)


def connect():
    with one_link() as service:
        compare("A new connection for each request", service,
                lambda server, seed: wrk(server, SECONDS, seed, header="Connection: close"))


def plan_visits(codes, seconds):
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(codes) + 1)))
    (WORK / "visits").write_text("\n".join(random.Random(2).choices(codes, cum_weights=weights, k=11574 * seconds)))


def visit_on_schedule(server, seconds):
    return json.loads(subprocess.check_output([TOOL, "paced", str(server.port), WORK / "visits", WORK / "browsers", "11574", str(seconds)]))


def mixed():
    folder, codes = million_links()
    seconds = 3 * SECONDS
    plan_visits(codes, seconds)
    with Linkdesk(folder) as service:
        campaigns = json.loads(service.call("/api/campaigns"))["items"]
        report = f"/api/campaigns/{next(c['id'] for c in campaigns if c['name'] == 'Season sale')}/stats?tz=Europe/Berlin"

        def repeat(per_second, path, body=None):
            start = time.monotonic()
            for number in range(per_second * seconds):
                time.sleep(max(0, start + number / per_second - time.monotonic()))
                service.call(path, body)

        threads = [threading.Thread(target=repeat, args=(29, "/api/links", {"longUrl": DESTINATION})) for _ in range(4)]
        threads.append(threading.Thread(target=repeat, args=(1, report)))
        started = time.monotonic()
        for thread in threads:
            thread.start()
        result = visit_on_schedule(service, seconds)
        for thread in threads:
            thread.join()
        creates = service.metric("links_created_total") / (time.monotonic() - started)
        print(f"11,574 redirects/s with {creates:.0f} creates/s and a report open: p99 {result['p99']:.1f} ms")
        print(f"  p50 {result['p50']:.1f} ms, max {result['max']:.1f} ms; {result['redirected']:,} of {result['planned']:,} answered")
        check_counts(service)
        return {"p99": result["p99"]}


def node():
    with one_link() as single, whole_cluster() as cluster:
        cluster.api.call("POST", "/api/links", {"longUrl": DESTINATION, "customAlias": "sale"})
        redirect = pin_to_server_core(cluster.redirects[0])
        rounds = [(wrk(single, SECONDS, seed)[0], wrk(redirect, SECONDS, seed)[0]) for seed in range(ROUNDS)]
    ratios = [own / other for other, own in rounds]
    print(f"A redirect node on one hot link: {statistics.median(ratios):.2f}x the single server "
          f"(rounds: {' '.join(f'{ratio:.2f}' for ratio in ratios)})")


def stack():
    folder, codes = million_links()
    seconds = 6 * SECONDS
    plan_visits(codes, seconds)

    figures = {}

    def fill(primary):
        start = time.perf_counter()
        subprocess.run([SERVER, "migrate", "--data", folder, "--to", primary.url()], check=True, stdout=subprocess.DEVNULL)
        figures["migrate"] = time.perf_counter() - start
        print(f"Moving {LINKS:,} links to PostgreSQL: {figures['migrate']:.0f} s")
        primary.sql("VACUUM")
        for table in ("links", "link_totals", "click_quarters", "link_days"):
            size = f"SELECT pg_table_size('{table}') / count(*), pg_indexes_size('{table}') / count(*) FROM {table}"
            print("  {}: {} bytes a row, and {} in its indexes".format(table, *primary.sql(size).split("|")))
        print("  of those, the search index:", primary.sql("SELECT pg_relation_size('links_by_text') / count(*) FROM links"), flush=True)

    with whole_cluster(fill) as cluster:
        def counted():
            return int(cluster.primary.sql("SELECT sum(phone + tablet + desktop + other + bots + tests + late) FROM click_quarters WHERE scope = 2"))

        os.sync()
        before, cpu_before = counted(), cpu_seconds(cluster.primary)
        result = visit_on_schedule(cluster.redirects[0], seconds)
        ended = time.perf_counter()
        wait_for(lambda: counted() - before >= result["redirected"], "the clicks", 120)
        print(f"11,574 redirects/s on the whole stack, from cold caches: p99 {result['p99']:.1f} ms")
        print(f"  p50 {result['p50']:.1f} ms, max {result['max']:.1f} ms; {result['redirected']:,} of {result['planned']:,} answered; "
              f"{counted() - before:,} clicks counted, the last {time.perf_counter() - ended:.1f} s after the end", flush=True)
        wait_for(lambda: not re.search(r"^linkdesk_clicks_being_judged [1-9]", cluster.redirects[0].api("GET", "/metrics").text, re.M)
                 and cluster.worker.metric("click_batches_waiting") == 0, "the verdicts", 120)
        time.sleep(2)
        figures["the primary's CPU a click"] = cost = (cpu_seconds(cluster.primary) - cpu_before) / result["redirected"] * 1e6
        print(f"  {cost:.0f} us of the primary's CPU a click", flush=True)
        if counted() - before != result["planned"]:
            raise RuntimeError("clicks and redirects differ")
        time_lists(lambda path: cluster.api.call("GET", path), "on PostgreSQL, searched and sorted", SORTED_SEARCHES)
    return {**figures, "p99": result["p99"]}


def milliseconds(call, path):
    """The median of five calls."""
    times = []
    for _ in range(5):
        start = time.perf_counter()
        call(path)
        times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times)


def stats():
    with Linkdesk(fresh_copy("busy", [BUILD / "tests" / TOOL.name, "busy-campaign"])) as service:
        end = datetime.fromtimestamp((WORK / "busy" / "links.sqlite3").stat().st_mtime, timezone.utc) - timedelta(hours=1)
        query = f"tz=Asia/Kolkata&from={end - timedelta(days=90):%Y-%m-%dT%H:%M:%SZ}&to={end:%Y-%m-%dT%H:%M:%SZ}"
        took = milliseconds(service.call, f"/api/campaigns/1/stats?{query}")
        print(f"90 days of hourly stats for 1,000 busy links: {took:.0f} ms")
        return {"time": took}


def time_lists(call: Callable[[str], object], title: str, queries: list[str]) -> None:
    times = sorted(((milliseconds(call, "/api/links?" + query), query) for query in queries), reverse=True)
    print(f"A page of {LINKS:,} links, {title}: at worst {times[0][0]:.0f} ms")
    print("  " + "; ".join(f"{query} {took:.0f}" for took, query in times[:8]), flush=True)


def listing():
    filters = ["state=active", "state=expired", "state=disabled", "campaign=Catalogue", "campaign=Events", "include=last24h"]
    with Linkdesk(million_links()[0]) as service:
        for title, queries in (("searched", SEARCHES), ("sorted", SORTS), ("filtered", filters), ("searched and sorted", SORTED_SEARCHES)):
            time_lists(service.call, title, queries)


def importing():
    seconds = {}
    for rows in (10_000, 100_000):
        sheet = WORK / "sheet.csv"
        lines = (f"{DESTINATION}&n={n},row-{n},Title {n},Campaign {n % 20},2090-11-30\n" for n in range(rows))
        sheet.write_text("URL,Alias,Title,Campaign,Expires\n" + "".join(lines))
        with one_link() as service:
            start = time.perf_counter()
            command = [SERVER.with_name("linkdesk-cli"), "import", sheet, "--server", f"http://127.0.0.1:{service.port}"]
            subprocess.run(command, env={**os.environ, "LINKDESK_KEY": service.key}, capture_output=True, check=True)
            seconds[rows] = time.perf_counter() - start
    print(f"Importing 100,000 rows: {seconds[100_000]:.1f} s, {seconds[100_000] / seconds[10_000]:.1f} times as long as 10,000")
    return {"time": seconds[100_000]}


def window():
    folder = million_links()[0]
    with display() as name:
        launches = sorted(run_window(name, "launch", folder).seconds * 1000 for _ in range(9))
        print(f"From launch through Today to a filled list and a form: {launches[4]:.0f} ms, at worst {launches[-1]:.0f} ms")
        keys = run_window(name, "keystrokes", folder).figures
        print(f"A keystroke, judged and painted: {keys['median']:.1f} ms, at worst {keys['worst']:.1f} ms")
        run = run_window(name, "browse", folder)
        print(f"The longest block at 1,000,000 links: scrolling {run.figures['scrolling']:.0f} ms, "
              f"searching {run.figures['searching']:.0f} ms; peak memory {run.megabytes:.0f} MB", flush=True)


def today() -> None:
    folder = million_links()[0]
    with Linkdesk(folder) as service:
        for number in range(5000):
            service.call("/api/campaigns", {"name": f"Campaign {number}", "timeZone": "Europe/Berlin",
                                            "startsAt": "2020-01-01T00:00:00Z", "endsAt": f"{2021 + number % 70}-01-01T00:00:00Z"})
    with display() as name:
        run = run_window(name, "today", folder).figures
    print(f"Today with {run['items']} items, at {LINKS:,} links and 5,000 campaigns: {run['loads']['median']:.0f} ms, "
          f"at worst {run['loads']['worst']:.0f} ms; as the workspace opens {run['opening']:.0f} ms", flush=True)


def crowded() -> None:
    shutil.rmtree(WORK / "run", ignore_errors=True)
    with Linkdesk(WORK / "run") as service:
        for number in range(5000):
            service.call("/api/campaigns", {"name": f"Campaign {number}", "timeZone": "Europe/Berlin",
                                            "startsAt": "2020-01-01T00:00:00Z", "endsAt": "2090-01-01T00:00:00Z"})
        service.call("/api/links", {"longUrl": DESTINATION, "customAlias": "sale", "campaign": "Campaign 0"})
        for number in range(5000):
            service.call("/api/links/sale", {"longUrl": f"{DESTINATION}&edit={number}"}, "PATCH")
    with display() as name:
        run = run_window(name, "crowded", WORK / "run").figures
    print(f"The longest block: a history of 5,000 edits {run['history']:.0f} ms; "
          f"a draft of 2 MB and 3,000 links pasted and checked {run['pasting']:.0f} ms, shortened {run['shortening']:.0f} ms")
    print(f"Idle with 5,000 campaigns: Campaigns {run['campaigns']:.1f}% of a core, Reports {run['reports']:.1f}%", flush=True)


def reports():
    def spread(figures):
        return f"{figures['median']:.0f} ms, at worst {figures['worst']:.0f} ms"

    with display() as name:
        busy = run_window(name, "report", fresh_copy("busy", [TOOL, "busy-campaign"])).figures
        print(f"A 90-day hourly report on 1,000 busy links: {spread(busy['loads'])}; the page's first opening {busy['opening']:.0f} ms")
        year = run_window(name, "report", fresh_copy("year", [SERVER, "demo", "--days", "365", "--data"])).figures
        print(f"With a year of hours: hovering {spread(year['hovers'])}; zooming {spread(year['zooms'])}", flush=True)


def board() -> None:
    with display() as name:
        run = run_window(name, "board", fresh_copy("busy-year", [TOOL, "busy-year"])).figures
    print(f"A year by the month over 1,000 busy links: {run['loads']['median']:.0f} ms, at worst {run['loads']['worst']:.0f} ms")
    for span in ("month", "year"):
        print(f"A deck of 50 campaigns over a {span}: {run[span]:.0f} ms; the window is held for {run[span + 'Block']:.0f} ms at most", flush=True)


def rehearsal():
    with one_link() as service:
        service.call("/api/links/bulk", {"links": [{"longUrl": f"{DESTINATION}&n={n}", "campaign": "Sale"} for n in range(1000)]})
    with display() as name:
        print(f"A rehearsal of 1,000 links is ready in {run_window(name, 'rehearse', WORK / 'run').figures['ready']:.0f} ms")


def checking() -> None:
    compare_checking(ROUNDS)


def measure_release(name: str) -> dict[str, float]:
    """Runs the measurement on the build that BENCH_RELEASE names, and returns its figures."""
    build = Path(os.environ["BENCH_RELEASE"])
    print("The release:", flush=True)
    environment = {**os.environ, "SERVER_PROGRAM": str(build / "bin" / SERVER.name), "BENCH_RELEASE": "", "BENCH_IS_RELEASE": "1"}
    subprocess.run(["taskset", "-c", f"{SERVER_CORE},{CLIENT_CORE}", sys.executable, __file__, name], env=environment, check=True)
    print("This build:", flush=True)
    return json.loads((build / "bench" / "figures.json").read_text())


def main():
    measurements = {work.__name__: work for work in (hot, routing, few, zipf, idle, connect, mixed, node, stack, stats, listing,
                                                     importing, window, today, crowded, reports, board, rehearsal, checking)}
    if not set(sys.argv[1:]) <= measurements.keys():
        print("The measurements are:", *measurements, file=sys.stderr)
        return 2
    WORK.mkdir(exist_ok=True)
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    os.sched_setaffinity(0, {CLIENT_CORE})
    write_browsers(WORK / "browsers")
    # Given so, as a release that lacks these options ignores them.
    os.environ.update(LINKDESK_TRUSTED_PROXY="127.0.0.1", LINKDESK_GEO_DATABASE=str(write_countries(WORK / "countries.mmdb")))
    for name in sys.argv[1:] or measurements:
        compares = os.environ.get("BENCH_RELEASE") and name in ("hot", "routing", "few", "zipf", "mixed", "stack", "stats", "importing")
        released = measure_release(name) if compares else {}
        figures = measurements[name]() or {}
        (WORK / "figures.json").write_text(json.dumps(figures))
        for label, theirs in released.items():
            print(f"  {label}: {figures[label] / theirs:.2f}x the release's", flush=True)
    shutil.rmtree(WORK / "run", ignore_errors=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
