"""Slices to and from NetworkX, through GraphML."""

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
    """Nodes 0 to n - 1 keep their ids, and any others are numbered in order."""
    import networkx

    if set(graph) != set(range(len(graph))):
        graph = networkx.convert_node_labels_to_integers(graph)
    plain = graph.__class__()
    plain.graph.update({key: graph.graph[key] for key in ("shape", "dead") if key in graph.graph})
    plain.add_nodes_from(range(len(graph)))
    plain.add_edges_from(
        (int(a), int(b), {key: link[key] for key in _LINK_KEYS if key in link}) for a, b, link in graph.edges(data=True)
    )
    return "\n".join(networkx.generate_graphml(plain))
