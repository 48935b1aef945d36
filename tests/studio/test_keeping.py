"""Nothing is lost. Storage needs no Python, so these tests start none."""

import base64
import json
import secrets
from pathlib import Path

import pytest
from playwright.sync_api import expect

from studio.driving import PATIENCE, Studio, unzipped

GAME = "format: 1\ntitle: Moor\n"
FROZEN = Path(__file__).parents[1] / "compatibility/studio-format-1/storage.json"
STORE = """async ({ name, version, stores }) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    await done(indexedDB.deleteDatabase(name));
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
        for (const [name, { keyPath, records }] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name, { keyPath });
            for (const [key, value] of records) {
                const bytes = value.base64 && Uint8Array.fromBase64(value.base64);
                store.put(bytes ?? value, keyPath ? undefined : key);
            }
        }
    };
    await done(opening);
    opening.result.close();
}"""


@pytest.fixture
def context(browser):
    with browser.new_context(service_workers="block") as context:
        context.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript"))
        yield context


def started(context, site, text=GAME):
    studio = Studio(context, site)
    studio.choose({"moor.yaml": text})
    studio.tab("Text")
    return studio


def says(studio, words):
    expect(studio.page.locator("body")).to_contain_text(words, timeout=PATIENCE)


def titles(studio):
    cards = studio.go_home().page.get_by_role("region", name="Your projects")
    cards.wait_for()
    return cards.locator("b").all_inner_texts()


def reopen(studio, title):
    cards = studio.go_home().page.get_by_role("region", name="Your projects")
    cards.get_by_text(title, exact=True).click()


def test_work_survives_a_reload_and_follows_in_another_tab(context, site):
    one = started(context, site)
    one.type_at_the_end("# first\n")
    says(one, "Saved in this browser")
    one.page.reload()
    says(one, "# first")

    other = Studio(context, one.page.url)
    other.type_at_the_end("# second\n")
    says(one, "# second")
    assert one.text() == other.text() == f"{GAME}# first\n# second\n"
    assert titles(other) == ["Moor"]

    other.page.once("dialog", lambda dialog: dialog.accept())
    other.button("Remove Moor").click()
    says(one, "removed in another tab")
    one.type_at_the_end("# third\n")
    reopen(other, "Moor")
    assert other.text() == f"{GAME}# first\n# second\n# third\n"
    one.check_nothing_went_wrong()


def test_two_tabs_that_edit_at_once_both_keep_their_work(context, site):
    # Neither hears of the other's edit in time.
    context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    one = started(context, site)
    says(one, "Saved in this browser")
    other = Studio(context, one.page.url)
    one.type_at_the_end("# one\n")
    says(one, "Saved in this browser")
    other.type_at_the_end("# oth")
    says(other, "Both versions are kept")
    # The copy takes the place of the original without getting in the way of the work.
    expect(other.button("Undo")).to_be_enabled()
    expect(other.page.get_by_role("textbox", name="ruleset.yaml")).to_be_focused()
    other.page.keyboard.insert_text("er\n")
    says(other, "# other")
    says(other, "Saved in this browser")
    for studio, own in ((one, "one"), (other, "other")):
        studio.page.reload()
        assert studio.text() == f"{GAME}# {own}\n"
    assert titles(one) == ["Moor", "Moor"]


def test_full_storage_is_said_and_the_work_is_saved_once_there_is_room(context, site):
    tools = context.new_cdp_session(context.new_page())

    def allow(size):
        quota = {"origin": site.removesuffix("/dist/"), "quotaSize": size}
        tools.send("Storage.overrideQuotaForOrigin", quota)

    # Chromium counts what is stored only roughly, so one project alone is far over the quota.
    allow(200_000)
    text = f"format: 1\ntitle: New\n# {secrets.token_urlsafe(450_000)}\n"
    studio = started(context, site, "format: 1\ntitle: Old\n")
    says(studio, "Saved in this browser")
    studio.go_home().choose({"new.yaml": text})
    says(studio, "storage is full")
    with studio.page.expect_download() as saved:
        studio.button("Download the project").click()
    assert unzipped(saved.value.path().read_bytes()) == {"ruleset.yaml": text.encode()}

    assert titles(studio) == ["New", "Old"]
    says(studio, "Not saved")
    allow(100_000_000)
    studio.page.once("dialog", lambda dialog: dialog.accept())
    studio.button("Remove Old").click()
    expect(studio.page.get_by_text("Not saved")).to_have_count(0, timeout=PATIENCE)
    studio.page.reload()
    reopen(studio, "New")
    assert studio.text() == text


def test_refused_storage_is_said_and_the_studio_still_works(context, site):
    context.add_init_script(
        """for (const name of ["indexedDB", "sessionStorage", "localStorage"])
            Object.defineProperty(window, name, {
                get() { throw new DOMException("", "SecurityError") },
            })"""
    )
    studio = started(context, site)
    studio.type_at_the_end("# kept\n")
    says(studio, "will not store anything")
    reopen(studio, "Moor")
    assert studio.text() == f"{GAME}# kept\n"
    studio.check_nothing_went_wrong()


def test_what_format_1_stored_opens_whole(context, site):
    frozen = json.loads(FROZEN.read_text("utf-8"))
    studio = Studio(context, site)
    studio.page.evaluate(STORE, frozen)
    studio.page.reload()
    projects, files = (frozen["stores"][name]["records"] for name in ("projects", "files"))
    assert sorted(titles(studio)) == sorted(project["title"] for _, project in projects)
    for id, project in projects:
        reopen(studio, project["title"])
        assert unzipped(studio.download("The project")) == {
            path: own.encode() if isinstance(own, str) else base64.b64decode(own["base64"])
            for (owner, path), own in files
            if owner == id
        }
        choices = studio.page.locator(".page-choices")
        paper, orientation, theme = (each.input_value() for each in choices.locator("select").all())
        players = choices.get_by_role("checkbox").is_checked()
        shown = {"paper": paper, "orientation": orientation, "theme": theme, "players": players}
        assert shown == project["settings"]


@pytest.mark.parametrize("newer", ["project", "database"])
def test_what_a_newer_release_stored_is_left_untouched(newer, context, site):
    stored = json.loads(FROZEN.read_text("utf-8"))
    id, project = stored["stores"]["projects"]["records"][0]
    if newer == "project":
        project["format"] = 999
    else:
        stored["version"] = 999
    studio = Studio(context, site)
    studio.page.evaluate(STORE, stored)
    before = context.storage_state(indexed_db=True)
    studio.page.goto(f"{site}?again#{id}")
    says(studio, "A newer studio saved")
    assert studio.page.locator(".workbench").count() == 0
    assert context.storage_state(indexed_db=True) == before
