"""A small store of the results that were used last."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class Recent(Generic[Key, Value]):
    """The `size` results that were used last."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._values: dict[Key, Value] = {}

    def __contains__(self, key: Key) -> bool:
        return key in self._values

    def __getitem__(self, key: Key) -> Value:
        self._values[key] = value = self._values.pop(key)
        return value

    def __setitem__(self, key: Key, value: Value) -> None:
        self._values[key] = value
        if len(self._values) > self._size:
            del self._values[next(iter(self._values))]

    def pop(self, key: Key) -> Value:
        """Gives a result, and forgets it."""
        return self._values.pop(key)

    def get(self, key: Key, compute: Callable[[], Value]) -> Value:
        """The result for one key."""
        if key in self._values:
            return self[key]
        self[key] = value = compute()
        return value
