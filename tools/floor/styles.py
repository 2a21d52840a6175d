"""The features that a stylesheet cannot do without.

A use is guarded inside `@supports`, or by an earlier declaration of the same property in its rule.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, Final

import tinycss2

from tools.floor.data import Use, lacking

_UNITS: Final = {
    "cq(w|h|i|b|min|max)": "container_query_length_units",
    "dv(w|h|i|b|min|max)": "viewport_percentage_units_dynamic",
    "lv(w|h|i|b|min|max)": "viewport_percentage_units_large",
    "sv(w|h|i|b|min|max)": "viewport_percentage_units_small",
}
_FUNCTION_KINDS: Final = ("", "color.", "gradient.", "image.", "easing-function.", "basic-shape.")


def uses_in(name: str, css: str) -> Iterator[Use]:
    return _in_block(name, tinycss2.parse_stylesheet(css))


def _in_block(place: str, nodes: list[Any], is_nested: bool = False) -> Iterator[Use]:
    declared = {node.lower_name for node in nodes if node.type == "declaration"}
    working: set[str] = set()
    for node in nodes:
        if node.type == "declaration":
            features = [each for each in _declared(node, declared) if lacking(each)]
            if node.lower_name not in working or _is_computed_late(node):
                yield from (Use(place, each) for each in features)
            if not features:
                working.add(node.lower_name)
        elif node.type == "qualified-rule":
            inner = f"{place} {tinycss2.serialize(node.prelude).strip()}"
            features = [*_selectors(node.prelude), *["css.selectors.nesting"] * is_nested]
            yield from (Use(inner, each) for each in features)
            yield from _in_block(inner, tinycss2.parse_blocks_contents(node.content), True)
        elif node.type == "at-rule" and node.lower_at_keyword != "supports":
            yield from (Use(place, each) for each in _at_rule(node))
            inside = tinycss2.parse_blocks_contents(node.content or [])
            yield from _in_block(place, inside, is_nested)


def _is_computed_late(declaration: Any) -> bool:
    """With a variable, a browser finds the fault after it has dropped the fallback."""
    return declaration.name.startswith("--") or "var(" in tinycss2.serialize(declaration.value)


def _declared(declaration: Any, siblings: set[str]) -> Iterator[str]:
    name = declaration.lower_name
    feature = f"css.properties.{name}"
    if f"-webkit-{name}" in siblings and not lacking(feature, "-webkit-"):
        return
    yield feature
    for token in _flattened(declaration.value):
        if token.type == "ident":
            yield f"{feature}.{token.lower_value}"
        elif token.type == "function":
            yield from (f"css.types.{kind}{token.lower_name}" for kind in _FUNCTION_KINDS)
        elif token.type == "dimension":
            unit = token.lower_unit
            family = next((it for each, it in _UNITS.items() if re.fullmatch(each, unit)), unit)
            yield f"css.types.length.{family}"
        elif token == "/" and name == "content":
            yield f"{feature}.alt_text"


def _selectors(prelude: list[Any]) -> Iterator[str]:
    for before, token in pairwise(_flattened(prelude)):
        if before == ":" and token.type in ("ident", "function"):
            name = token.lower_value if token.type == "ident" else token.lower_name
            yield f"css.selectors.{name}"


def _at_rule(rule: Any) -> Iterator[str]:
    feature = f"css.at-rules.{rule.lower_at_keyword}"
    yield feature
    for token in _flattened(rule.prelude):
        if token.type == "ident":
            yield f"{feature}.{token.lower_value}"
        elif token in ("<", ">", "="):
            yield f"{feature}.range_syntax"


def _flattened(tokens: Iterable[Any]) -> Iterator[Any]:
    for token in tokens:
        yield token
        yield from _flattened(getattr(token, "arguments", None) or getattr(token, "content", []))
