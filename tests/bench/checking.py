"""Times `linkdesk-cli check` against curl making the same requests to the same shop."""

import http.server
import json
import os
import random
import shutil
import statistics
import subprocess
import threading
import time
from collections import Counter
from typing import NamedTuple

from rig import BUILD, CLIENT_CORE, SERVER_CORE, WORK, Linkdesk

LINKS = 100
DELAY_SECONDS = 0.03
PAGE_BYTES = 60_000
AT_A_TIME = 4
AIM = 1.2
WORDS = ["autumn", "garden", "river", "letter", "history", "kitchen", "journey", "winter", "secret", "island",
         "portrait", "mountain", "evening", "harbour", "novel", "poems", "atlas", "reader", "chapter", "edition",
         "signed", "paperback", "illustrated", "classic", "author", "story", "city", "night", "house", "north"]


class Request(NamedTuple):
    method: str
    target: str
    user_agent: str
    language: str


def make_page(title: str, size: int) -> bytes:
    """A shop's page: the navigation and script that all share, and products of its own until it has this size."""
    chance = random.Random(title)

    def words(count: int) -> str:
        return " ".join(chance.choices(WORDS, k=count))

    menu = "".join(f'<li><a class="menu-item" href="/shelves/{word}">{word.title()}</a></li>' for word in WORDS)
    script = json.dumps({"shelves": [{"id": number, "name": word, "visible": True} for number, word in enumerate(WORDS * 4)]})
    page = (f'<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{title} | Bookstore</title>'
            f'<meta name="viewport" content="width=device-width"><meta property="og:title" content="{title}">'
            f'<meta name="description" content="{words(20)}"><script>window.shop = {script};</script></head>'
            f'<body><header><nav><ul>{menu}</ul></nav></header><main><h1>{title}</h1><p>{words(30)}</p>')
    while len(page) < size:
        number = chance.randrange(10**6)
        page += (f'<article class="product" id="p{number}"><a href="/products/{number}"><h2>{words(3).title()}</h2></a>'
                 f'<p>{words(35)}</p><span class="price">{chance.randrange(5, 60)}.99</span><button>Add to basket</button></article>')
    return f"{page}</main><footer><ul>{menu}</ul></footer></body></html>".encode()


class ShopHandler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Shop"

    def do_GET(self) -> None:
        self.server.requests.append(
            Request(self.command, self.path, self.headers.get("User-Agent", ""), self.headers.get("Accept-Language", "")))
        time.sleep(DELAY_SECONDS)
        page = self.server.pages.get(self.path.partition("?")[0])
        body = page or self.server.missing_page
        self.send_response(200 if page else 404)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *_: object) -> None:
        pass


class Shop(http.server.ThreadingHTTPServer):
    """A site on loopback that notes every request."""

    request_queue_size = 64

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), ShopHandler)
        self.pages = {f"/books/{number}": make_page(f"Reading list {number}", PAGE_BYTES) for number in range(LINKS)}
        self.missing_page = make_page("Page not found", 0)
        self.requests: list[Request] = []
        # By name, so that it does not share its four connections with the rehearsal on 127.0.0.1.
        self.url = f"http://localhost:{self.server_port}"

    def serve_on_own_core(self) -> None:
        os.sched_setaffinity(0, {SERVER_CORE})
        self.serve_forever()

    def watch(self, command: list[str], environment: dict[str, str]) -> tuple[float, list[Request], str]:
        """Runs a command on the clients' core. Returns its seconds, its requests and its output."""
        self.requests = []
        start = time.perf_counter()
        result = subprocess.run(["taskset", "-c", str(CLIENT_CORE), *command], env=os.environ | environment,
                                capture_output=True, text=True, check=False)
        seconds = time.perf_counter() - start
        if result.returncode != 0:
            raise RuntimeError(f"{command[0]} failed: {result.stdout[-2000:]}{result.stderr}")
        return seconds, self.requests, result.stdout


def curl_config(base_url: str, requests: list[Request]) -> str:
    def transfer(request: Request) -> str:
        options = [("url", base_url + request.target), ("user-agent", request.user_agent), ("noproxy", "*"),
                   ("header", f"Accept-Language: {request.language}".strip()), ("output", os.devnull)]
        flags = ["globoff", "path-as-is", *(["head"] if request.method == "HEAD" else [])]
        return "\n".join([*(f"{name} = {json.dumps(value)}" for name, value in options), *flags, ""])

    return "next\n".join(map(transfer, requests))


def measure_round(shop: Shop, service: Linkdesk) -> tuple[float, float, int]:
    """The seconds of the check, those of curl, and the number of requests that each made."""
    check = [str(BUILD / "bin" / "linkdesk-cli"), "check", "--server", f"http://127.0.0.1:{service.port}",
             "--campaign", "Sale", "--skip-real-links", "--json"]
    ours, requests, report = shop.watch(check, {"LINKDESK_KEY": service.key, "no_proxy": "localhost,127.0.0.1"})
    results = Counter(link["result"] for link in json.loads(report)["links"])
    if results != {"pass": LINKS} or not shop.pages.keys() <= {request.target.partition("?")[0] for request in requests}:
        raise RuntimeError(f"The check did not fetch and pass every page: {results}")

    config = WORK / "checking.curl"
    config.write_text(curl_config(shop.url, requests))
    # Without --parallel-immediate, curl first waits to see whether one connection could carry them all.
    theirs, replayed, _ = shop.watch(["curl", "--disable", "--silent", "--show-error", "--parallel", "--parallel-immediate",
                                      "--parallel-max", str(AT_A_TIME), "--config", str(config)], {})
    if Counter(replayed) != Counter(requests):
        raise RuntimeError("curl did not make the same requests as the check.")
    return ours, theirs, len(requests)


def compare_checking(rounds: int) -> None:
    shutil.rmtree(WORK / "run", ignore_errors=True)
    with Shop() as shop, Linkdesk(WORK / "run") as service:
        threading.Thread(target=shop.serve_on_own_core, daemon=True).start()
        try:
            tags = "utm_source=newsletter&utm_medium=email&utm_campaign=sale"
            service.call("/api/links/bulk", {"links": [{"longUrl": f"{shop.url}{path}?{tags}", "campaign": "Sale"} for path in shop.pages]})
            ours, theirs, counts = zip(*(measure_round(shop, service) for _ in range(rounds)), strict=True)
        finally:
            shop.shutdown()
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    print(f"Checking {LINKS} links with {max(counts)} requests: {statistics.median(ours):.2f} s; "
          f"curl, {AT_A_TIME} at a time: {statistics.median(theirs):.2f} s")
    print(f"  {statistics.median(ratios):.2f}x curl's time ({', '.join(f'{ratio:.2f}' for ratio in ratios)}); "
          f"the aim is at most {AIM}x", flush=True)
