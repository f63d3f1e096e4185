"""Recent results, so that an edit on the page redoes only what it changed."""

from collections.abc import Callable, Hashable
from typing import TypeVar, cast

from wordspace.recent import Recent

Result = TypeVar("Result")


class Memo:
    """It holds on to the spaces in its keys, so it should not outlive them."""

    def __init__(self) -> None:
        self._kinds: dict[str, Recent[Hashable, object]] = {}

    def recall(self, kind: str, key: Hashable, make: Callable[[], Result], size: int) -> Result:
        """The result for a key, made now unless it is among the last `size` of its kind."""
        if kind not in self._kinds:
            self._kinds[kind] = Recent(size)
        return cast(Result, self._kinds[kind].get(key, make))
