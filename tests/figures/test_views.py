"""Each view's numbers, against the library or an independent computation."""

import numpy as np
import pytest
from scipy.stats import pearsonr
from sklearn.decomposition import PCA

import wordspace
from wordspace.geometry.probes import ends_in_thirds

PAIRS = [("she", "he"), ("woman", "man"), ("girl", "boy")]
STEERING = ", ".join(map(" - ".join, PAIRS))
WORDS = ["nurse", "pilot", "actress", "table", "king"]
LINE = " ".join(WORDS)


@pytest.fixture(scope="module", params=["plain", "already steered"])
def space(request, gpt2):
    small = gpt2.among([*gpt2.words[:4000], *WORDS]).head(4005)
    return small if request.param == "plain" else small.steer_at_random(30)


@pytest.fixture
def gender(space):
    return space.axis(wordspace.ready_pairs("gender"))


def near(expected, tolerance=1e-4):
    return pytest.approx(expected, abs=tolerance)


def test_cooccurrence_counts_within_sentences(gpt2):
    scene = wordspace.run("A b, a c. C b! किताब", gpt2, "cooccurrence", window=1)
    assert scene.words == ["a", "b", "c", "किताब"]
    assert scene.charts[0]["values"] == [[0, 2, 1, 0], [2, 0, 1, 0], [1, 1, 0, 0], [0, 0, 0, 0]]


def test_strips_are_the_vectors(space):
    scene = wordspace.run(LINE, space, "strips")
    assert np.array(scene.charts[0]["values"]) == near(space.vectors(WORDS), 6e-4)
    assert scene.facts["cosine"]["nurse"]["pilot"] == near(space.similarity("nurse", "pilot"))


def test_variance_is_that_of_three_principal_components(space):
    facts = wordspace.run(LINE, space, "variance").facts
    for name, rows in (("chosen", space.vectors(WORDS)), ("vocabulary", space.matrix())):
        assert facts[name] == near(
            PCA(3, svd_solver="full").fit(rows).explained_variance_ratio_.sum()
        )


def test_answers_and_changes(space):
    before, after = (dict(each.neighbours("king")) for each in (space, space.steer(PAIRS)))
    charts = wordspace.run(f"? king\n{STEERING}", space, "answers").charts
    for chart, expected in zip(charts, (before, after), strict=True):
        assert {row["label"]: row["values"][0] for row in chart["rows"]} == near(expected)
    facts = wordspace.run(f"? king\n{STEERING}", space, "changes").facts
    assert facts == {"kept": len(before.keys() & after.keys()), "total": 5}


def test_spectrum(space):
    _, singular, directions = np.linalg.svd(space.differences(PAIRS))
    facts = wordspace.run(STEERING, space, "spectrum").facts
    assert facts["shares"] == near(singular**2 / (singular**2).sum())
    ranks = np.log(np.arange(1, len(space) + 1))
    assert abs(facts["frequency_r"]) == near(
        abs(pearsonr(space.matrix() @ directions[0], ranks)[0])
    )


def test_shifts_are_how_far_words_really_move(space):
    steered = space.steer(PAIRS, k=2)
    moves = np.linalg.norm(steered.vectors(WORDS) - space.vectors(WORDS), axis=1)
    text = f"{LINE}\n{STEERING}\nk = 2\nx = gender"
    facts = wordspace.run(
        text, space, "shifts", column="nurse,90\npilot,5\nking,45", parity=50
    ).facts
    assert list(facts["shift"].values()) == near(moves)
    assert facts["median"] == near(
        np.median(np.linalg.norm(steered.matrix() - space.matrix(), axis=1)), 1e-3
    )
    assert facts["rating_r"] == near(pearsonr(moves[[0, 1, 4]], [40, 45, 5])[0])
    assert [point["shift"] for point in wordspace.run(text, space).plot["points"][:5]] == near(
        moves
    )


