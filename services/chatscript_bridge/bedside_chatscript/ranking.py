"""How specific a pattern is. It depends on the case alone, never on the question, so rules have one fixed order."""

from math import log2

from bedside_chatscript.concepts import Concepts
from bedside_chatscript.pattern import Edge, Group, Node, Term


def specificity(node: Node, concepts: Concepts) -> float:
    if isinstance(node, Term):
        members = concepts.get(node.key.removeprefix("'"))
        return node.key.count(" ") + 1.0 if members is None else 1 / (1 + 0.1 * log2(len(members) + 1))
    if isinstance(node, Edge):
        return 0.5
    if not isinstance(node, Group) or node.bracket == "{":
        return 0.0
    inner = [specificity(item, concepts) for item in node.items]
    return min(inner) / (1 + 0.1 * log2(len(inner))) if node.bracket == "[" else sum(inner)
