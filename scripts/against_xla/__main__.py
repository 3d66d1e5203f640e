"""Draws JAX programs, runs XLA's CPU partitioner beside podsim, and prints where they differ.

    python scripts/against_xla --programs 500
    python scripts/against_xla --programs 40 --folder tests/data/drawn --for-tests

XLA's answers are kept in the folder, so a second run needs only podsim. It takes JAX 0.10, Flax and Optax. On
conda-forge, Flax's optional checkpointing library conflicts with that JAX, so install Flax without it:

    conda install -c conda-forge jax=0.10.2 optax msgpack-python pyyaml rich treescope
    conda install -c conda-forge --no-deps flax
"""

import argparse
import json
import os
import subprocess
from collections import Counter
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
# Loops' counters and scalar losses are sent too, and a few hundred bytes tell nothing.
NEGLIGIBLE_BYTES = 1024


def ask_xla(seed: int, stem: Path, keeps_hlo: bool) -> None:
    os.environ["JAX_PLATFORMS"] = "cpu"
    os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=16"
    # JAX reads those when it is imported.
    from draw import Draw
    from models import image_model, sequence_model
    from single_ops import single_op, single_product
    from xla import answers

    draw = Draw(seed)
    make = draw.pick([sequence_model] * 11 + [image_model] * 2 + [single_op] * 5 + [single_product] * 2)
    text, hlo, expected = answers(make(draw), draw.sizes)
    stem.with_suffix(".mlir").write_text(text)
    if keeps_hlo:
        stem.with_suffix(".hlo").write_text(hlo)
    stem.with_suffix(".json").write_text(json.dumps(expected) + "\n")


def differences(podsim: Path, program: Path, expected: dict[str, Any]) -> dict[str, str]:
    done = subprocess.run([podsim, "shard", program, "--json"], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        return dict.fromkeys(["shardings", "flops", "bytes_sent", "argument_bytes"], done.stderr.strip())
    got = json.loads(done.stdout)
    figures = {
        "flops": (got["dot_flops_per_device"] + got["convolution_flops_per_device"], 0.02, 0),
        "bytes_sent": (got["bytes_sent_per_device"], 0.25, NEGLIGIBLE_BYTES),
        "argument_bytes": (sum(argument["local_bytes"] for argument in got["arguments"]), 0, 0),
    }
    found = {
        key: f"{ours:.4g}, not {expected[key]:.4g}"
        for key, (ours, share, slack) in figures.items()
        if abs(ours - expected[key]) > share * expected[key] + slack
    }
    for index, (result, wanted) in enumerate(zip(got["results"], expected["shardings"], strict=True)):
        if result["sharding"] != wanted:
            found.setdefault("shardings", f"result {index} is {result['sharding']}, not {wanted}")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--programs", type=int, default=500)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--folder", type=Path, default=ROOT / "build/against_xla")
    parser.add_argument("--podsim", type=Path, default=ROOT / "build/bin/podsim")
    parser.add_argument("--for-tests", action="store_true", help="ask XLA afresh, and keep no HLO")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    misses: Counter[str] = Counter()
    for seed in range(options.first_seed, options.first_seed + options.programs):
        stem = options.folder / f"{seed:04}"
        if options.for_tests or not stem.with_suffix(".json").exists():
            ask_xla(seed, stem, not options.for_tests)
        expected = json.loads(stem.with_suffix(".json").read_text())
        found = differences(options.podsim, stem.with_suffix(".mlir"), expected)
        misses.update(found.keys())
        if found:
            print(f"{seed:04} {expected['name']}: " + "; ".join(f"{key} {text}" for key, text in found.items()))
    for key, words in {
        "shardings": "equal shardings",
        "flops": "FLOPs within 2%",
        "bytes_sent": "bytes sent within 25%",
        "argument_bytes": "equal argument memory",
    }.items():
        print(f"{options.programs - misses[key]} of {options.programs} have {words}")


if __name__ == "__main__":
    main()