def test_dial_and_intervals(space, gender):
    (dial,) = wordspace.run(f"{LINE}\nx = gender", space, "dial").charts
    assert (
        dial["scores"] == near(sorted(gender.scores(WORDS))) == list(gender.scores(dial["words"]))
    )
    (bars,) = wordspace.run(f"{LINE}\nx = gender", space, "intervals").charts
    assert np.array([row["interval"] for row in bars["rows"]]) == near(gender.intervals(WORDS))


def test_cosines_take_ready_and_own_axes(space, gender):
    text = "gender, age\nsize = big - small, huge - tiny\nx = wealth: rich - poor"
    facts = wordspace.run(text, space, "cosines").facts
    size = space.axis([("big", "small"), ("huge", "tiny")])
    assert list(facts["cosine"]) == ["gender", "age", "size", "wealth"]
    assert facts["cosine"]["gender"]["size"] == near(gender.cosine(size))
    assert (facts["agreement"]["size"], facts["agreement"]["wealth"]) == (
        near(size.agreement),
        None,
    )


def test_the_probes_figure_gives_what_the_library_does(gpt2):
    space, pairs = gpt2.head(3000), [("she", "he"), ("woman", "man")]
    facts = wordspace.run("she - he\nwoman - man\nx = she - he", space, "probes").facts
    scores = space.coordinates(space.axis(pairs[:1]).direction)
    erase, train, test = (
        [[space.words[at] for at in end] for end in ends] for ends in ends_in_thirds(scores, 300)
    )
    erased = {
        "none": space,
        "random": space.steer_at_random(2),
        "pairs": space.steer(pairs),
        "inlp": space.inlp(erase),
        "leace": space.leace(erase),
    }
    for name, each in erased.items():
        assert facts[name] == near(each.probe(train, test)._asdict())


def test_probes_label_the_words_of_the_space_as_it_is(gpt2):
    steered = gpt2.head(3000).steer([("rich", "poor")]).steer_at_random(60)
    fresh = wordspace.load((steered.words, steered.matrix()))
    text = f"{STEERING}\nx = she - he"
    ours, expected = (wordspace.run(text, each, "probes").facts for each in (steered, fresh))
    assert ours["pairs"] == near(expected["pairs"], 0.011)
    assert ours["pairs"] != wordspace.run(text, gpt2.head(3000), "probes").facts["pairs"]


def test_the_walkthrough_ends_with_every_word_at_length_one_off_the_direction(gpt2):
    plot = wordspace.run("woman - man\nqueen - king\nnurse", gpt2, "walkthrough").plot
    (link,) = [link for link in plot["links"] if link["role"] == "direction"]
    first, *_, projected, last = (np.array(frame["at"]) for frame in plot["frames"])
    direction = last[link["target"]] / np.linalg.norm(last[link["target"]])
    assert projected[:5] == near(first[:5] - np.outer(first[:5] @ direction, direction), 1e-3)
    assert last[:5] @ direction == near(0, 1e-3)
    assert np.linalg.norm(last[:5], axis=1) == near(1, 1e-3)


def test_each_step_of_a_steered_plot_has_its_own_numbers(space, gender):
    scene = wordspace.run(f"{LINE}\n? king\n{STEERING}\nx = gender", space)
    before = scene.steps[0]["instead"]
    unsteered = wordspace.run(f"{LINE}\n? king\nx = gender", space)
    assert before["answers"] == unsteered.to_dict()["answers"]
    assert before["tables"][1]["rows"][:5] == unsteered.tables[1].rows[:5]
    assert np.array(scene.plot["frames"][0]["intervals"])[:5, 0] == near(gender.intervals(WORDS))
    after = gender.scores(space.steer(PAIRS).vectors(WORDS))
    assert [row[1] for row in scene.tables[1].rows[:5]] == near(after)


def test_a_morph_starts_as_the_mds_plot_and_ends_as_the_named_one(space):
    morph = wordspace.run(f"{LINE}\nx = gender", space, "morph")
    mds, named = wordspace.run(LINE, space), wordspace.run(f"{LINE}\nx = gender", space)
    assert morph.plot["frames"] == mds.plot["frames"] + named.plot["frames"]
    start = morph.steps[0]["instead"]
    assert (start["shares"], start["tables"]) == (mds.plot["shares"], mds.to_dict()["tables"])
    assert (morph.plot["shares"], morph.tables) == (named.plot["shares"], named.tables)


