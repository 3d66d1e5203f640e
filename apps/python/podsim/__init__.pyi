# Written by scripts/write_stubs.py.
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from os import PathLike
from typing import Any, SupportsFloat, TypeAlias, overload

from . import _results
from . import pallas as pallas
from ._core import InputError as InputError
from ._extensions import register_algorithm as register_algorithm
from ._extensions import register_routing as register_routing
from ._graphs import to_networkx as to_networkx
from ._result import Result as Result
from ._system import BareSystem

__version__: str

_Value: TypeAlias = str | SupportsFloat | PathLike[str] | Iterable[Any] | Mapping[Any, Any] | None

@overload
def compare(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def compare(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def compare(
    *values: _Value, slices: _Value = ..., bytes: _Value = ..., routing: _Value = ..., routings: _Value = ...,
    model: _Value = ..., workload: _Value = ..., mesh: _Value = ..., arbitration: _Value = ...,
    allow_long: bool = ..., fault: _Value = ..., faults: _Value = ..., any_shape: bool = ..., machine: _Value = ...,
    set: _Value = ..., sets: _Value = ..., threads: _Value = ..., seed: _Value = ..., journal: _Value = ...,
    part: _Value = ..., merge: _Value = ..., merges: _Value = ..., detail: bool = ..., html: _Value = ...,
    executor: Executor | None = ..., parts: int = ...,
) -> _results.CompareResult:
    """Put slices side by side, and say why they differ.

    slices: Such as 4x4x8, 4x4x8_twisted, 4x4x8_mesh or v4-256, or a wiring file
    bytes: Each chip's buffer in the two collectives (default: 1GiB; simulated, 64MiB)
    routing: static (the default), dimension-order, spread, optimal, valiant, adaptive, ugal or table:FILE; once,
        or once for each slice
    model: kernel (the default: an estimate from link loads, at once) or sim (packets and queues)
    workload: Also time a training step of this, as in dlrm or 'moe batch=256'
    mesh: A model's mesh, such as data=2,fsdp=16,model=4, or the order of HLO's devices
    arbitration: Of packets at a port: oldest-first (the default) or round-robin
    allow_long: Simulate even if that takes hours
    fault: Such as link:0,0,3:+z, ocs:z:0,0=0.5 or, in a simulation, chip:5@50us; repeatable (see `list faults`)
    any_shape: Allow shapes that cannot be rented, such as 8_torus
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    detail: Add every link's load, and timelines, to the JSON
    html: Also write a page with pictures, which needs no other file
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def topology(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def topology(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def topology(*values: _Value, emit: str, **options: Any) -> str: ...
@overload
def topology(
    *values: _Value, slice: _Value = ..., topology: _Value = ..., accelerator_type: _Value = ...,
    proof_effort: _Value = ..., fault: _Value = ..., faults: _Value = ..., any_shape: bool = ...,
    machine: _Value = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ..., seed: _Value = ...,
    journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ..., detail: bool = ...,
    html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
) -> _results.TopologyResult:
    """Measure one slice, or write its wiring.

    slice: Such as 4x4x8, 4x4x8_twisted, 4x4x8_mesh or v4-256, or a wiring file
    proof_effort: Seek the proof of a torus's least cut afresh, for up to about N half seconds
    fault: Such as link:0,0,3:+z, ocs:z:0,0=0.5 or, in a simulation, chip:5@50us; repeatable (see `list faults`)
    any_shape: Allow shapes that cannot be rented, such as 8_torus
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    detail: Add every link's load, and timelines, to the JSON
    html: Also write a page with pictures, which needs no other file
    emit: Print a file instead: edges, switches, edgelist, graphml, dot or certificate
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def rewire(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def rewire(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def rewire(*values: _Value, emit: str, **options: Any) -> str: ...
@overload
def rewire(
    *values: _Value, slice: _Value = ..., topology: _Value = ..., accelerator_type: _Value = ...,
    traffic: _Value = ..., hotspot: _Value = ..., skew: _Value = ..., survive: _Value = ..., effort: _Value = ...,
    fault: _Value = ..., faults: _Value = ..., any_shape: bool = ..., machine: _Value = ..., set: _Value = ...,
    sets: _Value = ..., threads: _Value = ..., seed: _Value = ..., journal: _Value = ..., part: _Value = ...,
    merge: _Value = ..., merges: _Value = ..., detail: bool = ..., html: _Value = ...,
    executor: Executor | None = ..., parts: int = ...,
) -> _results.RewireResult:
    """Search the optical switches for a wiring that beats the tori.

    slice: Whole cubes, such as 4x8x8, or a wiring file to improve on
    traffic: What the wiring is for (default: all-to-all), as in `traffic`
    hotspot: Where the pattern hotspot sends (default: the first live chip)
    skew: Of the pattern zipf; 0 is even (default: 1)
    survive: faults (the default: those of --fault), or any-switch: the worst dead switch too
    effort: Search N times as long as usual (default: 1)
    fault: Such as link:0,0,3:+z, ocs:z:0,0=0.5 or, in a simulation, chip:5@50us; repeatable (see `list faults`)
    any_shape: Allow shapes that cannot be rented, such as 8_torus
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    detail: Add every link's load, and timelines, to the JSON
    html: Also write a page with pictures, which needs no other file
    emit: Print a file instead: switches, edges, edgelist, graphml or dot
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def slices(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def slices(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def slices(
    *values: _Value, chips: _Value = ..., machine: _Value = ..., set: _Value = ..., sets: _Value = ...,
    threads: _Value = ..., seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ...,
    merges: _Value = ..., html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
) -> _results.SlicesResult:
    """List the slices that can be rented.

    chips: Only the slices of this many chips
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    html: Also write a page with pictures, which needs no other file
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def traffic(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def traffic(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def traffic(*values: _Value, emit: str, **options: Any) -> str: ...
@overload
def traffic(
    *values: _Value, pattern: _Value = ..., topology: _Value = ..., accelerator_type: _Value = ...,
    message_bytes: _Value = ..., hotspot: _Value = ..., skew: _Value = ..., routing: _Value = ...,
    model: _Value = ..., load: _Value = ..., warm_up: _Value = ..., measure: _Value = ...,
    arbitration: _Value = ..., allow_long: bool = ..., on_fault: _Value = ..., virtual_channels: _Value = ...,
    packet_by_packet: bool = ..., trace: _Value = ..., trace_chip: _Value = ..., trace_chips: _Value = ...,
    trace_link: _Value = ..., trace_links: _Value = ..., fault: _Value = ..., faults: _Value = ...,
    any_shape: bool = ..., machine: _Value = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ...,
    seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ...,
    detail: bool = ..., html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
) -> _results.TrafficResult:
    """Load the links with a pattern or your own traffic.

    pattern: A pattern (see `list patterns`), or a table of src,dst,bytes
    topology: Such as 4x4x8, 4x4x8_twisted, 4x4x8_mesh or v4-256, or a wiring file
    message_bytes: Of each message of a pattern (default: 1MiB; with --load, one packet)
    hotspot: Where the pattern hotspot sends (default: the first live chip)
    skew: Of the pattern zipf; 0 is even (default: 1)
    routing: static (the default), dimension-order, spread, optimal, valiant, adaptive, ugal or table:FILE
    model: kernel (the default: an estimate from link loads, at once) or sim (packets and queues)
    load: Latency against load: the mean sender offers these shares of a link's rate, such as 0.1,0.5; a range
        such as 0.1..1:0.1, or auto, also finds the saturation point
    warm_up: With --load, before timing starts (default: a link's time for 1,000 messages)
    measure: With --load, for how long messages are timed (default: that for 2,000)
    arbitration: Of packets at a port: oldest-first (the default) or round-robin
    allow_long: Simulate even if that takes hours
    on_fault: When a link or switch dies in the job: halt (the default) or reroute
    virtual_channels: At most so many (default: all that the routes need)
    packet_by_packet: Move no runs of packets at once: slower, with the same result
    trace: Write a timeline for ui.perfetto.dev
    trace_chip: Trace these, such as 5, 1,2,3, 0..7 or host:1; repeatable (default: the first four)
    trace_link: Trace this, such as 0,0,3:+z; repeatable (default: those of the chips)
    fault: Such as link:0,0,3:+z, ocs:z:0,0=0.5 or, in a simulation, chip:5@50us; repeatable (see `list faults`)
    any_shape: Allow shapes that cannot be rented, such as 8_torus
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    detail: Add every link's load, and timelines, to the JSON
    html: Also write a page with pictures, which needs no other file
    emit: Print a file instead: links, routes, traffic or flows
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def collective(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def collective(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def collective(*values: _Value, emit: str, **options: Any) -> str: ...
@overload
def collective(
    *values: _Value, operation: _Value = ..., topology: _Value = ..., accelerator_type: _Value = ...,
    bytes: _Value = ..., algorithm: _Value = ..., mesh: _Value = ..., axis: _Value = ...,
    allow_split_physical_axes: bool = ..., device_order: _Value = ..., routing: _Value = ..., model: _Value = ...,
    arbitration: _Value = ..., allow_long: bool = ..., on_fault: _Value = ..., virtual_channels: _Value = ...,
    packet_by_packet: bool = ..., trace: _Value = ..., trace_chip: _Value = ..., trace_chips: _Value = ...,
    trace_link: _Value = ..., trace_links: _Value = ..., fault: _Value = ..., faults: _Value = ...,
    any_shape: bool = ..., machine: _Value = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ...,
    seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ...,
    html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
) -> _results.CollectiveResult:
    """Time a collective at several sizes, as nccl-tests does.

    operation: all-reduce, all-gather, reduce-scatter, all-to-all, broadcast or permute
    topology: Such as 4x4x8, 4x4x8_twisted, 4x4x8_mesh or v4-256, or a wiring file
    bytes: The whole array in all-gather and reduce-scatter, else a chip's buffer; 1MiB,4MiB or a doubling range
        (default: 1MiB..1GiB)
    algorithm: auto (the default: the fastest), one of `list algorithms`, or a schedule file
    mesh: A device mesh, such as data=16,model=8
    axis: Run in all groups along these mesh axes at once
    allow_split_physical_axes: Let mesh axes share a physical axis, as JAX's option does
    device_order: jax (the default), ring (each group along a ring of links), or a file of chip ids
    routing: static (the default), dimension-order, spread, optimal, valiant, adaptive, ugal or table:FILE
    model: kernel (the default: an estimate from link loads, at once) or sim (packets and queues)
    arbitration: Of packets at a port: oldest-first (the default) or round-robin
    allow_long: Simulate even if that takes hours
    on_fault: When a link or switch dies in the job: halt (the default) or reroute
    virtual_channels: At most so many (default: all that the routes need)
    packet_by_packet: Move no runs of packets at once: slower, with the same result
    trace: Write a timeline for ui.perfetto.dev
    trace_chip: Trace these, such as 5, 1,2,3, 0..7 or host:1; repeatable (default: the first four)
    trace_link: Trace this, such as 0,0,3:+z; repeatable (default: those of the chips)
    fault: Such as link:0,0,3:+z, ocs:z:0,0=0.5 or, in a simulation, chip:5@50us; repeatable (see `list faults`)
    any_shape: Allow shapes that cannot be rented, such as 8_torus
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    html: Also write a page with pictures, which needs no other file
    emit: Print a file instead: schedule or links (of the last size)
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def mesh(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def mesh(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def mesh(
    *values: _Value, sizes: _Value = ..., topology: _Value = ..., accelerator_type: _Value = ...,
    allow_split_physical_axes: bool = ..., device_order: _Value = ..., fault: _Value = ..., faults: _Value = ...,
    any_shape: bool = ..., machine: _Value = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ...,
    seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ...,
    html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
) -> _results.MeshResult:
    """Lay a device mesh on a slice, as JAX does.

    sizes: Such as 16,8 or data=16,model=8
    topology: Such as 4x4x8, 4x4x8_twisted, 4x4x8_mesh or v4-256, or a wiring file
    allow_split_physical_axes: Let mesh axes share a physical axis, as JAX's option does
    device_order: jax (the default), ring (each group along a ring of links), or a file of chip ids
    fault: Such as link:0,0,3:+z, ocs:z:0,0=0.5 or, in a simulation, chip:5@50us; repeatable (see `list faults`)
    any_shape: Allow shapes that cannot be rented, such as 8_torus
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    html: Also write a page with pictures, which needs no other file
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def run(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def run(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def run(*values: _Value, emit: str, **options: Any) -> str: ...
@overload
def run(
    *values: _Value, file: _Value = ..., kernel: _Value = ..., topology: _Value = ...,
    accelerator_type: _Value = ..., routing: _Value = ..., check: _Value = ..., checks: _Value = ...,
    launches: _Value = ..., program: _Value = ..., programs: _Value = ..., delay: _Value = ...,
    delays: _Value = ..., unchecked: _Value = ..., dump: _Value = ..., dumps: _Value = ..., listing: bool = ...,
    max_cycles: _Value = ..., fill: _Value = ..., fills: _Value = ..., save: _Value = ..., saves: _Value = ...,
    expect: _Value = ..., expects: _Value = ..., tolerance: _Value = ..., arbitration: _Value = ...,
    allow_long: bool = ..., on_fault: _Value = ..., virtual_channels: _Value = ..., packet_by_packet: bool = ...,
    trace: _Value = ..., trace_chip: _Value = ..., trace_chips: _Value = ..., trace_link: _Value = ...,
    trace_links: _Value = ..., fault: _Value = ..., faults: _Value = ..., any_shape: bool = ...,
    machine: _Value = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ..., seed: _Value = ...,
    journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ..., detail: bool = ...,
    html: _Value = ..., executor: Executor | None = ..., parts: int = ..., **arguments: _Value,
) -> _results.RunResult:
    """Run a built-in kernel, your assembly or a Pallas kernel on a chip or a slice, and say where the time went.

    file: An assembly file, a lowered JAX program with a Pallas kernel, or one of `list kernels`
    arguments: The kernel's arguments, or values for the file's .const lines
    kernel: Which Pallas kernel of a program that has several: its name, or its number from 0
    topology: Run on every chip of this slice (default: one chip)
    routing: static (the default), dimension-order, spread, optimal, valiant, adaptive, ugal or table:FILE
    check: Compare a kernel's result with an independent one; find unordered accesses; repeatable
    launches: Launch the program so many times in a row, as in 2 or host:1=3; repeatable
    program: Give some chips another, as in host:0..15=other.s or 'host:1=same.s N=2'; repeatable
    delay: Start some chips late, as in host:1=10us; repeatable
    unchecked: Switch off the checks of bounds or semaphores; repeatable
    dump: Print a buffer's values at the end; repeatable
    listing: Give each source line its count, cycles and stalls
    max_cycles: Stop a program that runs longer (default: 5e7, and no limit for a kernel)
    fill: Start a buffer with a .npy file's array, or a text file's numbers; repeatable
    save: Write a buffer to a .npy file at the end; repeatable
    expect: Compare a buffer with a file at the end, and exit with 5 if it differs; repeatable
    tolerance: Of the largest expected value (default: 1e-2 after rounding to bf16, 1e-4 for other reals, else 0)
    arbitration: Of packets at a port: oldest-first (the default) or round-robin
    allow_long: Simulate even if that takes hours
    on_fault: When a link or switch dies in the job: halt (the default) or reroute
    virtual_channels: At most so many (default: all that the routes need)
    packet_by_packet: Move no runs of packets at once: slower, with the same result
    trace: Write a timeline for ui.perfetto.dev
    trace_chip: Trace these, such as 5, 1,2,3, 0..7 or host:1; repeatable (default: the first four)
    trace_link: Trace this, such as 0,0,3:+z; repeatable (default: those of the chips)
    fault: Such as link:0,0,3:+z, ocs:z:0,0=0.5 or, in a simulation, chip:5@50us; repeatable (see `list faults`)
    any_shape: Allow shapes that cannot be rented, such as 8_torus
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    detail: Add every link's load, and timelines, to the JSON
    html: Also write a page with pictures, which needs no other file
    emit: Print a file instead: asm
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def shard(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def shard(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def shard(*values: _Value, emit: str, **options: Any) -> str: ...
@overload
def shard(
    *values: _Value, file: _Value = ..., why: _Value = ..., trips: _Value = ..., propagation: _Value = ...,
    conservative: bool = ..., topology: _Value = ..., accelerator_type: _Value = ..., mesh: _Value = ...,
    allow_split_physical_axes: bool = ..., algorithm: _Value = ..., routing: _Value = ..., fault: _Value = ...,
    faults: _Value = ..., any_shape: bool = ..., machine: _Value = ..., set: _Value = ..., sets: _Value = ...,
    threads: _Value = ..., seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ...,
    merges: _Value = ..., html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
) -> _results.ShardResult:
    """Say how a JAX program's tensors are split, what that sends, and why.

    file: What jax.jit(f).lower(...).as_text() prints, or XLA's HLO after partitioning
    why: Trace the shardings on this line back to their annotations
    trips: Of each loop whose length depends on data (default: it counts once)
    propagation: aggressive (the default), as in Shardy's pipeline, or basic, which stops at every conflict
    conservative: Propagate no sub-axes, and not along sliced, padded, joined or windowed dimensions
    topology: Lay the mesh on this slice, and time each collective
    mesh: The order of the devices of a partitioned program (default: that of the chips)
    allow_split_physical_axes: Let mesh axes share a physical axis, as JAX's option does
    algorithm: Of the collectives: as XLA runs them (the default), or the fastest that podsim has
    routing: static (the default), dimension-order, spread, optimal, valiant, adaptive, ugal or table:FILE
    fault: Such as link:0,0,3:+z, ocs:z:0,0=0.5 or, in a simulation, chip:5@50us; repeatable (see `list faults`)
    any_shape: Allow shapes that cannot be rented, such as 8_torus
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    html: Also write a page with pictures, which needs no other file
    emit: Print a file instead: propagated or spmd
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def step(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def step(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def step(*values: _Value, emit: str, **options: Any) -> str: ...
@overload
def step(
    *values: _Value, workload: _Value = ..., allow_split_physical_axes: bool = ..., slices: _Value = ...,
    overlap: _Value = ..., input_bytes: _Value = ..., inputs: _Value = ..., trips: _Value = ..., numa: _Value = ...,
    algorithm: _Value = ..., routing: _Value = ..., topology: _Value = ..., accelerator_type: _Value = ...,
    mesh: _Value = ..., device_order: _Value = ..., trace: _Value = ..., model: _Value = ...,
    arbitration: _Value = ..., allow_long: bool = ..., fault: _Value = ..., faults: _Value = ...,
    any_shape: bool = ..., machine: _Value = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ...,
    seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ...,
    detail: bool = ..., html: _Value = ..., executor: Executor | None = ..., parts: int = ..., **arguments: _Value,
) -> _results.StepResult:
    """Time a training step of a model or of your own JAX program.

    workload: One of `list models`, a TOML file of one, or a program as `shard` reads it
    arguments: Changes to the model, such as batch=512
    allow_split_physical_axes: Let mesh axes share a physical axis, as JAX's option does
    slices: So many such slices, with gradients summed over the hosts' network (default: 1)
    overlap: What runs beside compute: gathers (with permutes; the default up to v4), all collectives, or none
    input_bytes: What each chip takes from its host in a step (default: the program's inputs)
    inputs: Those that come from the host in each step, such as arg3,arg4, or none
    trips: Of each loop whose length depends on data (default: it counts once)
    numa: Whether the input process is bound to its NUMA node (default: bound)
    algorithm: Of the collectives: as XLA runs them (the default), or the fastest that podsim has
    routing: static (the default), dimension-order, spread, optimal, valiant, adaptive, ugal or table:FILE
    topology: Such as 4x4x8, 4x4x8_twisted, 4x4x8_mesh or v4-256, or a wiring file
    mesh: A model's mesh, such as data=2,fsdp=16,model=4, or the order of HLO's devices
    device_order: jax (the default), ring (each group along a ring of links), or a file of chip ids
    trace: Write a timeline for ui.perfetto.dev
    model: kernel (the default: an estimate from link loads, at once) or sim (packets and queues)
    arbitration: Of packets at a port: oldest-first (the default) or round-robin
    allow_long: Simulate even if that takes hours
    fault: Such as link:0,0,3:+z, ocs:z:0,0=0.5 or, in a simulation, chip:5@50us; repeatable (see `list faults`)
    any_shape: Allow shapes that cannot be rented, such as 8_torus
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    detail: Add every link's load, and timelines, to the JSON
    html: Also write a page with pictures, which needs no other file
    emit: Print a file instead: model (its file) or mlir (its graph)
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def plan(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def plan(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def plan(
    *values: _Value, workload: _Value = ..., allow_split_physical_axes: bool = ..., slices: _Value = ...,
    overlap: _Value = ..., input_bytes: _Value = ..., inputs: _Value = ..., trips: _Value = ..., numa: _Value = ...,
    algorithm: _Value = ..., routing: _Value = ..., chips: _Value = ..., fault: _Value = ..., faults: _Value = ...,
    any_shape: bool = ..., machine: _Value = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ...,
    seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ...,
    html: _Value = ..., executor: Executor | None = ..., parts: int = ..., **arguments: _Value,
) -> _results.PlanResult:
    """Find the fastest slice and mesh for a model.

    workload: One of `list models`, a TOML file of one, or a program as `shard` reads it
    arguments: Changes to the model, such as batch=512
    allow_split_physical_axes: Let mesh axes share a physical axis, as JAX's option does
    slices: So many such slices, with gradients summed over the hosts' network (default: 1)
    overlap: What runs beside compute: gathers (with permutes; the default up to v4), all collectives, or none
    input_bytes: What each chip takes from its host in a step (default: the program's inputs)
    inputs: Those that come from the host in each step, such as arg3,arg4, or none
    trips: Of each loop whose length depends on data (default: it counts once)
    numa: Whether the input process is bound to its NUMA node (default: bound)
    algorithm: Of the collectives: as XLA runs them (the default), or the fastest that podsim has
    routing: static (the default), dimension-order, spread, optimal, valiant, adaptive, ugal or table:FILE
    chips: Try every slice of this many chips
    fault: Such as link:0,0,3:+z, ocs:z:0,0=0.5 or, in a simulation, chip:5@50us; repeatable (see `list faults`)
    any_shape: Allow shapes that cannot be rented, such as 8_torus
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    html: Also write a page with pictures, which needs no other file
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def campaign(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def campaign(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def campaign(*values: _Value, emit: str, **options: Any) -> str: ...
@overload
def campaign(
    *values: _Value, file: _Value = ..., trials: _Value = ..., journal: _Value = ..., part: _Value = ...,
    merge: _Value = ..., merges: _Value = ..., machine: _Value = ..., set: _Value = ..., sets: _Value = ...,
    threads: _Value = ..., seed: _Value = ..., html: _Value = ..., executor: Executor | None = ...,
    parts: int = ...,
) -> _results.CampaignResult:
    """Run a workload many times under random faults.

    file: A TOML file, or one of `list campaigns`
    trials: For each point, instead of the file's number
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    html: Also write a page with pictures, which needs no other file
    emit: Print a file instead: trials, or campaign (its file)
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def goodput(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def goodput(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def goodput(
    *values: _Value, slice_chips: _Value = ..., host_availability: _Value = ..., machine: _Value = ...,
    set: _Value = ..., sets: _Value = ..., threads: _Value = ..., seed: _Value = ..., journal: _Value = ...,
    part: _Value = ..., merge: _Value = ..., merges: _Value = ..., html: _Value = ...,
    executor: Executor | None = ..., parts: int = ...,
) -> _results.GoodputResult:
    """Say what optical switches buy against fixed wiring.

    slice_chips: Such as 256,1024 (default: a cube, doubling up to the pod)
    host_availability: Of the time for which a host is up (default: 0.99,0.995,0.999, or by failures.* if you set
        those)
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    html: Also write a page with pictures, which needs no other file
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def uptime(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def uptime(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def uptime(
    *values: _Value, topology: _Value = ..., accelerator_type: _Value = ..., any_shape: bool = ...,
    mtbf: _Value = ..., checkpoint: _Value = ..., restart: _Value = ..., interval: _Value = ...,
    spare_cubes: _Value = ..., detour_slowdown: _Value = ..., routing: _Value = ..., workload: _Value = ...,
    mesh: _Value = ..., machine: _Value = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ...,
    seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ...,
    html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
) -> _results.UptimeResult:
    """Say how much of a long job is useful, with failures and checkpoints.

    topology: Take the failure rates of this slice's parts
    any_shape: Allow shapes that cannot be rented, such as 8_torus
    mtbf: Instead: the mean time between failures of the whole job
    checkpoint: To write one (default: 5min)
    restart: To start again from one (default: 10min)
    interval: Of work between checkpoints (default: the best)
    spare_cubes: That can stand in for broken ones (default: the rest of the pod)
    detour_slowdown: Of the job while a switch is down (default: that of all-to-all)
    routing: Around that switch: static (the default), or another that the kernel model has
    workload: Take that slowdown from a training step of this, and count steps a day
    mesh: A model's mesh, such as data=2,fsdp=16,model=4, or the order of HLO's devices
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    html: Also write a page with pictures, which needs no other file
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def triage(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def triage(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def triage(
    *values: _Value, logs: _Value = ..., machine: _Value = ..., set: _Value = ..., sets: _Value = ...,
    threads: _Value = ..., seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ...,
    merges: _Value = ..., html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
) -> _results.TriageResult:
    """Find the root of a failure in a real job's logs, and what to do.

    logs: Files, or - for stdin
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    html: Also write a page with pictures, which needs no other file
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def validate(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def validate(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def validate(
    *values: _Value, machine: _Value = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ...,
    seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ...,
    html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
) -> _results.ValidateResult:
    """Hold the model against measurements of real chips.

    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    html: Also write a page with pictures, which needs no other file
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def list(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def list(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def list(
    *values: _Value, subject: _Value = ..., machine: _Value = ..., set: _Value = ..., sets: _Value = ...,
    threads: _Value = ..., seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ...,
    merges: _Value = ..., html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
) -> _results.ListResult:
    """Say which machines, parameters, kernels, patterns and so on there are.

    subject: machines, parameters, kernels, models, instructions, patterns, routings, collectives, algorithms,
        faults or campaigns
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    html: Also write a page with pictures, which needs no other file
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

@overload
def lab(*values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
@overload
def lab(*values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
@overload
def lab(
    *values: _Value, number: _Value = ..., file: _Value = ..., machine: _Value = ..., set: _Value = ...,
    sets: _Value = ..., threads: _Value = ..., seed: _Value = ..., journal: _Value = ..., part: _Value = ...,
    merge: _Value = ..., merges: _Value = ..., html: _Value = ..., executor: Executor | None = ...,
    parts: int = ...,
) -> _results.LabResult:
    """Check your answer to a lab.

    number: Of the lab, from 1 to 8
    file: Your answer
    machine: A built-in machine or a TOML file (default: v4)
    set: Change a parameter, such as link.rate=45GB/s; repeatable
    threads: At most this many threads; results do not depend on it
    seed: For what is drawn at random (default: 1)
    sweep: Run for each value of an option, argument or parameter: a,b,c or 256..1024 (doubling) or 0.1..1:0.1;
        repeatable
    repeat: Run with so many seeds, and give means with 95% intervals
    journal: Append each finished run to it, and resume from it
    part: Do only one share of the runs; I counts from 0
    merge: Run nothing, and report on these
    html: Also write a page with pictures, which needs no other file
    executor: Do the runs of a sweep or a campaign on this concurrent.futures.Executor
    parts: With an executor, in so many tasks (default: 32)
    """

class System(BareSystem):
    @overload
    def compare(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def compare(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def compare(
        self, *values: _Value, slices: _Value = ..., bytes: _Value = ..., routing: _Value = ..., routings: _Value = ...,
        model: _Value = ..., workload: _Value = ..., mesh: _Value = ..., arbitration: _Value = ...,
        allow_long: bool = ..., fault: _Value = ..., faults: _Value = ..., any_shape: bool = ..., set: _Value = ...,
        sets: _Value = ..., threads: _Value = ..., seed: _Value = ..., journal: _Value = ..., part: _Value = ...,
        merge: _Value = ..., merges: _Value = ..., detail: bool = ..., html: _Value = ...,
        executor: Executor | None = ..., parts: int = ...,
    ) -> _results.CompareResult:
        """Put slices side by side, and say why they differ."""
    @overload
    def topology(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def topology(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def topology(self, *values: _Value, emit: str, **options: Any) -> str: ...
    @overload
    def topology(
        self, *values: _Value, slice: _Value = ..., topology: _Value = ..., accelerator_type: _Value = ...,
        proof_effort: _Value = ..., fault: _Value = ..., faults: _Value = ..., any_shape: bool = ..., set: _Value = ...,
        sets: _Value = ..., threads: _Value = ..., seed: _Value = ..., journal: _Value = ..., part: _Value = ...,
        merge: _Value = ..., merges: _Value = ..., detail: bool = ..., html: _Value = ...,
        executor: Executor | None = ..., parts: int = ...,
    ) -> _results.TopologyResult:
        """Measure one slice, or write its wiring."""
    @overload
    def rewire(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def rewire(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def rewire(self, *values: _Value, emit: str, **options: Any) -> str: ...
    @overload
    def rewire(
        self, *values: _Value, slice: _Value = ..., topology: _Value = ..., accelerator_type: _Value = ...,
        traffic: _Value = ..., hotspot: _Value = ..., skew: _Value = ..., survive: _Value = ..., effort: _Value = ...,
        fault: _Value = ..., faults: _Value = ..., any_shape: bool = ..., set: _Value = ..., sets: _Value = ...,
        threads: _Value = ..., seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ...,
        merges: _Value = ..., detail: bool = ..., html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
    ) -> _results.RewireResult:
        """Search the optical switches for a wiring that beats the tori."""
    @overload
    def slices(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def slices(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def slices(
        self, *values: _Value, chips: _Value = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ...,
        seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ...,
        html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
    ) -> _results.SlicesResult:
        """List the slices that can be rented."""
    @overload
    def traffic(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def traffic(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def traffic(self, *values: _Value, emit: str, **options: Any) -> str: ...
    @overload
    def traffic(
        self, *values: _Value, pattern: _Value = ..., topology: _Value = ..., accelerator_type: _Value = ...,
        message_bytes: _Value = ..., hotspot: _Value = ..., skew: _Value = ..., routing: _Value = ...,
        model: _Value = ..., load: _Value = ..., warm_up: _Value = ..., measure: _Value = ...,
        arbitration: _Value = ..., allow_long: bool = ..., on_fault: _Value = ..., virtual_channels: _Value = ...,
        packet_by_packet: bool = ..., trace: _Value = ..., trace_chip: _Value = ..., trace_chips: _Value = ...,
        trace_link: _Value = ..., trace_links: _Value = ..., fault: _Value = ..., faults: _Value = ...,
        any_shape: bool = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ..., seed: _Value = ...,
        journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ..., detail: bool = ...,
        html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
    ) -> _results.TrafficResult:
        """Load the links with a pattern or your own traffic."""
    @overload
    def collective(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def collective(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def collective(self, *values: _Value, emit: str, **options: Any) -> str: ...
    @overload
    def collective(
        self, *values: _Value, operation: _Value = ..., topology: _Value = ..., accelerator_type: _Value = ...,
        bytes: _Value = ..., algorithm: _Value = ..., mesh: _Value = ..., axis: _Value = ...,
        allow_split_physical_axes: bool = ..., device_order: _Value = ..., routing: _Value = ..., model: _Value = ...,
        arbitration: _Value = ..., allow_long: bool = ..., on_fault: _Value = ..., virtual_channels: _Value = ...,
        packet_by_packet: bool = ..., trace: _Value = ..., trace_chip: _Value = ..., trace_chips: _Value = ...,
        trace_link: _Value = ..., trace_links: _Value = ..., fault: _Value = ..., faults: _Value = ...,
        any_shape: bool = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ..., seed: _Value = ...,
        journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ..., html: _Value = ...,
        executor: Executor | None = ..., parts: int = ...,
    ) -> _results.CollectiveResult:
        """Time a collective at several sizes, as nccl-tests does."""
    @overload
    def mesh(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def mesh(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def mesh(
        self, *values: _Value, sizes: _Value = ..., topology: _Value = ..., accelerator_type: _Value = ...,
        allow_split_physical_axes: bool = ..., device_order: _Value = ..., fault: _Value = ..., faults: _Value = ...,
        any_shape: bool = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ..., seed: _Value = ...,
        journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ..., html: _Value = ...,
        executor: Executor | None = ..., parts: int = ...,
    ) -> _results.MeshResult:
        """Lay a device mesh on a slice, as JAX does."""
    @overload
    def run(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def run(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def run(self, *values: _Value, emit: str, **options: Any) -> str: ...
    @overload
    def run(
        self, *values: _Value, file: _Value = ..., kernel: _Value = ..., topology: _Value = ...,
        accelerator_type: _Value = ..., routing: _Value = ..., check: _Value = ..., checks: _Value = ...,
        launches: _Value = ..., program: _Value = ..., programs: _Value = ..., delay: _Value = ...,
        delays: _Value = ..., unchecked: _Value = ..., dump: _Value = ..., dumps: _Value = ..., listing: bool = ...,
        max_cycles: _Value = ..., fill: _Value = ..., fills: _Value = ..., save: _Value = ..., saves: _Value = ...,
        expect: _Value = ..., expects: _Value = ..., tolerance: _Value = ..., arbitration: _Value = ...,
        allow_long: bool = ..., on_fault: _Value = ..., virtual_channels: _Value = ..., packet_by_packet: bool = ...,
        trace: _Value = ..., trace_chip: _Value = ..., trace_chips: _Value = ..., trace_link: _Value = ...,
        trace_links: _Value = ..., fault: _Value = ..., faults: _Value = ..., any_shape: bool = ..., set: _Value = ...,
        sets: _Value = ..., threads: _Value = ..., seed: _Value = ..., journal: _Value = ..., part: _Value = ...,
        merge: _Value = ..., merges: _Value = ..., detail: bool = ..., html: _Value = ...,
        executor: Executor | None = ..., parts: int = ..., **arguments: _Value,
    ) -> _results.RunResult:
        """Run a built-in kernel, your assembly or a Pallas kernel on a chip or a slice, and say where the time went."""
    @overload
    def shard(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def shard(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def shard(self, *values: _Value, emit: str, **options: Any) -> str: ...
    @overload
    def shard(
        self, *values: _Value, file: _Value = ..., why: _Value = ..., trips: _Value = ..., propagation: _Value = ...,
        conservative: bool = ..., topology: _Value = ..., accelerator_type: _Value = ..., mesh: _Value = ...,
        allow_split_physical_axes: bool = ..., algorithm: _Value = ..., routing: _Value = ..., fault: _Value = ...,
        faults: _Value = ..., any_shape: bool = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ...,
        seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ...,
        html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
    ) -> _results.ShardResult:
        """Say how a JAX program's tensors are split, what that sends, and why."""
    @overload
    def step(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def step(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def step(self, *values: _Value, emit: str, **options: Any) -> str: ...
    @overload
    def step(
        self, *values: _Value, workload: _Value = ..., allow_split_physical_axes: bool = ..., slices: _Value = ...,
        overlap: _Value = ..., input_bytes: _Value = ..., inputs: _Value = ..., trips: _Value = ..., numa: _Value = ...,
        algorithm: _Value = ..., routing: _Value = ..., topology: _Value = ..., accelerator_type: _Value = ...,
        mesh: _Value = ..., device_order: _Value = ..., trace: _Value = ..., model: _Value = ...,
        arbitration: _Value = ..., allow_long: bool = ..., fault: _Value = ..., faults: _Value = ...,
        any_shape: bool = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ..., seed: _Value = ...,
        journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ..., detail: bool = ...,
        html: _Value = ..., executor: Executor | None = ..., parts: int = ..., **arguments: _Value,
    ) -> _results.StepResult:
        """Time a training step of a model or of your own JAX program."""
    @overload
    def plan(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def plan(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def plan(
        self, *values: _Value, workload: _Value = ..., allow_split_physical_axes: bool = ..., slices: _Value = ...,
        overlap: _Value = ..., input_bytes: _Value = ..., inputs: _Value = ..., trips: _Value = ..., numa: _Value = ...,
        algorithm: _Value = ..., routing: _Value = ..., chips: _Value = ..., fault: _Value = ..., faults: _Value = ...,
        any_shape: bool = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ..., seed: _Value = ...,
        journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ..., html: _Value = ...,
        executor: Executor | None = ..., parts: int = ..., **arguments: _Value,
    ) -> _results.PlanResult:
        """Find the fastest slice and mesh for a model."""
    @overload
    def campaign(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def campaign(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def campaign(self, *values: _Value, emit: str, **options: Any) -> str: ...
    @overload
    def campaign(
        self, *values: _Value, file: _Value = ..., trials: _Value = ..., journal: _Value = ..., part: _Value = ...,
        merge: _Value = ..., merges: _Value = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ...,
        seed: _Value = ..., html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
    ) -> _results.CampaignResult:
        """Run a workload many times under random faults."""
    @overload
    def goodput(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def goodput(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def goodput(
        self, *values: _Value, slice_chips: _Value = ..., host_availability: _Value = ..., set: _Value = ...,
        sets: _Value = ..., threads: _Value = ..., seed: _Value = ..., journal: _Value = ..., part: _Value = ...,
        merge: _Value = ..., merges: _Value = ..., html: _Value = ..., executor: Executor | None = ...,
        parts: int = ...,
    ) -> _results.GoodputResult:
        """Say what optical switches buy against fixed wiring."""
    @overload
    def uptime(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def uptime(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def uptime(
        self, *values: _Value, topology: _Value = ..., accelerator_type: _Value = ..., any_shape: bool = ...,
        mtbf: _Value = ..., checkpoint: _Value = ..., restart: _Value = ..., interval: _Value = ...,
        spare_cubes: _Value = ..., detour_slowdown: _Value = ..., routing: _Value = ..., workload: _Value = ...,
        mesh: _Value = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ..., seed: _Value = ...,
        journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ..., html: _Value = ...,
        executor: Executor | None = ..., parts: int = ...,
    ) -> _results.UptimeResult:
        """Say how much of a long job is useful, with failures and checkpoints."""
    @overload
    def triage(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def triage(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def triage(
        self, *values: _Value, logs: _Value = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ...,
        seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ...,
        html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
    ) -> _results.TriageResult:
        """Find the root of a failure in a real job's logs, and what to do."""
    @overload
    def validate(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def validate(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def validate(
        self, *values: _Value, set: _Value = ..., sets: _Value = ..., threads: _Value = ..., seed: _Value = ...,
        journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ..., html: _Value = ...,
        executor: Executor | None = ..., parts: int = ...,
    ) -> _results.ValidateResult:
        """Hold the model against measurements of real chips."""
    @overload
    def list(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def list(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def list(
        self, *values: _Value, subject: _Value = ..., set: _Value = ..., sets: _Value = ..., threads: _Value = ...,
        seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ..., merges: _Value = ...,
        html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
    ) -> _results.ListResult:
        """Say which machines, parameters, kernels, patterns and so on there are."""
    @overload
    def lab(self, *values: _Value, sweep: _Value, **options: Any) -> _results.SweepResult: ...
    @overload
    def lab(self, *values: _Value, repeat: int, **options: Any) -> _results.SweepResult: ...
    @overload
    def lab(
        self, *values: _Value, number: _Value = ..., file: _Value = ..., set: _Value = ..., sets: _Value = ...,
        threads: _Value = ..., seed: _Value = ..., journal: _Value = ..., part: _Value = ..., merge: _Value = ...,
        merges: _Value = ..., html: _Value = ..., executor: Executor | None = ..., parts: int = ...,
    ) -> _results.LabResult:
        """Check your answer to a lab."""
