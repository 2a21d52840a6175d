"""List a checkout's public names and their arguments, for the test that they keep working.

python -m tools.public_names CHECKOUT > tests/fixtures/VERSION.names.txt
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

PACKAGES = ("game", "rooms", "voice", "mandli_site")


def public_names(root: Path) -> Iterator[str]:
    for path in sorted(each for package in PACKAGES for each in root.glob(f"{package}/**/*.py")):
        module = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        if ".migrations" not in module:
            yield module
            yield from _defined(ast.parse(path.read_text()).body, f"{module}:")


def _defined(body: list[ast.stmt], prefix: str) -> Iterator[str]:
    for node in body:
        match node:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) if _is_public(name):
                arguments = (each.arg for each in (*node.args.args, *node.args.kwonlyargs))
                yield " ".join(
                    [prefix + name, *(it for it in arguments if it not in ("self", "cls"))]
                )
            case ast.ClassDef(name) if _is_public(name):
                yield prefix + name
                methods: list[ast.stmt] = [
                    it for it in node.body if isinstance(it, ast.FunctionDef)
                ]
                yield from _defined(methods, f"{prefix}{name}.")
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)) if _is_public(name):
                # Loggers and type variables are nobody's interface.
                if not any(
                    word in ast.unparse(node) for word in ("Logger", "TypeVar", "ParamSpec")
                ):
                    yield prefix + name


def _is_public(name: str) -> bool:
    return name == "__init__" or not name.startswith("_")


if __name__ == "__main__":
    print(*public_names(Path(sys.argv[1])), sep="\n")