def test_weat_counts_a_repeated_name_once(gpt2):
    lists = "john paul\namy lisa\nhe\nshe"
    scene = wordspace.run(lists.replace("john", "john John john"), gpt2, "weat")
    assert scene.facts == wordspace.run(lists, gpt2, "weat").facts
    assert scene.findings[0].endswith("p\xa0=\xa00.16667.")
    assert any("Counted once" in note.text for note in scene.notes)


def test_a_sampled_p_value_is_not_printed_as_exact(gpt2):
    def finding(x, y):
        return wordspace.run(f"{' '.join(x)}\n{' '.join(y)}\nshe\nhe", gpt2, "weat").findings[0]

    words = [word for word in gpt2.words[3000:4000] if word.isalpha()]
    ranked = [words[at] for at in gpt2.axis([("she", "he")]).scores(words).argsort()]
    assert "p\xa0≤\xa00.00008: no other in a sample of 13,000" in finding(ranked[-12:], ranked[:12])
    assert "p\xa0≈" in finding(words[:12], words[12:24])


def test_a_weat_line_of_unknown_words_does_not_shift_the_others(gpt2):
    scene = wordspace.run("zzzq\njohn\namy\noffice\nfamily", gpt2, "weat")
    assert scene.facts == {}


@pytest.fixture(scope="module")
def decades(gpt2):
    """The later set is turned, lacks "pilot", and has "mouse" where "keyboard" was."""
    words = [*gpt2.words[:1500], "nurse", "pilot", "mouse", "rich", "poor"]
    words = list(dict.fromkeys(words))
    later = dict(zip(words, gpt2.vectors(words), strict=True))
    later["mouse"] = gpt2.vector("keyboard")
    del later["pilot"]
    turn = np.linalg.qr(np.random.default_rng(0).normal(size=(100, 100)))[0]
    return [gpt2.among(words), wordspace.load({word: row @ turn for word, row in later.items()})]


def test_a_series_scores_each_set_on_its_own_axis(decades):
    scene = wordspace.run("nurse pilot mouse\nx = she - he, woman - man", decades, "series")
    early, late = (space.axis([("she", "he"), ("woman", "man")]) for space in decades)
    (scores,) = scene.facts["scores"]
    assert scores["mouse"] == near([early.scores(["mouse"])[0], late.scores(["mouse"])[0]])
    assert scores["nurse"][0] == near(scores["nurse"][1])
    assert scores["pilot"][1] is None
    assert "“pilot”" in scene.notes[0].text


def test_a_series_of_places_finds_the_word_that_moved(decades):
    facts = wordspace.run("nurse mouse", decades, "series").facts
    (alignment,) = facts["alignments"]
    assert (alignment["changed"][0], alignment["accuracy"]) == ("mouse", near(1, 0.01))
    assert facts["cosine"]["nurse"] > 0.999 > 0.7 > facts["cosine"]["mouse"]


def test_a_scene_becomes_a_data_frame(gpt2):
    frame = wordspace.run("? king", gpt2).to_frame()
    assert list(frame["word"]) == [word for word, _ in gpt2.neighbours("king")]
    with pytest.raises(wordspace.InputError, match="zzzq"):
        wordspace.run("zzzq", gpt2).to_frame()


def test_answers_says_that_it_ignores_a_line_of_words(gpt2):
    scene = wordspace.run("? king\ncat dog", gpt2, "answers")
    assert [(note.line, "ignored" in note.text) for note in scene.notes] == [(2, True)]


def test_sets_that_share_too_few_words_to_align_give_the_reason(gpt2):
    tiny = wordspace.load({"cat": [1, 0, 0], "dog": [0, 1, 0]})
    scene = wordspace.run("cat dog", [tiny, gpt2], "series")
    assert (scene.plot, "they share 2" in scene.notes[-1].text) == (None, True)
