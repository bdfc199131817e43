"""Configures and starts linkdesk-server."""

import http.client
import os
import re
import time
from contextlib import closing, suppress
from pathlib import Path

from config_files import Changes, is_ours, read, stamped
from console import SetupError, note
from host import Unit, require_port

UNIT = Unit("linkdesk-server")
# The unit reads both, and the operator's wins.
SETUP_FILE = Path("/etc/linkdesk/setup.env")
OPERATOR_FILE = Path("/etc/linkdesk/server.env")
START_TIMEOUT = 120


def options_in(path: Path) -> dict[str, str]:
    return {name: value.strip().strip("\"'") for name, value in re.findall(r"^[ \t]*(\w+)[ \t]*=(.*)$", read(path), re.MULTILINE)}


def is_base_url(url: str, domain: str) -> bool:
    return url.lower().rstrip("/") == f"https://{domain}"


def domains_in(options: dict[str, str]) -> list[str]:
    return [name.strip().lower() for name in options.get("LINKDESK_DOMAIN", "").split(",") if name.strip()]


def main_domain() -> str:
    """That of a service that is set up."""
    url = (options_in(SETUP_FILE) | options_in(OPERATOR_FILE)).get("LINKDESK_BASE_URL", "")
    if not url:
        raise SetupError("The service is not set up yet. Run 'sudo linkdesk-setup DOMAIN' with its main domain first.")
    if not (parts := re.fullmatch(r"https://([a-z0-9.-]+)/*", url.lower())):
        raise SetupError(f"The service has LINKDESK_BASE_URL={url}, so linkdesk-setup has not set it up. "
                         f"Add the domain to your proxy, and to LINKDESK_DOMAIN in {OPERATOR_FILE}.")
    return parts[1]


