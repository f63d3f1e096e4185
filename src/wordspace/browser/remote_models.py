"""The runtime of a browser, where a model runs in another worker and Python cannot wait for it."""

import json
from collections.abc import Sequence
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordspace.browser.model_jobs import ArrayLayout, Errand, Job
from wordspace.geometry.space import Space
from wordspace.models.runtime import Feeds, Ids
from wordspace.models.spaces import model_space
from wordspace.recent import Recent
from wordspace.vectors.block import Floats
from wordspace.vectors.embedding import WaitsForModel

# Each figure has one job under way, and a result is used at once unless its question has changed.
_MOST_JOBS = 64
_MOST_RESULTS = 4


class _Message(NamedTuple):
    """A job or a result: its JSON, and its arrays."""

    text: str
    data: bytes


class RemoteModels:
    """Gives each model's set a space, and keeps the jobs that they wait for.

    A job that has no result yet becomes the `errand`, and raises `WaitsForModel`. The page takes
    it to the model's worker, delivers the result, and asks its question again.
    """

    def __init__(self) -> None:
        self._spaces: dict[str, Space] = {}
        self._errand: Errand | None = None
        self._tickets = 0
        self._asked: Recent[int, tuple[str, _Message]] = Recent(_MOST_JOBS)
        self._results: Recent[tuple[str, _Message], _Message] = Recent(_MOST_RESULTS)

    def space(self, name: str) -> Space:
        if name not in self._spaces:
            self._spaces[name] = model_space(name, _RemoteRuntime(self, name))
        return self._spaces[name]

    def take_errand(self) -> Errand | None:
        """The first job that had no result, since this was last called."""
        errand, self._errand = self._errand, None
        return errand

    def arrays_of(self, ticket: int) -> bytes:
        """The bytes that go with an errand's job."""
        _, job = self._asked[ticket]
        return job.data

    def deliver(self, ticket: int, result: str, data: bytes) -> None:
        """A ticket that has been forgotten does no harm: its job is asked for again."""
        if ticket in self._asked:
            self._results[self._asked.pop(ticket)] = _Message(result, data)

    def result_of(self, name: str, job: Job, data: bytes = b"") -> tuple[Any, bytes]:
        """The job's JSON and arrays, if they have come. Each is given once: models remember."""
        key = name, _Message(json.dumps(job), data)
        if key in self._results:
            result = self._results.pop(key)
            return json.loads(result.text), result.data
        if self._errand is None:
            self._tickets += 1
            self._asked[self._tickets] = key
            self._errand = {"set": name, "ticket": self._tickets, "job": job}
        raise WaitsForModel


class _RemoteRuntime:
    def __init__(self, models: RemoteModels, name: str) -> None:
        self._models = models
        self._name = name
        self._is_prepared = False

    def prepare(self) -> None:
        if not self._is_prepared:
            self._models.result_of(self._name, {"kind": "prepare"})
            self._is_prepared = True

    def encode(self, texts: Sequence[str]) -> list[Ids]:
        sequences, _ = self._models.result_of(self._name, {"kind": "encode", "texts": list(texts)})
        return [tuple(ids) for ids in sequences]

    def decode(self, sequences: Sequence[Ids]) -> list[str]:
        job: Job = {"kind": "decode", "sequences": [list(ids) for ids in sequences]}
        texts: list[str] = self._models.result_of(self._name, job)[0]
        return texts

    def run(self, feeds: Feeds, outputs: Sequence[str]) -> list[Floats]:
        layouts = [_layout(name, array) for name, array in feeds.items()]
        job: Job = {"kind": "run", "feeds": layouts, "outputs": list(outputs)}
        arrays = b"".join(array.tobytes() for array in feeds.values())
        shapes, data = self._models.result_of(self._name, job, arrays)
        numbers = np.frombuffer(data, np.float32)
        results: list[Floats] = []
        for shape in shapes:
            results.append(numbers[: prod(shape)].reshape(shape))
            numbers = numbers[prod(shape) :]
        return results


def _layout(name: str, array: NDArray[Any]) -> ArrayLayout:
    shape = list(array.shape)
    return {"name": name, "type": "int32" if array.dtype == np.int32 else "float32", "shape": shape}
