"""Reads from Python source which modules it needs, and which of their names it uses."""

import ast
import encodings
import pkgutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from wordspace.paths import PACKAGE


class Use(NamedTuple):
    """A dotted name from outside the file, such as `math` or `numpy.linalg.svd`, and its line."""

    name: str
    line: int

    @property
    def package(self) -> str:
        """The name's first part."""
        return self.name.partition(".")[0]


def uses_in(source: str, *, in_functions: bool = True) -> list[Use]:
    """All that the source imports, and every attribute that it takes of it.

    A text encoding that it names counts as its module in `encodings`. Without `in_functions`,
    only what runs as the source is imported counts.
    """
    nodes = _running_nodes(_parsed(source), in_functions)
    uses: list[Use] = []
    bound: dict[str, str] = {}
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for imported, variable, meaning in _imported_by(node):
                uses.append(Use(imported, node.lineno))
                bound[variable] = meaning
    for node in nodes:
        if isinstance(node, ast.Attribute):
            variable, _, attributes = _dotted(node).partition(".")
            if variable in bound:
                uses.append(Use(f"{bound[variable]}.{attributes}", node.lineno))
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            codec = node.value.lower().replace("-", "_")
            if codec in _codecs():
                uses.append(Use(f"encodings.{codec}", node.lineno))
    return sorted(set(uses), key=lambda use: (use.line, use.name))


def own_files_reached(
    roots: Iterable[str], skip: Iterable[Path] = (), *, in_functions: bool = True
) -> dict[Path, list[Use]]:
    """The files of Wordspace that importing these modules can lead to, each with what it uses.

    The files in `skip` are neither listed nor followed, nor are any that say `IN_BROWSER = False`.
    """
    reached: dict[Path, list[Use]] = {}
    seen = set(skip)
    names = list(roots)
    while names:
        for file in files_on_the_way(names.pop(), PACKAGE.parent):
            if file in seen:
                continue
            seen.add(file)
            source = file.read_text("utf-8")
            if "IN_BROWSER = False" not in source.splitlines():
                reached[file] = uses_in(source, in_functions=in_functions)
                names += [use.name for use in reached[file] if use.package == PACKAGE.name]
    return reached


def standard_modules(uses: Iterable[Use]) -> list[str]:
    """The modules of the standard library that hold these names."""
    return sorted({standard_module(use) for use in uses if use.package in sys.stdlib_module_names})


def standard_module(use: Use) -> str:
    """The module that holds a name from the standard library."""
    depth = len(files_on_the_way(use.name, Path(sysconfig.get_path("stdlib"))))
    # A module that is built into Python has no file.
    return ".".join(use.name.split(".")[: max(1, depth)])


@cache
def files_on_the_way(name: str, folder: Path) -> Sequence[Path]:
    """The files under a folder that Python runs to reach a dotted name, outermost first."""
    files: list[Path] = []
    for part in name.split("."):
        # Listed, because some file systems would take the class Space for the file space.py.
        entries = _entries(folder)
        if f"{part}.py" in entries:
            return [*files, folder / f"{part}.py"]
        folder /= part
        if part not in entries or "__init__.py" not in _entries(folder):
            break
        files.append(folder / "__init__.py")
    return files


@lru_cache(maxsize=256)
def _parsed(source: str) -> ast.Module:
    return ast.parse(source)


@cache
def _entries(folder: Path) -> set[str]:
    return {path.name for path in folder.glob("*")}


@cache
def _codecs() -> set[str]:
    return {module.name for module in pkgutil.iter_modules(encodings.__path__)} - {"aliases"}


def _running_nodes(tree: ast.AST, in_functions: bool) -> list[ast.AST]:
    """Every node but those that only a type checker reads."""
    nodes = [tree]
    # The list grows during the loop.
    for node in nodes:
        if isinstance(node, ast.If) and _dotted(node.test).endswith("TYPE_CHECKING"):
            nodes.extend(node.orelse)
        elif in_functions or not isinstance(node, ast.FunctionDef):
            nodes.extend(ast.iter_child_nodes(node))
    return nodes


def _imported_by(node: ast.Import | ast.ImportFrom) -> Iterator[tuple[str, str, str]]:
    """Each name imported, the variable that the statement binds, and what that then stands for."""
    for alias in node.names:
        if isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            name = module if alias.name == "*" else f"{module}.{alias.name}"
            yield name, alias.asname or alias.name, name
        elif alias.asname:
            yield alias.name, alias.asname, alias.name
        else:
            package = alias.name.partition(".")[0]
            yield alias.name, package, package


def _dotted(node: ast.expr) -> str:
    """`a.b.c` as written. A part that is no name, such as a call, is left empty."""
    if isinstance(node, ast.Attribute):
        return f"{_dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""
