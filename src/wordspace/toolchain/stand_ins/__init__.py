"""What the browser gets in place of modules that are imported at start-up and seldom used there.

Each file here is copied over the modules that it stands for. None is imported from here.
"""

from pathlib import Path

_UNUSED_NUMPY = """
    _core/_add_newdocs _core/_add_newdocs_scalars _core/memmap _core/records
    lib/_arraypad_impl lib/_arraysetops_impl lib/_arrayterator_impl lib/_format_impl
    lib/_function_base_impl lib/_histograms_impl lib/_index_tricks_impl
    lib/_nanfunctions_impl lib/_polynomial_impl lib/_scimath_impl lib/_type_check_impl
    lib/_ufunclike_impl lib/_utils_impl lib/introspect lib/mixins matrixlib/__init__
"""

FOR_STDLIB = {
    "_colorize.py": "colorize.py",
    "asyncio/__init__.py": "event_loop.py",
    "ctypes/__init__.py": "absent.py",
    "pickle.py": "hollow.py",
    "pyodide/_package_loader.py": "package_loader.py",
    "pyodide/webloop.py": "web_loop.py",
    "tomllib/__init__.py": "hollow.py",
}
FOR_NUMPY = {f"numpy/{name}.py": "hollow.py" for name in _UNUSED_NUMPY.split()}
FOR_NUMPY["numpy/lib/_npyio_impl.py"] = "text_files.py"
FOR_WORDSPACE = {"wordspace/__init__.py": "bare_package.py"}


def sources_of(stand_ins: dict[str, str]) -> dict[str, str]:
    """The text to put at each path of one of the tables above."""
    folder = Path(__file__).parent
    return {path: (folder / name).read_text("utf-8") for path, name in stand_ins.items()}
