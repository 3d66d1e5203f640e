import _thread
import pickle
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import podsim
import pytest


def clockwise(system, src, dst):
    return [(src + hop) % system.chips for hop in range((dst - src) % system.chips + 1)]


def test_each_method_gives_the_functions_result():
    options = {"faults": ["link:0-1"], "set": {"link.rate": "45GB/s"}}
    system = podsim.System("4x4x4", **options)
    assert system.traffic("tornado") == podsim.traffic("tornado", topology="4x4x4", **options)
    assert system.topology() == podsim.topology("4x4x4", **options)
    assert system.collective("permute", routing="spread") == podsim.collective(
        "permute", topology="4x4x4", routing="spread", **options
    )
    assert system.run("barrier") == podsim.run("barrier", topology="4x4x4", **options)
    assert system.step("dlrm") == podsim.step("dlrm", topology="4x4x4", **options)
    assert system.compare("4x4x8")["slices"][0]["links"] == 191
    assert system.healthy().topology()["links"] == 192
    assert pickle.loads(pickle.dumps(system)).topology() == system.topology()
    faster = system.traffic("tornado", sweep={"link.rate": ["90GB/s"]})["sweep"][0]["result"]
    assert faster["bandwidth_time_s"] == pytest.approx(system.traffic("tornado")["bandwidth_time_s"] / 2)


def test_link_loads_are_the_demand_along_the_routes():
    system = podsim.System("2x2x4", faults=["link:0-1"])
    demand = np.random.default_rng(1).integers(0, 1000, (16, 16))
    expected = np.zeros((16, 16))
    for src, dst in np.ndindex(16, 16):
        path = system.route(src, dst)
        expected[path[:-1], path[1:]] += demand[src, dst]
    for loads in (system.link_loads(demand), system.traffic(demand).link_loads()):
        assert list(loads["bytes"]) == list(expected[loads["src"], loads["dst"]])
        assert loads["bytes"].sum() == expected.sum()
    for bad in (np.ones((4, 4)), np.ones(16), -demand, demand * np.nan, "text"):
        with pytest.raises(podsim.InputError):
            system.link_loads(bad)


def test_an_array_fills_a_buffer():
    values = np.arange(1024).reshape(8, 128)
    result = podsim.run(".buffer x hbm s32[1024]\nexit\n", fill={"x": values}, dump="x")
    assert result["buffers"]["x"] == list(values.flat)


def test_a_routing_is_known_everywhere_and_a_system_keeps_its_routes():
    asked = []
    podsim.register_routing("clockwise", lambda *arguments: asked.append(1) or clockwise(*arguments))
    ring = podsim.System("8_torus", routing="clockwise", any_shape=True)
    assert ring.traffic("all-to-all")["max_link_load"] == sum(range(8))
    assert ring.run("all-to-all", bytes=4096, check="values")["values_wrong"] == 0
    assert len(asked) == 8 * 7
    podsim.traffic("tornado", topology="8_torus", any_shape=True, routing="clockwise", sweep="message-bytes=1MiB..8MiB")
    assert len(asked) == 2 * 8 * 7
    assert "clockwise" in str(podsim.list("routings"))


def test_a_routing_is_asked_again_for_each_trial():
    podsim.register_routing("usual", lambda system, src, dst: system.route(src, dst))
    text = "slices = ['2x2x2']\ntrials = 4\n[[faults]]\nkind = 'link'\ncount = 1\n[workload]\ntraffic = 'uniform'\n"
    usual, own = podsim.campaign(text + "routing = ['static', 'usual']")["points"]
    assert own["slowdown"] == pytest.approx(usual["slowdown"])


def test_an_algorithm_is_checked_and_runs_on_the_cores():
    def butterfly(system, chips):
        for step in range(len(chips).bit_length() - 1):
            yield from ((step, chip, chips[rank ^ 1 << step], 0, "reduce") for rank, chip in enumerate(chips))

    podsim.register_algorithm("butterfly", "all-reduce", butterfly)
    assert podsim.collective("all-reduce", topology="2x2x2", algorithm="butterfly")["rows"][0]["steps"] == 3
    result = podsim.run("all-reduce", topology="2x2x2", algorithm="butterfly", bytes=8192, check="values")
    assert result["values_checked"] > result["values_wrong"] == 0
    podsim.register_algorithm("butterfly", "all-reduce", lambda *arguments: list(butterfly(*arguments))[1:])
    with pytest.raises(podsim.InputError, match="butterfly"):
        podsim.collective("all-reduce", topology="2x2x2", algorithm="butterfly")


