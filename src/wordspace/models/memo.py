"""Remembers results, and works out the missing ones in batches."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from wordspace.recent import Key, Recent, Value

# A pass of this many tokens takes a browser about 0.15 s, so results keep arriving.
TOKENS_A_PASS = 48


class Memo(Recent[Key, Value]):
    """The `size` results that a model gave last."""

    def each(
        self,
        keys: Sequence[Key],
        compute: Callable[[list[Key]], Iterable[Value]],
        tokens: Callable[[Key], int] = lambda _: 0,
    ) -> Iterator[Value]:
        """The result for each key, in order. `compute` gets about a pass's worth at a time."""
        for at, key in enumerate(keys):
            if key not in self:
                batch = self._next_batch(keys, at, tokens)
                for computed, value in zip(batch, compute(batch), strict=True):
                    self[computed] = value
            yield self[key]

    def _next_batch(self, keys: Sequence[Key], at: int, tokens: Callable[[Key], int]) -> list[Key]:
        batch: dict[Key, None] = {}
        filled = 0
        for index in range(at, len(keys)):
            key = keys[index]
            if key in self or key in batch:
                continue
            filled += tokens(key)
            if batch and (filled > TOKENS_A_PASS or len(batch) == self._size):
                break
            batch[key] = None
        return list(batch)
