"""linkdesk-setup --add-domain, on a server that is set up and on one that is not."""

import json

import sandbox
from sandbox import INTERNET, SERVER, SERVER_ENV, SETUP_ENV, SITE_FILE, add_record, configuration, request, run, write_server_env

SHOP = "https://shop.example/sale"


class FurtherDomain(sandbox.ServerTest):
    @classmethod
    def setUpClass(cls) -> None:
        for domain in ("books.example", "xn--bcher-kva.example"):
            add_record(domain, SERVER)
        add_record("elsewhere.example", INTERNET)

    def set_up_with_key(self) -> str:
        self.setup("go.example")
        return run("linkdesk-server", "key", "create", "--data", "/var/lib/linkdesk", "--name", "Anna", "--access", "admin").strip()

    def assert_links_can_be_on(self, domain: str, key: str) -> None:
        status, _, body = request(f"https://{domain}/api/links", "POST", {"longUrl": SHOP, "domain": domain}, key)
        self.assertEqual(status, 201, body)
        code = json.loads(body)["code"]
        self.assertEqual(json.loads(body)["shortUrl"], f"https://{domain}/{code}")
        for name in (domain, "go.example"):
            self.assertEqual(request(f"https://{name}/{code}")[:2], (302, SHOP))

    def test_a_further_domain_is_served_and_outlasts_later_runs(self) -> None:
        key = self.set_up_with_key()
        output = self.setup("--add-domain", "https://Books.example/")
        self.assertIn("certificate is valid for books.example", output)
        self.assertNotIn("/api/invitations/", output)
        self.assert_links_can_be_on("books.example", key)
        self.assertEqual(request("http://books.example/a")[:2], (308, "https://books.example/a"))
        self.setup("--add-domain", "bücher.example")

        before = configuration()
        for arguments in (("--add-domain", "books.example"), ("go.example",)):
            with self.subTest("a repeat changes nothing", arguments=arguments):
                self.setup(*arguments)
                self.assertEqual(configuration(), before)

        with self.subTest("its site comes back with the main one"):
            SITE_FILE.unlink()
            self.setup("go.example")
            for domain in ("books.example", "xn--bcher-kva.example"):
                self.assert_links_can_be_on(domain, key)

        with self.subTest("it can become the main domain"):
            self.setup("--change-domain", "books.example")
            self.assertIn("LINKDESK_DOMAIN=xn--bcher-kva.example\n", SETUP_ENV.read_text())
            self.assert_links_can_be_on("xn--bcher-kva.example", key)

    def test_it_needs_a_service_that_is_set_up(self) -> None:
        self.assert_refused("not set up yet", "--add-domain", "books.example")
        self.assert_refused("takes root.*--add-domain books.example", "--add-domain", "books.example", user=65534)
        write_server_env("LINKDESK_BASE_URL=https://go.example/links\n")
        self.assert_refused("has not set it up", "--add-domain", "books.example")
        write_server_env("LINKDESK_BASE_URL=https://go.example\n")
        self.assert_refused("no site for go.example", "--add-domain", "books.example")
        for other in (["--change-domain"], ["--invite", "Bea"], ["--compose"]):
            self.assertIn("error: --add-domain", self.setup("--add-domain", "books.example", *other, status=2))

    def test_a_refusal_leaves_the_service_as_it_was(self) -> None:
        key = self.set_up_with_key()
        self.assert_refused("--add-domain books.example", "books.example")
        self.assert_refused("main domain already", "--add-domain", "go.example")
        self.assert_refused("another machine answers", "--add-domain", "elsewhere.example")
        self.assertEqual(request("https://go.example/healthz")[0], 200)

        for path, cause in ((SETUP_ENV, "edited by someone else, and lacks books.example"), (SITE_FILE, "lacks Linkdesk's site")):
            unedited = path.read_text()
            path.write_text(unedited + "# An edit\n")
            self.assert_refused(cause, "--add-domain", "books.example")
            path.write_text(unedited)

        write_server_env("LINKDESK_DOMAIN=own.example\n")
        self.assert_refused("LINKDESK_DOMAIN of its own", "--add-domain", "books.example")
        SERVER_ENV.write_text("LINKDESK_DOMAIN=own.example,books.example\n")
        self.setup("--add-domain", "books.example")
        self.assert_links_can_be_on("books.example", key)


if __name__ == "__main__":
    sandbox.main()
