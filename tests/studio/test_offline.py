import shutil

from playwright.sync_api import expect

from studio.driving import PATIENCE, QuietHandler, Studio, served, unzipped, workbook


class TidyHandler(QuietHandler):
    """Like many hosts, it takes index.html out of an address."""

    def do_GET(self):
        if not self.path.endswith("index.html"):
            return super().do_GET()
        self.send_response(308)
        self.send_header("Location", self.path.removesuffix("index.html"))
        return self.end_headers()


def test_a_new_release_takes_over_with_the_work_kept_and_all_of_it_works_offline(
    browser, dist, tmp_path
):
    copy = shutil.copytree(dist, tmp_path / "my games/studio")
    with browser.new_context() as context:
        with served(tmp_path, TidyHandler) as host:
            studio = Studio(context, address := f"{host}my%20games/studio/")
            studio.start_from("Otterdale")
            studio.page.wait_for_function("() => navigator.serviceWorker.controller")
            studio.type_at_the_end("# mine\n")

            for name, old, new in (
                ("index.html", "<body", "<body data-is-new"),
                ("offline.js", '"name": "', '"name": "new'),
            ):
                (copy / name).write_text((copy / name).read_text("utf-8").replace(old, new, 1))
            studio.page.evaluate("navigator.serviceWorker.ready.then((x) => void x.update())")
            notices = studio.page.locator(".notices")
            expect(notices).to_contain_text("A new release is ready", timeout=PATIENCE)
            studio.check_nothing_went_wrong()
            project = studio.page.url.removeprefix(address)
            studio.page.close()

        new_worker = context.service_workers[-1]
        new_worker.evaluate(
            """async () => {
                while (serviceWorker.state !== "activated")
                    await new Promise((x) => setTimeout(x, 50));
            }"""
        )
        assert len(new_worker.evaluate("caches.keys()")) == 1

        # The server is gone.
        studio = Studio(context, address + project)
        assert studio.page.locator("body[data-is-new]").count() == 1
        assert studio.text().endswith("# mine\n")
        studio.settled().tab("Use")
        studio.page.get_by_role("radio", name="Plan a route").check()
        for label, at in (("From a place", 1), ("To a place", 2)):
            studio.page.get_by_label(label).select_option(index=at)
        expect(studio.page.locator(".times")).to_contain_text("Average", timeout=PATIENCE)

        studio.go_home().choose(
            {
                "ruleset.yaml": "format: 1\ntables: {weather: {file: weather.xlsx}}\n",
                "weather.xlsx": workbook(["d2", "Weather"], [1, "Дождь"], [2, "Gale"]),
            }
        )
        studio.shows("Дождь")
        assert "Дождь" in unzipped(studio.download("Everything"))["reference.md"].decode()
        studio.check_nothing_went_wrong()
