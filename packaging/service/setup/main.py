"""Sets up a team's Linkdesk service behind Caddy, checks its name and certificate, and invites the first admin."""

import argparse
import fcntl
import os
import re
import shlex
import signal
import sys
from pathlib import Path

import caddy
import host
import link_service
from console import SetupError, note, passed
from domain_name import parse_domain
from first_admin import invite_admin
from outside_check import OutsideCheck, resolve, resolve_via, routable


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="linkdesk-setup", description=__doc__, allow_abbrev=False)
    parser.add_argument("domain", metavar="DOMAIN", help="what short links start with, such as go.example")
    parser.add_argument("--invite", metavar="NAME", help="invite an admin of this name, even if the team has one")
    parser.add_argument("--change-domain", action="store_true", help="move the service to DOMAIN; the old name goes on working")
    parser.add_argument("--add-domain", action="store_true", help="add DOMAIN to a service that is set up, as a further one for its links")
    parser.add_argument("--acme-ca", metavar="URL", help="the ACME directory of your own certificate authority, instead of Let's Encrypt")
    parser.add_argument("--via", metavar="HOST", help="check at this address or name, if the server cannot reach its own public one")
    parser.add_argument("--compose", action="store_true", help="only check and invite, as the Compose file has configured the rest")
    arguments = parser.parse_args()
    try:
        arguments.given_domain, arguments.domain = arguments.domain, parse_domain(arguments.domain)
    except SetupError as error:
        parser.error(str(error))
    if arguments.acme_ca is not None and not re.fullmatch(r"https://[\w.:/~%\[\]-]+", arguments.acme_ca, re.ASCII):
        parser.error("--acme-ca needs an https:// address with no query.")
    if arguments.invite is not None and not arguments.invite.strip():
        parser.error("--invite needs a name.")
    if arguments.via is not None and not re.fullmatch(r"[\w.:%-]+", arguments.via, re.ASCII):
        parser.error("--via needs an IP address or a host's name.")
    if arguments.compose and (arguments.change_domain or arguments.acme_ca):
        parser.error("With Compose, the variables DOMAIN and ACME_CA name the domain and the authority.")
    if arguments.add_domain and (arguments.change_domain or arguments.invite):
        parser.error("--add-domain goes with neither --change-domain nor --invite. Run those by themselves.")
    if arguments.add_domain and arguments.compose:
        parser.error("--add-domain does not work with Compose, whose files have one domain.")
    return arguments


def prepare_check(arguments: argparse.Namespace, own_addresses: list[str]) -> OutsideCheck:
    addresses = resolve(arguments.domain, own_addresses)
    if arguments.via:
        addresses = resolve_via(arguments.via)
    if arguments.compose:
        addresses = routable(addresses)
    return OutsideCheck(arguments.domain, addresses, own_addresses, arguments.via, "caddy" if arguments.compose else "127.0.0.1")


def set_up_server(arguments: argparse.Namespace) -> None:
    domain = arguments.domain
    if not Path("/run/systemd/system").is_dir():
        raise SetupError("This system does not run systemd. In a container, use Linkdesk's Compose file.")
    lock = os.open("/run/linkdesk-setup.lock", os.O_CREAT | os.O_WRONLY, 0o600)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError as error:
        raise SetupError("linkdesk-setup is running already. Wait for it to end.") from error

    service = link_service.LinkService(link_service.main_domain() if arguments.add_domain else domain)
    service.require_usable(may_change_domain=arguments.change_domain)
    proxy = caddy.Caddy(domain, service.upstream, arguments.acme_ca, service.further_domains)
    if arguments.add_domain:
        proxy.require_serving(service.domain)
        service.add_domain(domain)
    proxy.require_usable()
    check = prepare_check(arguments, host.own_addresses())

    host.run("systemctl", "daemon-reload")
    try:
        proxy.serve(with_tls=False)
        check.require_port_80()
        proxy.serve(with_tls=True)
        note("Waiting for the certificate. A new one takes up to a minute.")
        check.require_certificate(proxy.refusal, "journalctl -u caddy")
        service.start()
        check.require_service()
        for unit in (link_service.UNIT, caddy.UNIT):
            unit.control("enable")
    except BaseException:
        for undo in (service.undo, proxy.undo):
            try:
                undo()
            except (SetupError, OSError) as error:
                note(f"The earlier state could not be restored: {error}")
        raise
    passed("Linkdesk and Caddy will start with the server.")
    if arguments.add_domain:
        passed(f"Every link also works at https://{domain}. Linkdesk offers that domain for new links once it connects again.")
        return
    if not service.options.get("LINKDESK_GEO_DATABASE") and not service.options.get("LINKDESK_COUNTRY_HEADER"):
        note("For countries, and to leave out more mail scanners, get the free IP to Country Lite and IP to ASN Lite from db-ip.com "
             f"as .mmdb files. Name both in {link_service.OPERATOR_FILE}, as LINKDESK_GEO_DATABASE=FILE,FILE, and restart linkdesk-server.")
    for name in proxy.served:
        if name != domain and name not in service.further_domains:
            note(f"Links that start with https://{name} work for as long as that name points here.")
    invite_admin(domain, arguments.invite, service.environment(), f"sudo linkdesk-setup {domain}")


def check_compose(arguments: argparse.Namespace) -> None:
    if arguments.given_domain != arguments.domain:
        raise SetupError(f"Caddy and the service take the variable as it is. Set DOMAIN={arguments.domain}, and run this command again.")
    check = prepare_check(arguments, [])
    check.require_port_80()
    note("Waiting for the certificate. A new one takes up to a minute.")
    check.require_certificate(lambda: None, "docker compose logs caddy")
    check.require_service()
    invite_admin(arguments.domain, arguments.invite, os.environ, "docker compose run --rm setup")


def main() -> int:
    arguments = read_arguments()
    # A dropped SSH connection undoes a half-made set-up, as Ctrl+C does.
    for number in (signal.SIGHUP, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    try:
        if os.geteuid() != 0:
            raise SetupError(f"This takes root. Run: sudo linkdesk-setup {shlex.join(sys.argv[1:])}")
        (check_compose if arguments.compose else set_up_server)(arguments)
    except (SetupError, OSError) as error:
        print(f"linkdesk-setup: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("linkdesk-setup: Interrupted. It is safe to run this command again.", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
