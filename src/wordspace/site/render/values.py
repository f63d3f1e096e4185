"""Computed values and checked claims in the prose, worked out by Jinja one block at a time."""

import re
import traceback
from collections.abc import Callable, Collection, Mapping
from functools import cache
from types import CodeType
from typing import NamedTuple

import jinja2
from jinja2 import nodes
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from wordspace.errors import InputError
from wordspace.language.notes import decimal
from wordspace.site.caching import builder_digest, cached_code
from wordspace.site.content.mistakes import Warn, nearest
from wordspace.site.render.tracing import Trace
from wordspace.sources.cache import digest
from wordspace.wording import grouped, worded

# Code and math keep their braces. Jinja's own tags are matched first, to be passed over.
_VERBATIM = re.compile(
    r"\{\{.*?\}\}|\{%.*?%\}|((`+).+?\2|(?<!\\)\$\$.+?\$\$|(?<!\\)\$(?=\S)[^$]*?(?<=\S)\$(?!\d))",
    re.DOTALL,
)
_SIGNED_NUMBER = re.compile(r"(?<!\w)[−-]\d[\d.,]*%?")
_SUPPLIED = {"_holds", "loop", "caller", "varargs", "kwargs"}


class Filled(NamedTuple):
    """A block's markdown with its values in, and the figures that these came from."""

    text: str
    rests_on: set[str]


class _Compiled(NamedTuple):
    """A block's code, and its `Trace`."""

    code: CodeType
    shown: set[str]
    assigned: dict[str, set[str]]
    needed: dict[str, int]


class _Claims(Extension):
    """{% claim condition %}…{% else %}…{% endclaim %}: an `if` that reports being false."""

    tags = {"claim"}  # noqa: RUF012

    def parse(self, parser: Parser) -> nodes.Node:
        line = next(parser.stream).lineno
        condition = parser.parse_expression()
        body = parser.parse_statements(("name:else", "name:endclaim"))
        has_else = next(parser.stream).test("name:else")
        neutral = parser.parse_statements(("name:endclaim",), drop_needle=True) if has_else else []
        holds = nodes.Name("_holds", "load")
        test = nodes.Call(holds, [condition, nodes.Const(line)], [], None, None)
        return nodes.If(test, body, [], neutral, lineno=line)


class Values:
    """The names that one page's prose can use, as they stand from block to block."""

    def __init__(
        self,
        names: Mapping[str, object],
        figures: Mapping[str, bool],
        warn: Warn,
        is_right_to_left: bool,
    ) -> None:
        """`figures` tells whether each is complete. One that lacked words may lack values too."""
        self._names = {**names, "_is_right_to_left": is_right_to_left}
        self._origins = {figure: {figure} for figure in figures}
        self._incomplete = {figure for figure, is_complete in figures.items() if not is_complete}
        self._warn = warn

    def fill(self, text: str, first_line: int) -> Filled:
        """Errors count lines from the start of the text."""
        if "{{" not in text and "{%" not in text:
            return Filled(text, set())
        block = _compile(text)
        self._check_names(block)
        may_lack_values = bool(self._figures_behind(block.needed) & self._incomplete)
        rests_on = self._figures_behind(block.shown)
        self._origins |= {
            name: self._figures_behind(sources) for name, sources in block.assigned.items()
        }

        jinja = _environment()
        template = jinja2.Template.from_code(jinja, block.code, jinja.globals)
        try:
            module = template.make_module({**self._names, "_holds": self._checker(first_line)})
        except Exception as error:
            if not (may_lack_values or isinstance(error, _NoValue)):
                message = f"This value cannot be computed: {error}."
                raise InputError(message, line=_failing_line(error, template)) from error
            self._leave_out(block, first_line)
            return Filled("", set())
        self._names |= {
            name: value for name, value in vars(module).items() if name in block.assigned
        }
        return Filled(str(module).strip(), rests_on)

    def value_of(self, expression: str, line: int) -> tuple[object, set[str]]:
        """With the figures that it came from. It is None if they lack words that it needs."""
        kept: list[object] = []

        def keep(value: object) -> object:
            kept.append(value)
            return value

        self._names["_keep"] = keep
        try:
            # Writing it out finds a value that is absent, as it does in the prose.
            filled = self.fill(f"{{{{ _keep({expression}) }}}}", line)
        except InputError as error:
            raise InputError(error.message, line=line) from error
        return kept[0] if filled.text else None, filled.rests_on

    def _figures_behind(self, names: Collection[str]) -> set[str]:
        return {figure for name in names for figure in self._origins.get(name, ())}

    def _check_names(self, block: _Compiled) -> None:
        known = {*self._names, *self._origins, *_environment().globals, *_SUPPLIED}
        if unknown := sorted(
            (line, name) for name, line in block.needed.items() if name not in known
        ):
            line, name = unknown[0]
            offered = [name for name in self._names if not name.startswith("_")]
            raise InputError(f"Nothing is named “{name}”. {nearest(name, offered)}", line=line)

    def _checker(self, first_line: int) -> Callable[[object, int], bool]:
        def holds(condition: object, line: int) -> bool:
            if not condition:
                message = "a claim is false on these vectors, so it has its neutral wording"
                self._warn(message, first_line + line - 1)
            return bool(condition)

        return holds

    def _leave_out(self, block: _Compiled, line: int) -> None:
        self._warn("this paragraph is left out, as these vectors lack words that it needs", line)
        # What it would have set must not keep an earlier value, or count as the author's mistake.
        for name in block.assigned:
            self._names.pop(name, None)
            self._incomplete |= self._origins[name]