def test_an_exception_in_a_callback_arrives_as_itself():
    error = KeyError("mine")

    def fail(*_):
        raise error

    podsim.register_routing("failing", fail)
    podsim.register_algorithm("failing", "permute", fail)
    for call in (
        lambda: podsim.System("2x2x1", routing="failing"),
        lambda: podsim.traffic("uniform", routing="failing", sweep="topology=2x2x1,2x2x2"),
        lambda: podsim.collective("permute", topology="2x2x1", algorithm="failing"),
    ):
        with pytest.raises(KeyError) as raised:
            call()
        assert raised.value is error


@pytest.mark.parametrize("path", [None, [], [0.5], "01", [0, 10**30], [0, -1], [0, 3]])
def test_a_bad_path_is_refused(path):
    podsim.register_routing("bad", lambda *_: path)
    with pytest.raises(podsim.InputError, match="routing bad"):
        podsim.System("2x2x1", routing="bad")


def test_a_sweep_on_an_executor_equals_the_local_one():
    options = {"sweep": {"topology": ["2x2x2", "2x2x4"], "fault": [None, "link:0,0,0:+x"]}, "repeat": 3}
    local = podsim.traffic("random-permutation", **options)
    with ThreadPoolExecutor(2) as pool:
        assert podsim.traffic("random-permutation", executor=pool, parts=5, **options) == local
    assert list(local.table().columns[:3]) == ["topology", "fault", "seed"]
    assert len(local.table()) == 12


@pytest.mark.parametrize(
    "call",
    [
        lambda: podsim.run("again:\njump again\n", max_cycles="1e13"),
        lambda: podsim.traffic("random-permutation", topology="16x16x16", routing="optimal"),
        lambda: podsim.traffic("random-permutation", topology="8x8x8", routing="optimal", repeat=1000),
        lambda: podsim.campaign("failing-links", trials=10**6),
    ],
)
def test_ctrl_c_stops_all_work(call):
    # The timer fires only if the call has released the GIL.
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        call()
    time.sleep(0.1)
    before = time.process_time()
    time.sleep(0.2)
    assert time.process_time() - before < 0.05


def test_a_system_is_the_same_on_an_executor_and_under_other_parameters():
    system = podsim.System("4x4x4", faults=["link:0-1"], routing="spread", set={"hbm.size": "1GiB"})
    local = system.compare("4x4x8", sweep={"link.rate": ["45GB/s"]})
    slices = local["sweep"][0]["result"]["slices"]
    assert [(own["links"], own["routing"]) for own in slices] == [(191, "spread"), (384, "static")]
    with ThreadPoolExecutor(1) as executor:
        assert system.compare("4x4x8", sweep={"link.rate": ["45GB/s"]}, executor=executor) == local
    with pytest.raises(podsim.InputError, match="takes no faults"):
        system.uptime()
    with pytest.raises(podsim.InputError, match="needs a simulation"):
        podsim.System("2x2x1", faults=["link:0-1@5us"]).link_loads(np.ones((4, 4)))


def test_a_routing_is_asked_again_for_each_machine_and_a_journal_notices_a_new_one(tmp_path):
    def by_rate(system, src, dst):
        return clockwise(system, src, dst) if system.link_bytes_per_s > 50e9 else system.route(src, dst)

    podsim.register_routing("by-rate", by_rate)
    options = {"topology": "8_torus", "any_shape": True, "routing": "by-rate", "journal": tmp_path / "runs"}
    sweep = {"link.rate": ["40GB/s", "80GB/s"]}
    runs = podsim.traffic("all-to-all", sweep=sweep, **options)["sweep"]
    assert [run["result"]["max_link_load"] for run in runs] == [8, 28]
    podsim.register_routing("by-rate", clockwise)
    with pytest.raises(podsim.InputError, match="the routing by-rate has changed"):
        podsim.traffic("all-to-all", sweep=sweep, **options)


def test_a_swept_point_may_have_several_faults():
    runs = podsim.topology("4x4x4", sweep={"faults": [[], "link:0-1", ["link:0-1", "link:1-2"]]})["sweep"]
    assert [run["result"]["links"] for run in runs] == [192, 191, 190]


def test_ctrl_c_stops_the_parts_on_a_thread_executor():
    calls = []

    def interrupting(system, src, dst):
        calls.append(src)
        if len(calls) == 64 * 63 + 1:  # the first call of the part's own check
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        if len(calls) > 64 * 63:
            time.sleep(0.005)
        return system.route(src, dst)

    podsim.register_routing("interrupting", interrupting)
    with ThreadPoolExecutor(1) as executor, pytest.raises(KeyboardInterrupt):
        podsim.traffic("tornado", topology="4x4x4", routing="interrupting", repeat=2, executor=executor, parts=1)
    assert len(calls) < 2 * 64 * 63