class LinkService:
    """The unit linkdesk-server, with its options as they were found."""

    def __init__(self, domain: str) -> None:
        self.domain = domain
        self.options = options_in(SETUP_FILE) | options_in(OPERATOR_FILE)
        self.further_domains = [name for name in domains_in(options_in(SETUP_FILE)) if name != domain]
        self.was_running = UNIT.pid() != 0
        self.changes = Changes()
        self.is_restarted = False

        listen = self.options.get("LINKDESK_LISTEN") or "127.0.0.1:5392"
        parts = re.fullmatch(r"([\w.-]+|\[[0-9a-fA-F:]+\]):([1-9][0-9]{0,4})", listen)
        if not parts or int(parts[2]) > 65535 or int(parts[2]) in (80, 443):
            raise SetupError(f"Caddy cannot pass requests on to LINKDESK_LISTEN={listen}. Remove that line from {OPERATOR_FILE}.")
        self.port = int(parts[2])
        self.upstream = f"{ {'0.0.0.0': '127.0.0.1', '[::]': '[::1]'}.get(parts[1], parts[1])}:{self.port}"
        if not parts[1].startswith(("127.", "[::1]", "localhost")):
            note(f"The service also answers without TLS on {listen}. Close that port in the firewall.")

    def require_usable(self, *, may_change_domain: bool) -> None:
        override = Path(f"/etc/systemd/system/{UNIT.name}.service")
        for path in [override, *sorted(override.with_suffix(".service.d").glob("*.conf"))]:
            if re.search(r"^\s*(ExecStart=|EnvironmentFile=|Environment=.*LINKDESK_)", read(path), re.MULTILINE):
                raise SetupError(f"{path} gives the service options of its own. Move them to {OPERATOR_FILE}, and run this command again.")
        if self.options.get("LINKDESK_SANDBOX", "").lower() not in ("", "0", "false", "no"):
            raise SetupError(f"The service is a sandbox, where every caller is an admin. Remove LINKDESK_SANDBOX from {OPERATOR_FILE}.")
        if self.options.get("LINKDESK_ROLE", "") not in ("", "all", "api"):
            raise SetupError(f"This node has the role {self.options['LINKDESK_ROLE']}, and so no API. Run this on a node that has one.")

        self.require_same_domain(may_change_domain=may_change_domain)
        require_port(self.port, UNIT, f"Stop that program, or choose another port with LINKDESK_LISTEN in {OPERATOR_FILE}.")

    def require_same_domain(self, *, may_change_domain: bool) -> None:
        pinned = options_in(OPERATOR_FILE).get("LINKDESK_BASE_URL")
        current = self.options.get("LINKDESK_BASE_URL", "")
        if pinned is not None and not is_base_url(pinned, self.domain):
            raise SetupError(f"{OPERATOR_FILE} has LINKDESK_BASE_URL={pinned}, and links that were handed out start with that. "
                             f"Give that domain instead, or change the line to https://{self.domain} yourself.")
        if is_base_url(current, self.domain):
            if not is_ours(SETUP_FILE):
                note(f"{SETUP_FILE} was edited, so it is used as it is.")
        elif not is_ours(SETUP_FILE):
            raise SetupError(f"{SETUP_FILE} was written or edited by someone else, and is not for {self.domain}. "
                             f"Move your own lines to {OPERATOR_FILE}, delete it, and run this command again.")
        elif current and not may_change_domain:
            raise SetupError(f"This service is set up for {current}, and links that were handed out start with that. To move it, run "
                             f"'sudo linkdesk-setup --change-domain {self.domain}'. The old name then goes on working too. "
                             f"To have both for new links, run 'sudo linkdesk-setup --add-domain {self.domain}'.")

    def add_domain(self, domain: str) -> None:
        """It is written when the service is started."""
        if domain == self.domain:
            raise SetupError(f"{domain} is the service's main domain already. Give --add-domain another one.")
        if domain not in domains_in(self.options):
            if "LINKDESK_DOMAIN" in options_in(OPERATOR_FILE):
                raise SetupError(f"{OPERATOR_FILE} has a LINKDESK_DOMAIN of its own, which wins. "
                                 f"Add {domain} to that line after a comma, and run this command again.")
            if not is_ours(SETUP_FILE):
                raise SetupError(f"{SETUP_FILE} was written or edited by someone else, and lacks {domain}. "
                                 "Add it to LINKDESK_DOMAIN there, with commas between the names, and run this command again.")
        if domain not in self.further_domains:
            self.further_domains.append(domain)

    def start(self) -> None:
        if is_ours(SETUP_FILE):
            further = f"LINKDESK_DOMAIN={','.join(self.further_domains)}\n" if self.further_domains else ""
            self.changes.write(SETUP_FILE, stamped(f"# Your own options belong in {OPERATOR_FILE.name}.\n"
                                                   f"LINKDESK_BASE_URL=https://{self.domain}\n{further}"
                                                   "LINKDESK_TRUSTED_PROXY=127.0.0.1/32,::1/128\n"))
        # Also when no option has changed: after an upgrade, the old program would still be running.
        self.is_restarted = True
        UNIT.control("restart")
        deadline = time.monotonic() + START_TIMEOUT
        while not self.is_healthy():
            if UNIT.pid() == 0 or time.monotonic() > deadline:
                raise SetupError(f"The service did not start. {UNIT.last_words()}")
            time.sleep(0.1)

    def is_healthy(self) -> bool:
        with suppress(OSError, http.client.HTTPException), closing(http.client.HTTPConnection(self.upstream, timeout=5)) as connection:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        return False

    def environment(self) -> dict[str, str]:
        """That of the running service, so that a command opens the same store."""
        entries = os.fsdecode(Path(f"/proc/{UNIT.pid()}/environ").read_bytes()).split("\0")
        return dict(entry.split("=", 1) for entry in entries if entry.startswith(("LINKDESK_", "PG", "PATH=")))

    def undo(self) -> None:
        self.changes.undo()
        if self.is_restarted:
            UNIT.control("restart" if self.was_running else "stop")
