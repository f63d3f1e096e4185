import pytest
from support.reader import (
    axe_violations,
    explore,
    figure,
    labels,
    laid_out,
    measured,
    settle,
    use_tool,
)

SIDEWAYS = """[document.documentElement, ...document.querySelectorAll(".formula")]
    .filter((box) => box.scrollWidth > box.clientWidth + (box.matches("html") ? 0 : 2))
    .map((box) => box.textContent.slice(0, 40))"""
SMALL_TARGETS = """[...document.querySelectorAll("button, input, select, textarea, summary, nav a")]
    .filter((target) => target.checkVisibility())
    .filter((target) => { const box = target.getBoundingClientRect(); return Math.min(box.width, box.height) < 24 })
    .map((target) => target.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize("width", [375, 768, 1280])
@pytest.mark.parametrize("site", ["gpt2_site", "glove_site"])
def test_labels_are_legible_and_nothing_scrolls_sideways(
    request, serve, open_page, site, width, scripts
):
    page = open_page(
        serve(request.getfixturevalue(site)).url, width, ready=scripts, java_script_enabled=scripts
    )
    results = []
    for each in page.locator("figure[data-figure]").all():
        if scripts:
            figure(page, each.get_attribute("data-figure"))
        results.append(measured(each))
    assert len(results) > 30
    assert all(result["texts"] for result in results)
    assert [problem for result in results for problem in result["problems"]] == []
    assert all(
        result["hidden"] <= (0.05 * result["words"] if width == 375 else 0) for result in results
    )
    assert page.evaluate(SIDEWAYS) == []
    assert page.evaluate(SMALL_TARGETS) == []
    assert page.locator(".katex:visible").count() > 40
    assert "$" not in page.inner_text("main")


@pytest.mark.parametrize("width", [375, 1280])
def test_labels_stay_apart_in_every_dimension(open_page, server, width):
    page = open_page(server.url, width)
    for name in ("opening", "superlatives", "gender_pairs", "sports"):
        shown = figure(page, name)
        for button in shown.locator("[data-dims]").all():
            button.click()
            settle(page)
            result = measured(shown)
            assert (result["problems"], result["hidden"]) == ([], 0)


def test_a_thousand_words_draw_and_zoom_reveals_more(page, gpt2):
    words = [word for word in gpt2.words[2000:4000] if word.isalpha()][:1000]
    shown = explore(page, "\n".join(words))
    assert shown.locator(".stage > svg > [data-role=word]").get_attribute("d").count("M") == 1000
    assert measured(shown.locator("figure"))["problems"] == []
    first = labels(shown)
    assert 50 < len(first) < 1000
    for _ in range(3):
        shown.get_by_label("Zoom in").click()
    settle(page)
    assert labels(shown) - first
    page.focus("#explore .stage")
    page.keyboard.press("ArrowLeft")
    settle(page)
    assert shown.locator(".readout").inner_text().startswith(words[-1])


@pytest.mark.parametrize(
    ("name", "width"),
    [("", 1280), ("", 375), ("explore.html", 1280), ("embed.html", 768), ("models.html", 1280)],
)
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_reports_nothing(open_page, serve, glove_site, name, width, theme):
    page = open_page(serve(glove_site).url + name, width, color_scheme=theme)
    if name in ("", "explore.html"):
        explore(page, "Cat docter\n? man :\n? man : woman :: king\nshe - he")
    if not name:
        laid_out(page)
    page.locator(".drawer").last.evaluate("(drawer) => drawer.open = true")
    assert axe_violations(page) == []


def test_axe_reports_nothing_on_a_changed_figure_or_its_full_screen(small):
    shown = figure(small, "analogy")
    shown.get_by_label("Third").fill("italy")
    figure(small, "bench").locator("[name=column]").fill("nurse;1.200\npilot;950")
    settle(small)
    assert axe_violations(small) == []
    use_tool(shown, "Full screen")
    settle(small)
    assert axe_violations(small) == []


def test_notes_fold_on_a_phone_without_scripts(open_page, server):
    phone = open_page(server.url, 375, ready=False, java_script_enabled=False)
    assert not phone.locator(".note").first.is_visible()
    phone.locator(".note-mark").first.click()
    assert "van der Maaten" in phone.locator(".note").first.inner_text()
    phone.set_viewport_size({"width": 1280, "height": 900})
    assert phone.locator(".note").nth(1).is_visible()


def test_the_theme_switch_is_remembered_and_print_is_plain(article):
    paper = "getComputedStyle(document.documentElement).getPropertyValue('--paper')"
    light = article.evaluate(paper)
    article.get_by_text("Light or dark").click()
    article.reload()
    assert article.evaluate(paper) != light
    article.emulate_media(media="print")
    assert article.evaluate(paper) == light
    assert article.locator(".tools:visible").count() == 0