class _NoValue(Exception):
    """A figure has none of a value that it usually has, such as the correlation of one point."""


@cache
def _environment() -> jinja2.Environment:
    # The sandbox refuses a range so long that it would hang the build.
    jinja = SandboxedEnvironment(
        undefined=jinja2.StrictUndefined,
        extensions=[_Claims],
        finalize=_as_markdown,
        comment_start_string="<!--#",
        comment_end_string="-->",
    )
    jinja.filters |= {"decimals": _decimals, "percent": _percent}
    return jinja


def _compile(text: str) -> _Compiled:
    def keep_verbatim(found: re.Match[str]) -> str:
        return f"{{% raw %}}{found[1]}{{% endraw %}}" if found[1] else found[0]

    def make() -> object:
        try:
            tree = _environment().parse(_VERBATIM.sub(keep_verbatim, text))
            trace = Trace(tree)
            return _environment().compile(tree), trace.shown, trace.assigned, trace.needed
        except jinja2.TemplateSyntaxError as error:
            raise InputError(f"{error.message}", line=error.lineno) from error
        except Exception as error:
            # Jinja already works out constants here, and these can fail in any way.
            raise InputError(f"This value cannot be computed: {error}.", line=1) from error

    return _Compiled(*cached_code(digest(text, builder_digest()), make))


def _failing_line(error: Exception, template: jinja2.Template) -> int:
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if frame.f_globals.get("__jinja_template__") is template:
            return int(template.get_corresponding_lineno(line))
    return 1


@jinja2.pass_context
def _as_markdown(context: Context, value: object) -> str:
    if value is None:
        raise _NoValue
    if isinstance(value, bool):
        text = worded("paint.table.yes" if value else "paint.table.no")
    elif isinstance(value, float):
        text = _decimals(value)
    elif isinstance(value, int):
        text = grouped(value)
    else:
        # A word from the vectors must not be read as markup.
        text = re.sub(r"[\\`*_\[\]<>&$^{}]", lambda mark: f"&#{ord(mark[0])};", str(value))
    if context["_is_right_to_left"]:
        # Unless it is isolated, a minus sign would move to the far end of its number.
        return _SIGNED_NUMBER.sub(
            "\N{LEFT-TO-RIGHT ISOLATE}\\g<0>\N{POP DIRECTIONAL ISOLATE}", text
        )
    return text


def _decimals(value: float | None, digits: int = 2) -> str:
    if value is None:
        raise _NoValue
    return decimal(float(value), digits)


def _percent(share: float | None, digits: int = 0) -> str:
    return _decimals(None if share is None else 100 * share, digits) + "%"
