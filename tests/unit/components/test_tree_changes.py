"""A change always turns the tree before into the tree after."""

from hypothesis import given, strategies as st

from custom_components.justai_display.components.tree_changes import change_between


@st.composite
def trees(draw, prefix="", depth=3):
    nodes = []
    for index in range(3):
        if draw(st.integers(0, 5)):
            node = {"key": f"{prefix}{index}", "value": draw(st.integers(0, 3)) // 3}
            if depth and index != 1 and draw(st.integers(0, 9)):
                node["children"] = draw(trees(f"{node['key']}.", depth - 1))
            nodes.append(node)
    return nodes


def patched(nodes, replacements):
    by_key = {node["key"]: node for node in replacements}

    def visit(node):
        if node["key"] in by_key or "children" not in node:
            return by_key.get(node["key"], node)
        return node | {"children": list(map(visit, node["children"]))}

    return list(map(visit, nodes))


@given(trees(), trees())
def test_any_change(before, now):
    change = change_between(before, now) or {"nodes": []}

    assert patched(change.get("document", before), change["nodes"]) == now
    assert change_between(now, now) is None
