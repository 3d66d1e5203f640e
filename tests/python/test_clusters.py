import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import podsim
import pytest
from distributed import Client, LocalCluster, WorkerPlugin

CAMPAIGN = """
slices = ["4x4x4", "4x4x8_twisted"]
trials = 50
[workload]
traffic = "all-to-all"
routing = "spread"
[[faults]]
kind = "link"
count = [1, 3]
"""


class DiesOnce(WorkerPlugin):
    """The first worker to start a third task is killed, as by the kernel."""

    def __init__(self, marker):
        self.marker = str(marker)
        self.started = 0

    def transition(self, key, start, finish, **_):
        self.started += finish == "executing"
        if self.started == 3 and not Path(self.marker).exists():
            Path(self.marker).touch()
            os.kill(os.getpid(), signal.SIGKILL)


def test_a_cluster_that_loses_a_worker_gives_the_local_result(tmp_path):
    path = tmp_path / "links.toml"
    path.write_text(CAMPAIGN)
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster,
        Client(cluster) as client,
    ):
        client.register_plugin(DiesOnce(tmp_path / "killed"))
        result = podsim.campaign(path, executor=client.get_executor(), parts=16)
    assert (tmp_path / "killed").exists()
    assert result == podsim.campaign(path)


def test_kept_parts_are_not_run_again_and_another_campaigns_are_refused(tmp_path):
    class Counting(ThreadPoolExecutor):
        tasks = 0

        def submit(self, *arguments):
            self.tasks += 1
            return super().submit(*arguments)

    with Counting(2) as pool:
        options = {"executor": pool, "parts": 4, "journal": tmp_path / "run"}
        first = podsim.campaign(CAMPAIGN, **options)
        (tmp_path / "run.2-of-4").unlink()
        assert podsim.campaign(CAMPAIGN, **options) == first == podsim.campaign(CAMPAIGN)
        with pytest.raises(podsim.InputError, match="another campaign"):
            podsim.campaign(CAMPAIGN, seed=2, **options)
        assert pool.tasks == 5
