"""Turns source into tokens with tree-sitter, which also tells where statements start and end."""

import functools
import importlib
import re

from tree_sitter import Language, Node, Parser

from roundtable.grading.similarity.tokens import Codes, Role

_SKIP, _STRING, _CALL, _QUALIFIED, _BRACKETS = range(5)
_BLOCK, _FUNCTION, _STATEMENT, _DECLARATION, _OTHER = range(5, 10)
# The grammars name their nodes much alike. The first pattern that fits a name decides.
_ACTIONS = (
    (r".*comment|import.*|future_import.*|package_.*|using_(declaration|directive)", _SKIP),
    (r"use_declaration|preproc_(include|arg|call)|access_specifier|line_continuation", _SKIP),
    (r"(marker_)?annotation|attribute_item|shebang|hash_bang_line", _SKIP),
    (r"(.*_)?(string|char|character|rune)_literal|(template_|concatenated_)?string", _STRING),
    (r"interpolated_string_expression", _STRING),
    (r"call|call_expression|method_invocation|invocation_expression", _CALL),
    (r"qualified_identifier", _QUALIFIED),
    (r"parenthesized_expression|condition_clause", _BRACKETS),
    (r"(.*_)?block|compound_statement|(class|constructor|interface)_body", _BLOCK),
    (r"(field_)?declaration_list|statement_list", _BLOCK),
    (r"translation_unit|program|module|source_file|compilation_unit", _BLOCK),
    (r"(function|method|constructor)_(definition|declaration|item)", _FUNCTION),
    (r"((local_variable|field|lexical|let|var|short_var|property)_)?declaration", _DECLARATION),
    (r"local_declaration_statement", _DECLARATION),
    (r".*_statement", _STATEMENT),
)
_TYPES = ("type_identifier", "namespace_identifier")
_INTERPOLATIONS = ("interpolation", "template_substitution")


def _without_std(node: Node) -> Node:
    """As it is written after `using namespace std`."""
    parts = node.children if node.type == "qualified_identifier" else []
    return parts[2] if len(parts) == 3 and parts[0].text == b"std" else node


class _Grammar:
    def __init__(self, name: str) -> None:
        language = Language(importlib.import_module(f"tree_sitter_{name}").language())
        self.parser = Parser(language)
        self.callees = Codes(Role.CALLEE)
        self.words, self.names, types = Codes(Role.WORD), Codes(Role.NAME), Codes(Role.TYPE)
        self.actions: dict[int, int] = {}
        self.leaves: dict[int, Codes] = {}
        for kind in range(language.node_kind_count):
            called = language.node_kind_for_id(kind) or ""
            if not language.node_kind_is_named(kind):
                self.leaves[kind] = self.words
            elif called in _TYPES:
                self.leaves[kind] = types
            elif re.fullmatch(r"(?!scoped_|qualified_).*identifier(_pattern)?", called):
                self.leaves[kind] = self.names
            else:
                fitting = (action for pattern, action in _ACTIONS if re.fullmatch(pattern, called))
                self.actions[kind] = next(fitting, _OTHER)

    def parts(self, node: Node, action: int) -> list[Node | int]:
        """What stands for the node: its children, and marks of the structure."""
        children = node.children
        if action == _BLOCK:
            marked = (part for child in children for part in (child, Role.STATEMENT))
            return [Role.OPEN, *marked, Role.CLOSE]
        if action == _STRING:  # without its text, which is as easy to change as a comment
            return [Role.STRING, *(child for child in children if child.type in _INTERPOLATIONS)]
        if action == _CALL:
            callee = _without_std(children[0])
            if len(children) == 2 and self.leaves.get(callee.kind_id) is self.names:
                return [self.callees[callee.text or b""], children[1]]
            return [*children]
        if action == _QUALIFIED:
            plain = _without_std(node)
            return [*children] if plain is node else [plain]
        if action == _BRACKETS:
            return [*children[1:-1]]
        if action == _FUNCTION:
            return [Role.FUNCTION, *children, Role.FUNCTION]
        first = Role.DECLARATION if action == _DECLARATION else Role.STATEMENT
        return [first, *children, Role.STATEMENT]


_grammar = functools.cache(_Grammar)


def tokens_of(text: bytes, grammar_name: str, start: int) -> list[int]:
    """The code and the offset of each token, in turn. Offsets count from `start`."""
    grammar = _grammar(grammar_name)
    leaves, actions = grammar.leaves, grammar.actions
    found: list[int] = []
    offset = 0
    # No recursion, since a long sum nests as deep as it is long.
    pending: list[Node | int] = [grammar.parser.parse(text).root_node]
    while pending:
        node = pending.pop()
        if isinstance(node, int):
            found += node, start + offset
            continue
        kind = node.kind_id
        if (codes := leaves.get(kind)) is None:
            action = actions.get(kind, _OTHER)
            if action != _OTHER:
                if action != _SKIP:
                    offset = node.start_byte
                    pending += reversed(grammar.parts(node, action))
                continue
            if children := node.children:
                pending += reversed(children)
                continue
            codes = grammar.words
        offset, end = node.byte_range
        if code := codes[text[offset:end]]:
            found += code, start + offset
    return found
