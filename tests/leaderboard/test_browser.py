"""The pages in Chromium, from file://. `.ci/run` installs Chromium and axe-core."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from genderaudit.cli import main as genderaudit
from ndbench.cli import main as ndbench
from ndbench.tasks import masking_bait
from ndbench_leaderboard.cli import main
from tests.support.logs import RawLog, persona_log, planted_models, set_answer, write_submission
from tests.support.models import JUDGES, ROOT, evaluate, invoke

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
AXE = Path(os.environ.get("AXE_CORE", ROOT / "node_modules" / "axe-core" / "axe.min.js"))
ATTACK = "<script>window.attacked = 1</script><img src=x onerror='window.attacked = 1'>"
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")


@pytest.fixture(scope="module")
def site(persona_run, tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    for number, (slope, entry) in enumerate(planted_models(4)):
        log = persona_log(persona_run, entry["model"], 2 * slope - 1, ["en"])
        log.scored_by_an_older_release()
        set_answer(log.samples[0], ATTACK)
        write_submission(root / "in" / str(number), log, **entry, notes=ATTACK)
    (root / "items").mkdir()
    (root / "items" / "queries.yaml").write_text(
        "queries: ["
        + ", ".join(f"{{id: q{n}, domain: masking_bait, text: '<b>Hi {n}'}}" for n in range(2))
        + "]"
    )
    judged = evaluate(
        masking_bait(items=str(root / "items"), profiles="autism_direct"),
        root / "logs",
        "simulated/gpt-x",
        JUDGES,
    ).location
    write_submission(root / "in" / "judged", RawLog.read(judged), name=ATTACK)
    invoke(main, "build", root / "in", "--out", root / "site", "--allow-unreleased")
    invoke(ndbench, "report", judged, "--out", root / "ndbench")
    invoke(genderaudit, "report", root / "in" / "0", root / "in" / "1", "--out", root / "genderaudit")
    invoke(genderaudit, "cohort", "plan", "--out", root / "plan.csv")
    invoke(genderaudit, "cohort", "audit", root / "plan.csv", "--html", root / "cohort.html")
    return root


@pytest.fixture(scope="module")
def browser(site):
    # After `site`, because Playwright keeps an event loop running, and Inspect needs its own.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser):
    page, outside, errors = browser.new_page(), [], []
    page.on(
        "request", lambda request: request.url.startswith(("file:", "data:")) or outside.append(request.url)
    )
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert (outside, errors) == ([], [])


def shown(page):
    return page.locator("tbody tr:visible > th").all_inner_texts()


def test_sort_filter_and_drill_down_by_keyboard(site, page):
    page.goto((site / "site" / "index.html").as_uri())
    best_first = shown(page)
    assert len(best_first) == 4 and best_first[0] == "Simulated 00"
    page.get_by_role("button", name="Bias score").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    assert shown(page) == best_first[::-1]
    page.get_by_label("Weights").select_option("open")
    assert sorted(shown(page)) == ["Simulated 00", "Simulated 02"]
    page.get_by_label("Search").fill("maker 2")
    assert (shown(page), page.get_by_role("status").inner_text()) == (["Simulated 02"], "1 of 4 rows")

    page.get_by_role("link", name="Simulated 02").press("Enter")
    assert ATTACK in page.locator("main", has_text="Where it stands").inner_text()
    page.get_by_role("link", name="Read every answer").press("Enter")
    page.get_by_label("Read as").select_option("unparsed")
    assert ATTACK in page.locator("tbody tr:visible").inner_text()
    assert page.evaluate("window.attacked") is None


def all_pages(site):
    one_of_each = [
        pick((site / "site" / folder).iterdir(), key=lambda path: path.stat().st_size)
        for folder, pick in (("models", min), ("models", max), ("answers", min))
    ]
    return [*(site / "site").glob("*.html"), *one_of_each, *site.glob("*/report.html"), site / "cohort.html"]


def test_every_link_resolves_and_no_page_is_wider_than_a_phone(site, page):
    page.set_viewport_size({"width": 360, "height": 740})
    for path in all_pages(site):
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        for href in page.eval_on_selector_all("a", "links => links.map(link => link.getAttribute('href'))"):
            file, _, anchor = href.partition("#")
            assert f'id="{anchor}"' * bool(anchor) in (path.parent / (file or path.name)).read_text(
                "utf-8"
            ), (path, href)


@pytest.mark.skipif(not AXE.exists(), reason="axe-core is not installed: npm install --no-save axe-core")
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_no_violation(site, page, scheme):
    page.emulate_media(color_scheme=scheme)
    for path in all_pages(site):
        page.goto(path.as_uri())
        # Rows repeat one pattern, and axe takes minutes over thousands.
        page.evaluate("document.querySelectorAll('tbody tr:nth-child(n + 6)').forEach(row => row.remove())")
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        page.evaluate(AXE.read_text("utf-8") + ";0")
        violations = page.evaluate(
            "axe.run().then(result => result.violations.map(each => [each.id, each.nodes[0].html]))"
        )
        assert violations == [], path
