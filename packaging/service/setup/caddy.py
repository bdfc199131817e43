"""Puts Debian's Caddy in front of the service."""

import hashlib
import json
import re
import shutil
import time
from pathlib import Path

from config_files import Changes, is_ours, read, stamped
from console import SetupError, note
from host import Unit, require_port, run
from outside_check import PROOF_FOLDER

UNIT = Unit("caddy")
SHIPPED = Path(__file__).resolve().parent.parent / "caddy"
CADDYFILE = Path("/etc/caddy/Caddyfile")
SITE_FILE = Path("/etc/caddy/linkdesk.caddy")


def is_debians_caddyfile() -> bool:
    if CADDYFILE.is_symlink() or not CADDYFILE.exists():
        return False
    try:
        packaged = run("dpkg-query", "--show", "--showformat=${Conffiles}", "caddy")
    except SetupError:
        return False
    return f"{CADDYFILE} {hashlib.md5(CADDYFILE.read_bytes(), usedforsecurity=False).hexdigest()}" in packaged


def render_site(values: dict[str, str], *, with_tls: bool) -> str:
    """Fills in the shipped site's {$NAME} and {$NAME:default}, as Caddy would from its environment."""
    template = read(SHIPPED / SITE_FILE.name)
    if not with_tls:
        template = template.partition("https://{$DOMAIN}")[0]
    return re.sub(r"\{\$(\w+)(?::([^}]*))?\}", lambda match: values.get(match[1]) or match[2], template)


class Caddy:
    """Caddy's configuration for one domain, beside the others that the service has or had."""

    def __init__(self, domain: str, upstream: str, acme_ca: str | None, further_domains: list[str]) -> None:
        site = read(SITE_FILE)
        earlier_ca = re.search(r"^\s*dir (\S+)$", site, re.MULTILINE)
        self.domain = domain
        self.served: list[str] = re.findall(r"^https://(\S+) \{$", site, re.MULTILINE)
        # These have passed the checks before, so they get their sites back if the file was deleted.
        self.further_domains = list(further_domains)
        self.values = {"UPSTREAM": upstream, "ACME_CA": acme_ca or (earlier_ca[1] if earlier_ca else "")}
        self.was_running = UNIT.pid() != 0
        self.changes = Changes()
        self.is_loaded = False
        self.loaded_at = 0.0

    def require_serving(self, main_domain: str) -> None:
        if main_domain not in self.served:
            raise SetupError(f"{SITE_FILE} has no site for {main_domain}. Run 'sudo linkdesk-setup {main_domain}' first. With a proxy "
                             f"of your own, add {self.domain} there, and to LINKDESK_DOMAIN in the service's options.")

    def require_usable(self) -> None:
        for port in (80, 443):
            require_port(port, UNIT, "Stop that program, or keep it as the proxy and do without linkdesk-setup: "
                                     "/usr/share/doc/linkdesk-server/examples/nginx.conf shows how.")
        if not shutil.which("caddy"):
            raise SetupError("Caddy is not installed. Run 'sudo apt install caddy', and then this command again.")
        if not is_ours(SITE_FILE):
            if self.domain not in self.served or str(PROOF_FOLDER) not in read(SITE_FILE):
                raise SetupError(f"{SITE_FILE} was written or edited by someone else, and lacks Linkdesk's site for {self.domain}. "
                                 "Move it out of /etc/caddy, run this command again, and then repeat the edits.")
            note(f"{SITE_FILE} was edited, so it is used as it is.")

    def serve(self, *, with_tls: bool) -> None:
        """Without TLS, no certificate is requested for a new domain. An authority allows only a few failures an hour."""
        if is_ours(SITE_FILE):
            checked = [*self.served, *self.further_domains]
            sites = [render_site({**self.values, "DOMAIN": name}, with_tls=with_tls or name in checked)
                     for name in dict.fromkeys([*checked, self.domain])]
            self.changes.write(SITE_FILE, stamped("\n".join(sites)))
        if is_debians_caddyfile():
            if not (copy := CADDYFILE.with_suffix(".debian")).exists():
                self.changes.write(copy, read(CADDYFILE))
            self.changes.write(CADDYFILE, stamped(read(SHIPPED / CADDYFILE.name)))
        elif is_ours(CADDYFILE):
            self.changes.write(CADDYFILE, stamped(read(SHIPPED / CADDYFILE.name)))

        if str(PROOF_FOLDER) not in run("caddy", "adapt", "--config", str(CADDYFILE)):
            raise SetupError(f"{CADDYFILE} has someone's own configuration, which is not overwritten. "
                             "Add this line at its end, and run this command again:\n\n    import linkdesk*.caddy\n")
        if with_tls and not re.search(r"^\s*request delete$", read(CADDYFILE), re.MULTILINE):
            note(f"Caddy will log the address and path of a request that fails. To stop that, copy the 'log' option from "
                 f"{SHIPPED / CADDYFILE.name} into {CADDYFILE}.")
        self.is_loaded = True
        self.loaded_at = time.time()
        UNIT.control("reload-or-restart")

    def refusal(self) -> str | None:
        """Why the certificate authority gave no certificate, if Caddy has logged that since it was configured."""
        for line in UNIT.log(200):
            try:
                entry = json.loads(line)
                if entry["level"] != "error" or entry["identifier"] != self.domain or entry["ts"] < self.loaded_at:
                    continue
                # A failed challenge comes first, with the authority's own words. Caddy's summary of it has lost them.
                # Later versions of Caddy than Debian's give them as a "problem".
                if "problem" in entry:
                    return f"{entry['problem']['detail']} ({entry['problem']['type']})"
                if entry["msg"] == "validating authorization" or entry["logger"] == "tls.obtain":
                    return str(entry["error"])
            except (ValueError, KeyError, TypeError):
                continue
        return None

    def undo(self) -> None:
        self.changes.undo()
        if self.is_loaded:
            UNIT.control("reload-or-restart" if self.was_running else "stop")
