"""Tells from Python's own syntax tree whether a file defines the function."""

from __future__ import annotations

import ast
from collections.abc import Iterator

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)
STREAMS = {"stdin", "fileinput"}
READERS = {"input", "open", "read"}


def top_level(tree: ast.AST) -> Iterator[ast.AST]:
    """Every node that runs as the module loads, under `if` and `try` too."""
    nodes = [tree]
    while nodes:
        node = nodes.pop()
        yield node
        if not isinstance(node, SCOPES):
            nodes += ast.iter_child_nodes(node)


def definition(node: ast.AST, name: str) -> ast.arguments | None:
    if isinstance(node, ast.FunctionDef) and node.name == name:
        return node.args
    if isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
        return node.value.args if any(binds(target, name) for target in node.targets) else None
    return None


def binds(node: ast.AST, name: str) -> bool:
    if isinstance(node, ast.alias):
        return (node.asname or node.name) == name
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id == name


def name_of(node: ast.AST) -> str | None:
    return getattr(node, "id", getattr(node, "attr", None))


def reads_input(node: ast.AST) -> bool:
    return name_of(node) in STREAMS or isinstance(node, ast.Call) and name_of(node.func) in READERS


def defines(text: str, name: str, parameters: int) -> bool:
    try:
        tree = ast.parse(text)
    except (SyntaxError, RecursionError):
        return name in text  # running it will name the mistake
    nodes = list(top_level(tree))
    for arguments in filter(None, (definition(node, name) for node in nodes)):
        if arguments.posonlyargs or arguments.args or arguments.vararg or not parameters:
            return True
    # Any other value may be a function, or a whole program's variable.
    for node in nodes:
        if isinstance(node, ast.Assign) and any(binds(target, name) for target in node.targets):
            others = (definition(other, getattr(node.value, "id", "")) for other in nodes)
            if any(others):
                return True
    return any(binds(node, name) for node in nodes) and not any(map(reads_input, ast.walk(tree)))
