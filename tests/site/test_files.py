"""The author's own files and look."""

import re

from support.commands import ROOT
from support.sites import elements

PNG = b"\x89PNG not really"


def test_public_files_go_to_the_root_as_they_are(author):
    files = {
        "public/CNAME": "example.org",
        "public/.well-known/a.txt": "a",
        "public/talk/index.html": "<p>",
        "public/cv.pdf": "cv",
    }
    html = author.build("[a](cv.pdf) [b](public/cv.pdf) [c](talk/)", files)
    assert '<a href="cv.pdf">a</a> <a href="cv.pdf">b</a> <a href="talk/">c</a>' in html
    assert [author.read(name.removeprefix("public/")) for name in files] == list(files.values())
    assert "cv.pdf" not in author.saved_offline()


def test_a_linked_file_keeps_its_address_and_fragment_through_a_revision(author):
    for version in ("first", "second"):
        html = author.build(
            "[a](<papers/my paper.pdf#page=3>)",
            {"papers/my paper.pdf": version, "draft.txt": "private"},
        )
        assert '<a href="papers/my%20paper.pdf#page=3">a</a>' in html
        assert author.read("papers/my paper.pdf") == version
    assert not (author.out / "draft.txt").exists()
    author.build("No link.")
    assert not (author.out / "papers").exists()


def test_what_raw_html_and_style_sheets_load_is_shipped_and_saved_offline(author):
    files = {
        "a.png": PNG,
        "pic.png": PNG,
        "big.png": PNG,
        "mine.js": "",
        "look/extra.css": "@import 'more.css'; p { background: url(\"../a b.png?v=2\"), url(#id) }",
        "look/more.css": "@import url(extra.css);",
        "a b.png": PNG,
        "public/font.woff2": "",
        "style.css": "@font-face { src: url(font.woff2) }",
    }
    text = '![a](a.png) <img src=pic.png srcset="pic.png, big.png 2x">\n\n<link rel="stylesheet" href="look/extra.css">\n<script src="mine.js"></script>'
    html = author.build(text, files, strict=True)
    assert '<img src=pic.png srcset="pic.png, big.png 2x">' in html
    shipped = [name.removeprefix("public/") for name in files]
    assert all((author.out / name).is_file() for name in shipped)
    assert {name.replace(" ", "%20") for name in shipped} <= set(author.saved_offline())


def test_a_changed_image_renews_the_offline_copy(author):
    author.build("![a](a.png)", {"a.png": PNG})
    before = author.read("offline.js")
    author.build(files={"a.png": PNG + b"!"})
    assert author.read("offline.js") != before
    assert (author.out / "a.png").read_bytes() == PNG + b"!"


def test_a_symbolic_link_does_not_publish_a_file_from_elsewhere(author):
    author.write({"../secret.txt": "secret"})
    (author.content / "notes.txt").symlink_to(author.folder / "secret.txt")
    assert "no file “notes.txt”" in author.refusal("[a](notes.txt)")


def test_a_hidden_draft_is_not_published_by_a_link(author):
    assert "no file “.draft.md”" in author.refusal("[a](.draft.md)", {".draft.md": "Private"})


def test_the_authors_style_comes_after_the_theme(author):
    author.build("Text.", {"style.css": ":root { --word: teal }"})
    head = author.read("index.html")
    assert head.index("--word:") < head.index('<link rel="stylesheet" href="style.css">')


def test_a_template_overrides_single_blocks(author):
    files = {
        "templates/base.html": '{% extends "wordspace/base.html" %}{% block head %}<meta name="mine">{% endblock %}',
        "templates/article.html": '{% extends "wordspace/article.html" %}{% block footer %}{% include "sign.html" %}{{ super() }}{% endblock %}',
        "templates/sign.html": '<p data-sign><img src="logo.png"> {{ front.title }}</p>',
        "logo.png": PNG,
    }
    html = author.build("Text.", files)
    assert elements(html, "data-sign") == [("p", None, "A <b>test</b>")]
    assert "Built with Wordspace" in html
    assert '<meta name="mine">' in author.read("index.html")
    assert (author.out / "logo.png").read_bytes() == PNG


def test_the_example_site_in_the_docs(author):
    examples = re.findall(
        r"(?s)```\w+\n(?=\W+ content/(\S+))(.*?)```",
        (ROOT / "docs" / "sites.md").read_text("utf-8"),
    )
    assert len(examples) == 5
    html = author.build(files=dict(examples), strict=True)
    assert '<a href="methode.html#der-kosinus">' in html
    assert "<small>Weiter</small> Methode" in html
    for words in ("1. März 2027", "„Winkel“", "Seite Wie wir messen von Wörter im Raum"):
        assert words in author.body("methode.html")


def test_what_browsers_will_block_is_a_warning_with_its_line(author, capsys):
    text = '<script>go()</script>\n\n<b onclick="go()">Go</b>\n\n<iframe src="https://example.org/v"></iframe>'
    assert '<iframe src="https://example.org/v">' in author.build(text)
    said = " ".join(capsys.readouterr().err.split())
    assert re.findall(r"line (\d+): (\w+ \w+ \w+)", said) == [
        ("5", "Pages run no"),
        ("7", "Pages run no"),
        ("9", "The site loads"),
    ]
    assert "--strict" in author.refusal(strict=True)


def test_a_link_in_html_may_lead_to_the_rest_of_the_host(author):
    text = '<a href="/">blog</a> <a href="../older/">older</a>'
    assert text in author.build(text, strict=True)


def test_the_offline_copy_knows_that_an_authors_assets_can_change(author):
    author.build("![a](assets/a.png) ![b](b.png)", {"assets/a.png": PNG, "b.png": PNG})
    assert '"unhashed": ["assets/a.png"]' in author.read("offline.js")


def test_a_name_with_split_accents_is_found_as_it_is_typed(author):
    files = {"cafe\u0301.png": PNG, "u\u0308ber.md": "# Über", "public/e\u0301.txt": "e"}
    html = author.build("![a](café.png) [b](über.md) [c](é.txt)", files)
    assert '<img src="caf%C3%A9.png" alt="a" /> <a href="%C3%BCber.html">' in html
    assert all((author.out / name).is_file() for name in ("café.png", "über.html", "é.txt"))


def test_the_file_that_was_meant_is_offered(author):
    for written in ("img\\photo.png", "IMG/Photo.PNG", "photo.png"):
        refusal = author.refusal(f"![a]({written})", {"img/photo.png": PNG})
        assert refusal.endswith("Did you mean “img/photo.png”?")


def test_what_editors_and_git_leave_in_public_is_not_published(author):
    litter = [".DS_Store", ".cv.txt.swp", "cv.txt~", "talk/.git/config"]
    author.build("Text.", {f"public/{name}": "private" for name in [*litter, ".htaccess"]})
    assert [name for name in litter if (author.out / name).exists()] == []
    assert (author.out / ".htaccess").is_file()


def test_addresses_in_a_template_work_as_in_a_page(author):
    block = '<a href="a.md">A</a><img src="public/l.png">{# <img src="gone.png"> #}'
    files = {
        "templates/article.html": f'{{% extends "wordspace/article.html" %}}{{% block footer %}}{block}{{% endblock %}}',
        "a.md": "Text.",
        "public/l.png": PNG,
    }
    assert '<a href="a.html">A</a><img src="l.png">' in author.build("Text.", files)


def test_a_string_in_a_style_sheet_is_no_address(author):
    author.build("Text.", {"style.css": 'p::after { content: "url(x)" }'})
    assert "style.css" in author.saved_offline()
