"""The Python in the page's worker: it takes files as they arrive, and answers in JSON."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from wordspace import wording
from wordspace.browser.actions import Actions
from wordspace.browser.arriving_set import NeedsFiles
from wordspace.browser.protocol import Message, Reply
from wordspace.browser.site import Download, Setup, VectorSet
from wordspace.browser.site_models import SiteModels
from wordspace.browser.vocabularies import Vocabularies
from wordspace.errors import InputError
from wordspace.figures.registry import FIRST_VIEW, find_view
from wordspace.figures.run import run
from wordspace.language.tokens import as_item
from wordspace.vectors.embedding import WaitsForModel
from wordspace.wording import worded

_encode = json.JSONEncoder(allow_nan=False, check_circular=False, separators=(",", ":")).encode

# Imported now, so that it is in the first download and in the worker's memory snapshot.
find_view(FIRST_VIEW)


class ByteArray(Protocol):
    """A JavaScript Uint8Array."""

    def to_bytes(self) -> bytes: ...


class Engine:
    """`setup` is a Setup in JSON, and `sets` a list of VectorSet. Each reply is a Reply in JSON."""

    def __init__(self, setup: str, sets: str) -> None:
        parsed: Setup = json.loads(setup)
        descriptions: list[VectorSet] = json.loads(sets)
        self._wording = parsed["wording"]
        self._models = SiteModels(parsed["model_code"])
        self._awaited_code: Download | None = parsed["later_code"]
        self._vocabularies = Vocabularies(descriptions, self._models)
        self._actions = Actions(self._vocabularies, parsed["views"])

    def take(self, url: str, data: ByteArray) -> None:
        """Keeps a file of one of the sets."""
        self._vocabularies.take(url, data.to_bytes())

    def notice_code(self, url: str) -> None:
        """To be called once the modules of a later archive have been written into place."""
        # importlib.invalidate_caches would do, but it imports modules that are not shipped.
        sys.path_importer_cache.clear()
        if self._awaited_code and self._awaited_code["url"] == url:
            self._awaited_code = None
        else:
            self._models.awaited_code = None

    def read_own_file(self, path: str) -> str:
        """Reads a reader's own vectors in place of any earlier ones."""
        self._actions.forget()
        return self._reply(lambda: self._vocabularies.read_own_file(Path(path)))

    def answer(self, message: str) -> str:
        """Replies to a Message in JSON."""
        parsed: Message = json.loads(message)
        return self._reply(lambda: self._actions.answer(parsed))

    def arrays_of(self, ticket: int) -> bytes:
        """The arrays that go with an errand."""
        return self._models.remote.arrays_of(ticket)

    def deliver(self, ticket: int, result: str, arrays: ByteArray) -> None:
        """Keeps what a model made of an errand."""
        self._models.remote.deliver(ticket, result, arrays.to_bytes())

    def rehearse(self, name: str, size: int, turn: int) -> None:
        """Idle work: it builds the indexes, and runs the code often enough to get it optimized."""
        space = self._vocabularies.sets[name].space_so_far(size)
        a, b, c = (as_item(space.words[(3 * turn + at) % len(space)]) for at in range(3))
        steering = f"\n{a} - {b}" if turn % 16 == 3 else ""
        text = f"? {a} : {b} :: {c}{steering}"
        self._reply(lambda: run({"text": text, "view": FIRST_VIEW, "options": {}}, space).to_dict())

    def _reply(self, work: Callable[[], object]) -> str:
        reply: Reply
        with wording.using(self._wording):
            try:
                return _encode(self._attempt(work))
            except NeedsFiles as need:
                reply = {"kind": "waiting", "files": need.files}
            except Exception as error:
                reply = self._reply_to(error)
        return _encode(reply)

    def _reply_to(self, error: Exception) -> Reply:
        if self._awaited_code:
            # It may be for want of a view or a module that is still to come.
            return {"kind": "waiting", "files": [self._awaited_code]}
        if isinstance(error, InputError):
            return {"kind": "refused", "refusal": str(error)}
        import traceback

        # Python itself is sound, so one bad request need not stop the others.
        traceback.print_exception(error)
        return {"kind": "refused", "refusal": worded("engine.fault")}

    def _attempt(self, work: Callable[[], object]) -> Reply:
        value = None
        try:
            value = work()
        except WaitsForModel:
            pass
        finally:
            errand = self._models.take_errand()
        if errand:
            return {"kind": "running", "errand": errand, "so_far": value}
        return {"kind": "answered", "value": value}
