"""Python's memory once it has imported the engine, which spares a reader that start."""

import json
import tempfile
from pathlib import Path

from wordspace.toolchain.deno import run_script

# A piece that the start leaves alone is not sent. Smaller ones could lie wholly within what
# differs between browsers before it, such as the environment's variables.
_PIECE_BYTES = 65_536


def take_snapshot(files: dict[str, bytes], platform: dict[str, str]) -> dict[str, bytes]:
    """What `restore` in `static/worker/linking.js` reads. `files` are what `boot.js` takes."""
    with tempfile.TemporaryDirectory() as folder:
        paths = {name: Path(folder, f"{name}.mjs") for name in (*files, "before", "after")}
        for name, data in files.items():
            paths[name].write_bytes(data)
        job = {name: str(path) for name, path in paths.items()}
        surroundings = run_script("snapshot", {**job, "platform": platform})
        before, after = paths["before"].read_bytes(), paths["after"].read_bytes()
    pieces = (slice(at, at + _PIECE_BYTES) for at in range(0, len(after), _PIECE_BYTES))
    changed = {str(piece.start): after[piece] for piece in pieces if after[piece] != before[piece]}
    return {"surroundings": json.dumps(surroundings).encode(), **changed}
