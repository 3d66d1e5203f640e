"""Slices to and from NetworkX, through GraphML."""

import math
import re
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import networkx

_LINK_KEYS = ("bytes_per_s", "src", "src_port", "dst_port")


def to_networkx(topology: Any, **options: Any) -> "networkx.Graph[int]":
    """A slice's live links, as a graph whose nodes are chip ids. It takes the options of ``podsim.topology``.

    It is a MultiGraph if two chips share several links. Wherever a slice is asked for, a graph will do.
    """
    import networkx

    import podsim

    graph: networkx.Graph[int] = networkx.parse_graphml(
        podsim.topology(topology, emit="graphml", **options), node_type=lambda name: int(name[1:])
    )
    for _, _, link in graph.edges(data=True):
        link.pop("id", None)
    return graph


def graphml_of(graph: Any) -> str:
    """Nodes 0 to n - 1 keep their ids, and any others are numbered in order. With a shape, missing ones are dead."""
    import networkx

    plain = graph.__class__()
    plain.graph.update({key: graph.graph[key] for key in ("shape", "dead") if key in graph.graph})
    chips = set(range(len(graph)))
    if shape := re.fullmatch(r"(\d{1,4})x(\d{1,3})x(\d{1,3})", str(graph.graph.get("shape"))):
        whole = range(math.prod(map(int, shape.groups())))
        if len(whole) <= 2 * len(graph) and all(node in whole for node in graph):
            chips = set(whole)
    if not chips.issuperset(graph):
        graph = networkx.convert_node_labels_to_integers(graph)
    elif missing := sorted(chips.difference(graph)):
        plain.graph["dead"] = " ".join(map(str, [plain.graph.get("dead", ""), *missing])).strip()
    plain.add_nodes_from(sorted(chips))
    plain.add_edges_from(
        (int(a), int(b), {key: link[key] for key in _LINK_KEYS if link.get(key) is not None})
        for a, b, link in graph.edges(data=True)
    )
    return "\n".join(networkx.generate_graphml(plain))
