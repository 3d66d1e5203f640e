"""A figure for a paper: twisted against plain, by message size and as links fail. Usage: twist_figure.py [FILE]"""

import sys

import matplotlib.pyplot as plt
import podsim

CAMPAIGN = """
slices = ["4x4x8", "4x4x8_twisted"]
trials = 300
[workload]
traffic = "all-to-all"
routing = "spread"
message_bytes = "8MiB"
[[faults]]
kind = "link"
count = [0, 1, 2, 4, 8, 16]
"""
BYTES_OF_A_CHIP = 127 * 8 * 2**20

figure, (by_size, by_faults) = plt.subplots(1, 2, figsize=(7, 2.8), sharey=True, layout="constrained")
points = podsim.campaign(CAMPAIGN).table()
for name, style in {"4x4x8": "o-", "4x4x8_twisted": "s-"}.items():
    sizes = podsim.collective("all-to-all", topology=name, bytes="4KiB..1GiB").table()
    by_size.semilogx(sizes["bytes"], sizes["busbw_bytes_per_s"] / 1e9, style, markersize=3, label=name)
    own = points[points["slice"] == name]
    mean, low, high = (
        BYTES_OF_A_CHIP / 1e9 / own["healthy_time_s"] / own[f"slowdown_{key}"]
        for key in ("mean", "ci95_high", "ci95_low")
    )
    by_faults.plot(own["count_1"], mean, style, markersize=3)
    by_faults.fill_between(own["count_1"], low, high, alpha=0.3)

by_size.set(xlabel="Buffer of a chip (bytes)", ylabel="All-to-all (GB/s a chip)", title="Static routes", ylim=(0, None))
by_faults.set(xlabel="Dead links, of 384", title="All shortest paths; 95% intervals")
by_size.legend(frameon=False)
figure.savefig(sys.argv[1] if len(sys.argv) > 1 else "twist.pdf")
