import re

import pytest
from support.commands import ROOT, contents, wordspace
from support.glove import command_without_glove

from wordspace import run
from wordspace.paths import cache_folder
from wordspace.site import output
from wordspace.site.build import build
from wordspace.site.options import BuildOptions

QUESTION = "? man : woman :: king"


def test_a_scene_shows_itself_in_jupyter(gpt2):
    shown = run(f"{QUESTION}\n<b>x</b>", gpt2)._repr_html_()
    assert shown.startswith("<svg")
    assert "queen 0.7" in shown
    assert "<b>" not in shown


def test_with_no_way_to_glove_the_build_uses_gpt2_and_says_so(tmp_path, gpt2_site):
    program = command_without_glove(tmp_path / "tool")
    done = wordspace(
        "build", "--no-models", cwd=tmp_path, env={"WORDSPACE_GLOVE": None}, program=program
    )
    assert "gpt2 vectors instead of GloVe" in done.stderr
    assert contents(tmp_path / "site") == contents(gpt2_site)
    assert re.search(
        r"Computed from [\d,]+ GPT-2 vectors", (gpt2_site / "index.html").read_text("utf-8")
    )


def test_the_same_input_gives_the_same_bytes_with_no_network(project, tmp_path):
    wordspace("build", cwd=project)
    cache = tmp_path / "cache"
    cache.mkdir()
    for name in ("deno", "downloads"):
        (cache / name).symlink_to(cache_folder(name))
    wordspace("build", project, "--out", "again", cwd=tmp_path, env={"WORDSPACE_CACHE": str(cache)})
    assert contents(tmp_path / "again") == contents(project / "site")


def test_addresses_are_relative_and_assets_hashed(gpt2_site):
    page = (gpt2_site / "index.html").read_text("utf-8")
    addresses = set(re.findall(r'(?:src="|<link [^>]*href="|url\("|"url":")([^"]+)', page))
    assert len(addresses) > 30
    for address in addresses:
        assert re.fullmatch(r"assets/[\w-]+-\w{8,10}\.\w+", address)
        assert (gpt2_site / address).is_file()
    assert "no page here" in (gpt2_site / "404.html").read_text("utf-8")
    assert all(
        name in (gpt2_site / "licences.txt").read_text("utf-8")
        for name in ("Pyodide", "NumPy", "KaTeX", "OpenAI")
    )
    for path in gpt2_site.rglob("*.*"):
        assert str(ROOT).encode() not in path.read_bytes(), path


def test_out_keeps_what_the_builder_did_not_write(project):
    out, article = project / "site", project / "content" / "article.md"
    (out / "assets").mkdir(parents=True)
    for name in ("CNAME", "assets/photo.png", "index.html"):
        (out / name).write_text("mine")
    assert "would replace index.html" in wordspace("build", cwd=project, succeeds=False).stderr
    assert set(contents(out).values()) == {b"mine"}
    (out / "index.html").unlink()
    wordspace("build", cwd=project)
    article.write_text(article.read_text("utf-8").replace("explore: true", "dims: 2"), "utf-8")
    wordspace("build", cwd=project)
    assert not (out / "explore.html").exists()
    assert (out / "CNAME").read_text() == (out / "assets/photo.png").read_text() == "mine"


def test_a_failed_or_interrupted_build_leaves_the_site_whole(project, monkeypatch):
    options, article = BuildOptions(project, project / "site"), project / "content" / "article.md"
    build(options)
    before, text = contents(options.out), article.read_text("utf-8")
    article.write_text(text + "\n$\\nope$", "utf-8")
    assert "article.md, line" in wordspace("build", cwd=project, succeeds=False).stderr
    assert contents(options.out) == before

    def interrupt_at_first_page(path, data, write=output.write_whole):
        if path.suffix == ".html":
            raise KeyboardInterrupt
        write(path, data)

    article.write_text(text.replace("My article", "Another"), "utf-8")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(output, "write_whole", interrupt_at_first_page)
        build(options)
    after = contents(options.out)
    assert all(after[name] == data for name, data in before.items() if name.name != output.RECORD)
    build(options)
    assert len(contents(options.out)) == len(before)


def test_a_prose_edit_is_rebuilt_without_importing_pydantic(project):
    wordspace("build", cwd=project)
    with (project / "content" / "article.md").open("a") as article:
        article.write(f"\nNew in {project}.\n")
    imports = wordspace("build", cwd=project, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert ("markdown_it" in imports, "pydantic" in imports) == (True, False)
