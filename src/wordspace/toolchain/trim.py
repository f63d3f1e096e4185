"""Runs inside Pyodide at build time, since only its Python can compile for the browser."""

import sys

# This is compile_once.py, which the browser does not get.
_code_of = sys.modules.pop("sitecustomize").code_of
_AT_BOOT = set(sys.modules)

import ast  # noqa: E402
import importlib.util  # noqa: E402
import marshal  # noqa: E402
import site  # noqa: E402
import zipfile  # noqa: E402
from base64 import b64encode  # noqa: E402
from collections.abc import Callable  # noqa: E402
from pathlib import Path  # noqa: E402
from types import CodeType  # noqa: E402
from typing import TypedDict  # noqa: E402

# The standard library and the stand-ins import these inside functions that Wordspace calls.
_ON_DEMAND = ["encodings.cp437", "heapq", "_colorize_itself", "numpy.lib._npyio_impl_itself"]
# An entry of a line table: the next 16 bytes of code are on the same line, with no column.
_SAME_LINE = b"\xef\x00"
_NUMPY = ["numpy", "numpy.typing"]
_NEVER_IMPORTED = ("tests", "/f2py/", "/random/")


class Libraries(TypedDict):
    """The standard library, NumPy and Wordspace as the browser gets them: base64, by path."""

    at_boot: dict[str, str]
    first: dict[str, str]
    later: dict[str, str]
    own: dict[str, str]
    not_importable: list[str]
    numpy_names: dict[str, list[str]]


def trim_libraries(
    first_modules: list[str],
    later_modules: list[str],
    wheel: str,
    stand_ins: dict[str, str],
    own_sources: dict[str, str],
) -> Libraries:
    """Imports NumPy and these standard modules, and keeps whatever that loaded."""
    packages = Path(site.getsitepackages()[0])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(
            packages, [path for path in archive.namelist() if _may_be_imported(path)]
        )
    for path, source in stand_ins.items():
        original = packages / path
        original.rename(original.with_stem(f"{original.stem}_itself"))
        original.write_text(source, "utf-8")
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stdlib:
        sources = {
            f"{stdlib.filename}/{path}": (path, stdlib.read(path)) for path in stdlib.namelist()
        }
    importlib.invalidate_caches()
    # This script's own imports come back below if the browser needs them too.
    for name in set(sys.modules) - _AT_BOOT:
        del sys.modules[name]

    not_importable = [name for name in _NUMPY + first_modules if not _imports(name)]
    first = set(sys.modules)
    not_importable += [name for name in _ON_DEMAND + later_modules if not _imports(name)]

    files: dict[str, dict[str, bytes]] = {"at_boot": {}, "first": {}, "later": {}}
    for name, module in sorted(sys.modules.items()):
        origin = getattr(getattr(module, "__spec__", None), "origin", None) or ""
        if origin.startswith(str(packages)):
            sources[origin] = str(Path(origin).relative_to(packages)), Path(origin).read_bytes()
        if origin in sources:
            path, data = sources[origin]
            files[_stage_of(name, first)][path] = data
    return {
        "at_boot": _compiled(files["at_boot"], _library_code),
        "first": _compiled(files["first"], _library_code),
        "later": _compiled(files["later"], _library_code),
        "own": _compiled({path: text.encode() for path, text in own_sources.items()}, _own_code),
        "not_importable": not_importable,
        "numpy_names": _numpy_names(),
    }


def _may_be_imported(path: str) -> bool:
    return path.endswith((".py", ".so")) and not any(part in path for part in _NEVER_IMPORTED)


def _stage_of(module: str, first: set[str]) -> str:
    # Those at boot stay in a zip, and a package's modules must sit with the package.
    if module.partition(".")[0] in _AT_BOOT:
        return "at_boot"
    return "first" if module in first else "later"


def _imports(name: str) -> bool:
    try:
        importlib.import_module(name)
    except ImportError:
        return False
    return True


def _numpy_names() -> dict[str, list[str]]:
    """What works in each of NumPy's loaded modules."""
    return {
        name: sorted(key for key, value in vars(module).items() if not _is_trimmed(value))
        for name, module in sys.modules.items()
        if name.partition(".")[0] == "numpy"
    }


def _is_trimmed(value: object) -> bool:
    return isinstance(value, type) and hasattr(value, "is_trimmed")


def _compiled(files: dict[str, bytes], code_of: Callable[[bytes, str], CodeType]) -> dict[str, str]:
    unchecked_header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    compiled = {}
    for path, data in files.items():
        if path.endswith(".py"):
            path, data = f"{path}c", unchecked_header + marshal.dumps(code_of(data, path))
        compiled[path] = b64encode(data).decode()
    return compiled


def _own_code(source: bytes, path: str) -> CodeType:
    """Without its functions' annotations, each of which is compiled to another function."""
    tree = ast.parse(source)
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    for node in [*tree.body, *(member for each in classes for member in each.body)]:
        if isinstance(node, ast.FunctionDef):
            node.returns = None
            for argument in [*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs]:
                argument.annotation = None
    return compile(tree, path, "exec", dont_inherit=True, optimize=2)


def _library_code(source: bytes, path: str) -> CodeType:
    return _without_lines(_code_of(source), path)


def _without_lines(code: CodeType, path: str) -> CodeType:
    """A traceback through it still names each file and function."""
    constants = [
        _without_lines(each, path) if isinstance(each, CodeType) else each
        for each in code.co_consts
    ]
    lines = _SAME_LINE * -(-len(code.co_code) // 16)
    return code.replace(
        co_consts=tuple(constants), co_filename=path, co_firstlineno=1, co_linetable=lines
    )
