"""MDS, subspaces, steering and search, against SciPy and as properties."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import linalg
from scipy.spatial.distance import cdist, pdist, squareform

import wordspace
from wordspace.geometry import subspace
from wordspace.geometry.linear import unit
from wordspace.geometry.mds import classical_mds, joint_mds
from wordspace.vectors.table import Table


@st.composite
def clouds(draw):
    """Unit rows, some of them repeated."""
    random = np.random.default_rng(draw(st.integers(0, 10_000)))
    rows = unit(random.normal(size=(draw(st.integers(1, 14)), draw(st.integers(2, 9)))))
    return np.concatenate([rows, rows[: draw(st.integers(0, 2))]])


@pytest.fixture(params=["gpt2", "glove"])
def space(request):
    return request.getfixturevalue(request.param)


@given(clouds())
def test_mds_with_every_axis_preserves_distances(rows):
    layout = classical_mds(rows, rows.shape[1])
    assert pdist(layout.place(rows)) == pytest.approx(pdist(rows), abs=1e-7)
    assert len(layout.eigenvalues) == np.linalg.matrix_rank(rows - rows.mean(axis=0), 1e-6)


@given(clouds())
def test_mds_never_stretches_and_ignores_a_rotation(rows):
    places = classical_mds(rows).place(rows)
    assert (pdist(places) <= pdist(rows) + 1e-9).all()
    turned = rows @ np.linalg.qr(np.random.default_rng(0).normal(size=(rows.shape[1],) * 2))[0]
    assert classical_mds(turned).place(turned) == pytest.approx(places, abs=1e-6)


@given(clouds(), st.integers(0, 4))
def test_steering_is_orthogonal_idempotent_and_of_unit_length(rows, k):
    found = subspace.of_differences(rows[1:] - rows[:-1] if len(rows) > 1 else rows)
    assert found.basis @ found.basis.T == pytest.approx(np.eye(found.rank), abs=1e-9)
    basis = found.basis[:k]
    steered = subspace.steer(rows, basis)
    assert steered @ basis.T == pytest.approx(0, abs=1e-9)
    assert subspace.steer(steered, basis) == pytest.approx(steered, abs=1e-9)
    assert set(np.linalg.norm(steered, axis=1).round(9)) <= {0, 1}


def test_mds_agrees_with_double_centring_in_scipy(space, ten_pairs):
    words = space.words[500:530]
    before, after = space.vectors(words), space.steer(ten_pairs).vectors(words)
    rows = np.concatenate([before, after])
    centring = np.eye(60) - 1 / 60
    values, vectors = linalg.eigh(-centring @ squareform(pdist(rows, "sqeuclidean")) @ centring / 2)
    layout = joint_mds(before, after)
    assert layout.eigenvalues[:3] == pytest.approx(values[:-4:-1])
    assert abs(layout.place(rows)) == pytest.approx(
        abs(vectors[:, :-4:-1]) * np.sqrt(values[:-4:-1])
    )


@pytest.mark.parametrize("has_blas", [True, False], ids=["natively", "as in the browser"])
@pytest.mark.parametrize("k", [0, 1, 4, 10])
def test_search_agrees_with_a_full_scan_in_scipy(space, ten_pairs, k, has_blas, monkeypatch):
    monkeypatch.setattr("wordspace.vectors.block.HAS_BLAS", has_blas)
    differences = space.differences(ten_pairs)
    rest = linalg.eigh(differences.T @ differences)[1][:, : space.dimensions - k]
    matrix = unit(space.vectors(space.words) @ rest)
    steered = space.steer(ten_pairs, k)
    for inputs in np.random.default_rng(k).choice(5000, (25, 3), replace=False):
        a, b, c = matrix[inputs]
        cosines = 1 - cdist([c - a + b], matrix, "cosine")[0]
        cosines[inputs] = -2
        matches = steered.analogy(*(space.words[at] for at in inputs), n=7)
        assert [cosine for _, cosine in matches] == pytest.approx(np.sort(cosines)[:-8:-1])
        assert [cosine for _, cosine in matches] == pytest.approx(
            [cosines[space.table.position(word)] for word, _ in matches]
        )


def test_directions_point_the_stated_way(gpt2):
    towards_she = gpt2.subspace([("she", "he"), ("woman", "man")]).basis[0]
    assert gpt2.vector("she") @ towards_she > gpt2.vector("he") @ towards_she
    rows = gpt2.vectors(["nine", "five", "one"])
    assert (rows[-1] - rows[0]) @ subspace.of_sequence(rows).basis[0] > 0


def test_rank_is_what_the_pairs_really_span(gpt2):
    assert gpt2.subspace([("cat", "dog"), ("dog", "cow"), ("cat", "cow"), ("man", "man")]).rank == 2


def test_a_tie_goes_to_the_more_frequent_word(gpt2, ten_pairs):
    (first, one), (second, other) = gpt2.steer(ten_pairs).nearest(gpt2.vector("she"), n=2)
    assert (first, second) == ("he", "she")
    assert one == pytest.approx(other)


def test_a_word_inside_the_subspace_is_explained():
    rows = unit(np.array([[1.0, 0, 0], [-1, 0, 0], [1, 1, 0], [0, 1, 1]]))
    space = wordspace.Space(Table.from_unit_rows(["east", "west", "up", "out"], rows, "toy"))
    steered = space.steer([("east", "west")])
    assert [word for word, _ in steered.neighbours("up")] == ["out"]
    with pytest.raises(wordspace.InputError, match="wholly inside"):
        steered.vector("east")
    scene = wordspace.run("east up out\neast - west", space)
    assert "Wholly inside" in str(scene.notes[0])
    assert np.isfinite(scene.plot["frames"][1]["at"]).all()
