import json
import pickle
import runpy
import subprocess
import sys
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import podsim
import pytest

ROOT = Path(__file__).parents[2]


def command_line(*words):
    return subprocess.run([sys.executable, "-m", "podsim", *words], capture_output=True, text=True, check=False)


def test_a_call_gives_what_the_command_line_prints():
    result = podsim.traffic(
        "all-to-all",
        topology="4x4x8",
        routing="spread",
        faults=["link:0,0,3:+z"],
        set={"link.rate": "45GB/s"},
        message_bytes=2.0**20,
    )
    words = "traffic all-to-all --topology 4x4x8 --routing spread --fault link:0,0,3:+z --set link.rate=45GB/s"
    assert result == json.loads(command_line(*words.split(), "--json").stdout)
    assert str(result) == command_line(*words.split()).stdout
    assert result["max_link_load"] == pytest.approx(146.6874)
    assert pickle.loads(pickle.dumps(result)) == result


def test_python_values_are_spelt_as_options():
    rows = podsim.collective(
        "all-gather", topology="4x4x8", mesh={"data": 32, "model": 4}, axis="model", bytes=np.array([1024, 4096])
    )["rows"]
    assert list(pd.DataFrame(rows)["bytes"]) == [1024, 4096]
    assert podsim.run("matmul", m=128, n=128, k=128, check="values")["values_checked"] == 128 * 128
    assert (
        podsim.step("maxtext-22b", topology="2x2x1", layers=1, batch=4, gated=True)["inputs"]["arguments"]["gated"]
        == "true"
    )
    assert list(podsim.compare(["2x2x1", "2x2x2"], any_shape=False).table()["chips"]) == [4, 8]


def test_a_program_is_a_path_or_its_text():
    path = ROOT / "examples/sharding/mlp.mlir"
    assert podsim.step(path.read_text(), topology="2x2x2")["time_s"] == podsim.step(path)["time_s"]
    halted = podsim.run("smov s0, 1\nscheckeq s0, 2\n")
    assert (halted["outcome"], halted["halt"]["program"], halted["halt"]["line"]) == ("halted", "program.s", 2)
    with pytest.raises(podsim.InputError, match=r"^program\.s:2"):
        podsim.run("exit\nsmvo s0, 1\n")


def test_link_loads_add_up_to_the_hops():
    loads = podsim.traffic("all-to-all", topology="4x4x8", message_bytes=1).link_loads()
    assert loads.shape == (768,)
    assert loads["bytes"].sum() == 128 * 128 * (1 + 1 + 2)


def test_slices_go_to_networkx_and_back():
    graph = podsim.to_networkx("4x4x8_twisted")
    assert graph.has_edge(3, 64)
    back = podsim.topology(graph, fault="ocs:z:0,0")
    assert back["mean_hops"] == podsim.topology("4x4x8_twisted", fault="ocs:z:0,0")["mean_hops"]
    cube = nx.hypercube_graph(4)
    assert podsim.compare(cube, nx.cycle_graph(16))["slices"][0]["mean_hops"] == pytest.approx(
        nx.average_shortest_path_length(cube)
    )


def test_a_notebook_gets_the_page_as_text_in_a_frame():
    shown = podsim.compare("2x2x1", "2x2x2")._repr_html_()
    assert shown.count("<") == 2
    assert "load_back" in shown


def test_bad_input_has_the_command_lines_message():
    with pytest.raises(ValueError, match="did you mean --routing") as raised:
        podsim.traffic("tornado", topology="4x4x8", routng="spread")
    assert (
        command_line("traffic", "tornado", "--topology", "4x4x8", "--routng", "spread").stderr
        == f"podsim: error: {raised.value}\n"
    )


@pytest.mark.parametrize(
    "value",
    [
        "",
        "\0",
        "\ud800",
        "--help",
        "-h",
        b"\xff",
        -1,
        1e400,
        float("nan"),
        10**30,
        object(),
        [[]],
        {1: 2},
        "a\n\0",
        nx.Graph(),
        "x" * 10**6,
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_nothing_that_a_caller_passes_ends_the_interpreter(value):
    for call in (
        podsim.topology,
        podsim.shard,
        podsim.campaign,
        podsim.mesh,
        lambda odd: podsim.run("copy", bytes=odd),
        lambda odd: podsim.topology("2x2x1", faults=odd),
    ):
        with pytest.raises(podsim.InputError):
            call(value)


def test_a_page_never_shows_another_run(tmp_path):
    program = tmp_path / "m.s"
    program.write_text("delay 100\n")
    result = podsim.run(program)
    program.write_text("delay 5000\n")
    with pytest.raises(podsim.InputError, match="has changed"):
        result.page()
    assert "101 cycles" in result._repr_html_()


def test_a_removed_node_is_a_dead_chip():
    graph = podsim.to_networkx("4x4x4")
    graph.remove_node(5)
    own, faulty = podsim.topology(graph), podsim.topology("4x4x4", fault="chip:5")
    assert (own["dead_chips"], own["links"], own["mean_hops"]) == ([5], 186, faulty["mean_hops"])


def test_tables_go_in_and_may_come_out_empty():
    import pandas

    rows = pandas.DataFrame({"src": [0], "dst": [1], "bytes": [4096]})
    assert podsim.traffic(pattern=rows, topology="2x2x1")["max_link_bytes"] == 4096
    assert podsim.triage("nothing\n").table().empty


def test_the_stubs_follow_the_options():
    for name, text in runpy.run_path(str(ROOT / "scripts/write_stubs.py"))["stubs"]().items():
        assert Path(podsim.__file__).with_name(name).read_text() == text


def test_the_example_draws_its_figure(tmp_path):
    subprocess.run([sys.executable, ROOT / "examples/python/twist_figure.py", tmp_path / "twist.svg"], check=True)
    assert "4x4x8_twisted" in (tmp_path / "twist.svg").read_text()


def test_the_examples_of_the_docs_run():
    blocks = (ROOT / "docs/python.md").read_text().split("```python\n")[1:]
    runnable = [
        block.split("```")[0]
        for block in blocks
        if "import jax" not in block.split("```")[0] and "Client(" not in block.split("```")[0]
    ]
    assert runnable
    exec("\n".join(runnable), {})
