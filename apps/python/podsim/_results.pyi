# Written by scripts/write_stubs.py. These types exist only for type checkers: at run time, each result is a Result.
from typing import Any, Literal, TypedDict, overload

from ._result import Result

CompareSlicesCollectivesBottleneck = TypedDict("CompareSlicesCollectivesBottleneck", {
    "link": str, "src": int, "dst": int, "hot_link_directions": int, "mean_utilisation": float,
})
CompareSlicesCollectives = TypedDict("CompareSlicesCollectives", {
    "op": str, "bytes": int, "algorithm": str, "steps": int, "time_s": float, "xla_time_s": float,
    "bandwidth_time_s": float, "cycles": int, "algbw_bytes_per_s": float, "busbw_bytes_per_s": float, "gain": float,
    "kernel_time_s": float, "bound_busbw_bytes_per_s": float, "bound_gain": float, "busbw_bound_bytes_per_s": float,
    "limit": str, "bottleneck": CompareSlicesCollectivesBottleneck, "optimality_gap": Any,
    "healthy_time_s": float | None, "slowdown": float | None,
})
CompareSlicesStep = TypedDict("CompareSlicesStep", {
    "mesh": str, "time_s": float, "gain": float, "exposed_communication_s": float, "mfu": float, "fits": bool,
})
CompareSlices = TypedDict("CompareSlices", {
    "name": str, "kind": str, "buildable": bool, "build_obstacle": Any, "chips": int, "cores": int, "hosts": int,
    "cubes": int, "links": int, "link_bytes_per_s": float, "optical_links": int, "optical_switches": int,
    "diameter": int, "mean_hops": float, "peak_flops_per_s": float, "hbm_bytes": int, "all_reduce_bytes_per_s": float,
    "dead_chips": list[Any], "dead_links": int, "slow_links": int, "bisection_links": int,
    "bisection_links_lower_bound": int, "bisection_proven": bool, "bisection_spectral_bound": float,
    "bisection_flow_bound": float, "bisection_certified_bound": Any, "bisection_side": list[int],
    "bisection_bytes_per_s": float, "bisection_bytes_per_s_lower_bound": float,
    "effective_bisection_bytes_per_s": float, "effective_bisection_gap": float, "all_to_all_load": float,
    "all_to_all_load_lower_bound": float, "healthy_effective_bisection_bytes_per_s": float | None,
    "effective_bisection_gain": float, "routing": str, "virtual_channels": int, "virtual_channel_rule": str,
    "dependency_cycle": list[int], "collectives": list[CompareSlicesCollectives], "step": CompareSlicesStep,
})
class CompareResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "slices",
    ], /) -> list[CompareSlices]: ...
    @overload
    def __getitem__(self, key: Literal[
        "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: Literal[
        "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

TopologyBottleneck = TypedDict("TopologyBottleneck", {
    "link": str, "src": int, "dst": int, "hot_link_directions": int, "mean_utilisation": float,
})
class TopologyResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command", "name", "kind",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "buildable", "bisection_proven",
    ], /) -> bool: ...
    @overload
    def __getitem__(self, key: Literal[
        "build_obstacle",
    ], /) -> str | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "chips", "cores", "hosts", "cubes", "links", "optical_links", "optical_switches", "diameter", "hbm_bytes",
        "dead_links", "slow_links", "bisection_links", "bisection_links_lower_bound",
    ], /) -> int: ...
    @overload
    def __getitem__(self, key: Literal[
        "link_bytes_per_s", "mean_hops", "peak_flops_per_s", "all_reduce_bytes_per_s", "bisection_spectral_bound",
        "bisection_flow_bound", "bisection_bytes_per_s", "bisection_bytes_per_s_lower_bound",
        "effective_bisection_bytes_per_s", "effective_bisection_gap", "all_to_all_load", "all_to_all_load_lower_bound",
    ], /) -> float: ...
    @overload
    def __getitem__(self, key: Literal[
        "dead_chips", "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "bisection_certified_bound", "healthy_effective_bisection_bytes_per_s",
    ], /) -> float | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "bisection_side",
    ], /) -> list[int]: ...
    @overload
    def __getitem__(self, key: Literal[
        "bottleneck",
    ], /) -> TopologyBottleneck: ...
    @overload
    def __getitem__(self, key: Literal[
        "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

RewireSwitches = TypedDict("RewireSwitches", {
    "axis": str, "i": int, "j": int, "cubes": list[int],
})
RewireSlicesRings = TypedDict("RewireSlicesRings", {
    "x": int, "y": int, "z": int,
})
RewireSlicesCollectivesBottleneck = TypedDict("RewireSlicesCollectivesBottleneck", {
    "link": str, "src": int, "dst": int, "hot_link_directions": int, "mean_utilisation": float,
})
RewireSlicesCollectives = TypedDict("RewireSlicesCollectives", {
    "op": str, "bytes": int, "algorithm": str, "steps": int, "time_s": float, "xla_time_s": float,
    "bandwidth_time_s": float, "cycles": int, "algbw_bytes_per_s": float, "busbw_bytes_per_s": float, "gain": float,
    "kernel_time_s": float, "bound_busbw_bytes_per_s": float, "bound_gain": float, "busbw_bound_bytes_per_s": float,
    "limit": str, "bottleneck": RewireSlicesCollectivesBottleneck, "optimality_gap": Any, "healthy_time_s": Any,
    "slowdown": Any,
})
RewireSlices = TypedDict("RewireSlices", {
    "name": str, "kind": str, "buildable": bool, "build_obstacle": Any, "chips": int, "cores": int, "hosts": int,
    "cubes": int, "links": int, "link_bytes_per_s": float, "optical_links": int, "optical_switches": int,
    "diameter": int, "mean_hops": float, "peak_flops_per_s": float, "hbm_bytes": int, "all_reduce_bytes_per_s": float,
    "dead_chips": list[Any], "dead_links": int, "slow_links": int, "rings": RewireSlicesRings,
    "worst_switch": str | None, "optimal_load": float, "optimal_load_lower_bound": float, "static_load": float,
    "static_virtual_channels": int, "bisection_links": int, "bisection_links_lower_bound": int,
    "bisection_proven": bool, "bisection_spectral_bound": float, "bisection_flow_bound": float,
    "bisection_certified_bound": Any, "bisection_side": list[int], "bisection_bytes_per_s": float,
    "bisection_bytes_per_s_lower_bound": float, "effective_bisection_bytes_per_s": float,
    "effective_bisection_gap": float, "all_to_all_load": float, "all_to_all_load_lower_bound": float,
    "healthy_effective_bisection_bytes_per_s": Any, "effective_bisection_gain": float, "routing": str,
    "virtual_channels": int, "virtual_channel_rule": str, "dependency_cycle": list[int],
    "collectives": list[RewireSlicesCollectives],
})
class RewireResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command", "shape",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "load_bound",
    ], /) -> float: ...
    @overload
    def __getitem__(self, key: Literal[
        "improved", "cut_short",
    ], /) -> bool: ...
    @overload
    def __getitem__(self, key: Literal[
        "wirings_tried",
    ], /) -> int: ...
    @overload
    def __getitem__(self, key: Literal[
        "switches",
    ], /) -> list[RewireSwitches]: ...
    @overload
    def __getitem__(self, key: Literal[
        "slices",
    ], /) -> list[RewireSlices]: ...
    @overload
    def __getitem__(self, key: Literal[
        "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: Literal[
        "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

SlicesRows = TypedDict("SlicesRows", {
    "name": str, "accelerator_type": str, "kind": str, "chips": int, "hosts": int, "diameter": int,
    "effective_bisection_bytes_per_s": float,
})
class SlicesResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command", "default",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "slices", "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: Literal[
        "rows",
    ], /) -> list[SlicesRows]: ...
    @overload
    def __getitem__(self, key: Literal[
        "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

TrafficBottleneck = TypedDict("TrafficBottleneck", {
    "link": str, "src": int, "dst": int, "hot_link_directions": int, "mean_utilisation": float,
})
TrafficLinks = TypedDict("TrafficLinks", {
    "src": int, "dst": int, "link": str, "bytes": int, "utilisation": float, "blocked": float, "mean_wait_s": float,
})
TrafficAxes = TypedDict("TrafficAxes", {
    "axis": str, "links": int, "mean_load": float, "max_load": float,
})
TrafficJobs = TypedDict("TrafficJobs", {
    "name": str, "start_s": float, "time_s": float, "alone_time_s": float, "slowdown": float,
})
TrafficSaturation = TypedDict("TrafficSaturation", {
    "load": float, "low": float, "high": float,
})
TrafficRows = TypedDict("TrafficRows", {
    "offered": float, "accepted": float, "latency_mean_s": float, "latency_mean_ci95_low_s": float,
    "latency_mean_ci95_high_s": float, "latency_p50_s": float, "latency_p99_s": float, "latency_max_s": float,
    "messages": int, "saturated": bool, "escapes": int, "traffic": str, "topology": str, "faults": str, "routing": str,
    "seed": int, "saturates_at": float | None,
})
class TrafficResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command", "outcome", "topology", "limit",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "story", "waiters", "dead_chips", "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "halt", "healthy_max_link_load_bytes",
    ], /) -> Any: ...
    @overload
    def __getitem__(self, key: Literal[
        "chips", "pairs", "cycles", "longest_route_hops", "dead_links", "slow_links", "packet_hops", "retries",
        "escapes",
    ], /) -> int: ...
    @overload
    def __getitem__(self, key: Literal[
        "total_bytes", "time_s", "kernel_time_s", "bandwidth_time_s", "max_link_load", "max_link_bytes", "mean_wait_s",
        "mean_link_use", "max_link_load_lower_bound", "optimality_gap", "warm_up_s", "measure_s",
        "kernel_saturation_load", "max_link_load_bytes",
    ], /) -> float: ...
    @overload
    def __getitem__(self, key: Literal[
        "bottleneck",
    ], /) -> TrafficBottleneck: ...
    @overload
    def __getitem__(self, key: Literal[
        "healthy_time_s", "slowdown", "healthy_max_link_load",
    ], /) -> float | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "virtual_channels",
    ], /) -> int | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "virtual_channel_rule",
    ], /) -> str | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "dependency_cycle",
    ], /) -> list[int]: ...
    @overload
    def __getitem__(self, key: Literal[
        "links",
    ], /) -> list[TrafficLinks]: ...
    @overload
    def __getitem__(self, key: Literal[
        "axes",
    ], /) -> list[TrafficAxes]: ...
    @overload
    def __getitem__(self, key: Literal[
        "jobs",
    ], /) -> list[TrafficJobs]: ...
    @overload
    def __getitem__(self, key: Literal[
        "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: Literal[
        "saturation",
    ], /) -> TrafficSaturation | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "rows",
    ], /) -> list[TrafficRows]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

CollectiveRowsBottleneck = TypedDict("CollectiveRowsBottleneck", {
    "link": str, "src": int, "dst": int, "hot_link_directions": int, "mean_utilisation": float,
})
CollectiveRows = TypedDict("CollectiveRows", {
    "bytes": int, "algorithm": str, "steps": int, "time_s": float, "kernel_time_s": float, "xla_time_s": float,
    "bandwidth_time_s": float, "cycles": int, "algbw_bytes_per_s": float, "busbw_bytes_per_s": float,
    "busbw_bound_bytes_per_s": float, "optimality_gap": Any, "healthy_time_s": float | None, "slowdown": float | None,
    "limit": str, "bottleneck": CollectiveRowsBottleneck,
})
CollectiveCheckedError = TypedDict("CollectiveCheckedError", {
    "family": str, "rows": int, "mean": float, "worst": float,
})
CollectiveLinks = TypedDict("CollectiveLinks", {
    "src": int, "dst": int, "link": str, "bytes": int, "utilisation": float, "blocked": float, "mean_wait_s": float,
})
class CollectiveResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command", "outcome", "virtual_channel_rule",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "ranks", "groups", "dead_links", "slow_links", "virtual_channels", "packet_hops", "retries", "escapes",
    ], /) -> int: ...
    @overload
    def __getitem__(self, key: Literal[
        "spans", "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: Literal[
        "chip_bytes_per_s", "mean_wait_s", "mean_link_use",
    ], /) -> float: ...
    @overload
    def __getitem__(self, key: Literal[
        "dead_chips", "warnings", "story", "waiters",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "dependency_cycle",
    ], /) -> list[int]: ...
    @overload
    def __getitem__(self, key: Literal[
        "rows",
    ], /) -> list[CollectiveRows]: ...
    @overload
    def __getitem__(self, key: Literal[
        "checked_error",
    ], /) -> CollectiveCheckedError: ...
    @overload
    def __getitem__(self, key: Literal[
        "halt",
    ], /) -> Any: ...
    @overload
    def __getitem__(self, key: Literal[
        "links",
    ], /) -> list[CollectiveLinks]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

MeshAxesSpans = TypedDict("MeshAxesSpans", {
    "axis": str, "chips": int, "groups": str,
})
MeshAxes = TypedDict("MeshAxes", {
    "name": str, "size": int, "groups": str, "unlinked_steps": int, "spans": list[MeshAxesSpans],
})
class MeshResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "axes",
    ], /) -> list[MeshAxes]: ...
    @overload
    def __getitem__(self, key: Literal[
        "chips",
    ], /) -> list[int]: ...
    @overload
    def __getitem__(self, key: Literal[
        "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: Literal[
        "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

RunHalt = TypedDict("RunHalt", {
    "cause": str, "message": str, "chip": int, "core": int, "program": str, "pc": int, "line": int, "source": str,
    "instruction": str, "grid_point": list[int], "device": Any, "cycle": int, "diagnosis": list[str], "remedy": str,
    "culprit": Any,
})
RunWaiters = TypedDict("RunWaiters", {
    "chip": int, "core": int, "program": str, "pc": int, "line": int, "source": str, "instruction": str,
    "grid_point": list[Any], "device": Any, "waits_for": str, "is_root": bool,
})
RunWaitCycle = TypedDict("RunWaitCycle", {
    "chip": int, "core": int, "program": str, "pc": int, "line": int, "source": str, "instruction": str,
    "grid_point": list[Any], "device": Any,
})
RunRoofline = TypedDict("RunRoofline", {
    "bound": str, "unit": str, "flops_per_byte": float | None, "ridge_flops_per_byte": float, "peak_flops_per_s": float,
    "floor_s": float, "share_of_roof": float,
})
RunLinks = TypedDict("RunLinks", {
    "src": int, "dst": int, "link": str, "bytes": int, "utilisation": float, "blocked": float, "mean_wait_s": float,
})
RunCoresCyclesByReason = TypedDict("RunCoresCyclesByReason", {
    "issue": int, "operand": int, "branch": int, "unit_busy": int, "mxu_busy": int, "mxu_result": int, "xlu_busy": int,
    "xlu_result": int, "dma_wait": int, "semaphore_wait": int, "dma_queue": int, "delay": int, "idle": int,
})
RunCores = TypedDict("RunCores", {
    "core": int, "cycles_by_reason": RunCoresCyclesByReason, "unit_use": dict[str, Any],
})
RunListing = TypedDict("RunListing", {
    "line": int, "count": int, "cycles": int, "stalls": int, "reason": str, "source": str, "instructions": str,
})
RunKernelArrays = TypedDict("RunKernelArrays", {
    "arg0": str, "result0": str, "arg1": str,
})
RunKernel = TypedDict("RunKernel", {
    "name": str, "grid": list[int], "split_dimension": int | None, "arrays": RunKernelArrays, "vmem_bytes": int,
    "spill_bytes": int,
})
class RunResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command", "outcome", "algorithm",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs", "buffers",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "cause", "effect",
    ], /) -> str | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "story", "printed", "later_halts", "races", "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "prints_left_out", "cycles", "first_chip_end_cycle", "steps", "padding_bytes", "chips", "instructions", "dmas",
        "packet_hops", "retries", "escapes",
    ], /) -> int: ...
    @overload
    def __getitem__(self, key: Literal[
        "halt",
    ], /) -> RunHalt | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "waiters",
    ], /) -> list[RunWaiters]: ...
    @overload
    def __getitem__(self, key: Literal[
        "wait_cycle",
    ], /) -> list[RunWaitCycle]: ...
    @overload
    def __getitem__(self, key: Literal[
        "time_s", "algbw_bytes_per_s", "busbw_bytes_per_s", "kernel_time_s", "bandwidth_time_s", "flops", "hbm_bytes",
        "hbm_use", "energy_j", "power_w", "mean_wait_s", "mean_link_use",
    ], /) -> float: ...
    @overload
    def __getitem__(self, key: Literal[
        "healthy_time_s", "slowdown",
    ], /) -> float | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "roofline",
    ], /) -> RunRoofline: ...
    @overload
    def __getitem__(self, key: Literal[
        "values_checked", "values_wrong",
    ], /) -> int | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "links",
    ], /) -> list[RunLinks]: ...
    @overload
    def __getitem__(self, key: Literal[
        "cores",
    ], /) -> list[RunCores]: ...
    @overload
    def __getitem__(self, key: Literal[
        "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: Literal[
        "listing",
    ], /) -> list[RunListing]: ...
    @overload
    def __getitem__(self, key: Literal[
        "kernel",
    ], /) -> RunKernel: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

ShardMesh = TypedDict("ShardMesh", {
    "name": str, "axes": list[list[Any]], "device_ids": list[Any],
})
ShardOtherMeshes = TypedDict("ShardOtherMeshes", {
})
ShardArguments = TypedDict("ShardArguments", {
    "shape": list[int], "dtype": str, "annotated": bool, "sharding": list[list[str]], "unreduced": list[Any],
    "local_shape": list[int], "local_bytes": float,
})
ShardResults = TypedDict("ShardResults", {
    "shape": list[int], "dtype": str, "annotated": bool, "sharding": list[list[str]], "unreduced": list[Any],
    "local_shape": list[int], "local_bytes": float,
})
ShardWhy = TypedDict("ShardWhy", {
    "value": str, "steps": list[str],
})
ShardValues = TypedDict("ShardValues", {
    "line": int, "op": str, "variants": list[list[list[list[str]]]],
})
ShardCollectives = TypedDict("ShardCollectives", {
    "kind": str, "line": int, "dtype": str, "operand_elements": int, "result_elements": int, "group_size": int,
    "pairs": Any, "trip_count": int, "in_branch": bool, "axes": list[str], "bytes_sent": float, "time_s": float | None,
    "algorithm": str | None, "reason": str, "advice": str, "source": str,
})
ShardKernels = TypedDict("ShardKernels", {
    "name": str, "line": int, "count": float, "time_s": float, "flops": float, "hbm_bytes": float, "bytes_sent": float,
    "assumption": str,
})
class ShardResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "dot_flops_per_device", "convolution_flops_per_device", "bytes_sent_per_device",
    ], /) -> float: ...
    @overload
    def __getitem__(self, key: Literal[
        "collective_time_s",
    ], /) -> float | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "num_devices",
    ], /) -> int: ...
    @overload
    def __getitem__(self, key: Literal[
        "mesh",
    ], /) -> ShardMesh | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "other_meshes",
    ], /) -> ShardOtherMeshes: ...
    @overload
    def __getitem__(self, key: Literal[
        "arguments",
    ], /) -> list[ShardArguments]: ...
    @overload
    def __getitem__(self, key: Literal[
        "results",
    ], /) -> list[ShardResults]: ...
    @overload
    def __getitem__(self, key: Literal[
        "loops", "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "why",
    ], /) -> list[ShardWhy]: ...
    @overload
    def __getitem__(self, key: Literal[
        "values",
    ], /) -> list[ShardValues]: ...
    @overload
    def __getitem__(self, key: Literal[
        "collectives",
    ], /) -> list[ShardCollectives]: ...
    @overload
    def __getitem__(self, key: Literal[
        "kernels",
    ], /) -> list[ShardKernels]: ...
    @overload
    def __getitem__(self, key: Literal[
        "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

StepCommunication = TypedDict("StepCommunication", {
    "axes": str, "time_s": float, "exposed_s": float,
})
StepOps = TypedDict("StepOps", {
    "name": str, "line": int, "shape": str, "count": float, "time_s": float, "limit": str, "source": str,
})
StepRoles = TypedDict("StepRoles", {
    "name": str, "local_type": str, "local_bytes": float, "role": str, "donated": bool, "on_host": bool,
})
StepKernels = TypedDict("StepKernels", {
    "name": str, "line": int, "count": float, "time_s": float, "flops": float, "hbm_bytes": float, "bytes_sent": float,
    "assumption": str,
})
StepCheckedError = TypedDict("StepCheckedError", {
    "family": str, "rows": int, "mean": float, "worst": float,
})
class StepResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command", "slice",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "mesh",
    ], /) -> str | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "time_s", "mfu", "hardware_flops_utilisation", "parameters", "hbm_bytes", "argument_bytes", "energy_j", "mxu_s",
        "vector_s", "memory_s", "exposed_communication_s", "exposed_input_s", "input_s",
    ], /) -> float: ...
    @overload
    def __getitem__(self, key: Literal[
        "at_least", "fits",
    ], /) -> bool: ...
    @overload
    def __getitem__(self, key: Literal[
        "healthy_time_s", "slowdown", "tokens_per_s",
    ], /) -> float | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "examples_per_s",
    ], /) -> Any: ...
    @overload
    def __getitem__(self, key: Literal[
        "communication",
    ], /) -> list[StepCommunication]: ...
    @overload
    def __getitem__(self, key: Literal[
        "ops",
    ], /) -> list[StepOps]: ...
    @overload
    def __getitem__(self, key: Literal[
        "roles",
    ], /) -> list[StepRoles]: ...
    @overload
    def __getitem__(self, key: Literal[
        "kernels",
    ], /) -> list[StepKernels]: ...
    @overload
    def __getitem__(self, key: Literal[
        "checked_error",
    ], /) -> StepCheckedError: ...
    @overload
    def __getitem__(self, key: Literal[
        "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: Literal[
        "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

PlanPlans = TypedDict("PlanPlans", {
    "slice": str, "mesh": str, "time_s": float, "slowdown": float, "mfu": float, "hbm_bytes": float, "mxu_s": float,
    "vector_s": float, "memory_s": float, "exposed_communication_s": float, "exposed_input_s": float,
})
class PlanResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "plans",
    ], /) -> list[PlanPlans]: ...
    @overload
    def __getitem__(self, key: Literal[
        "dropped", "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

CampaignFaults = TypedDict("CampaignFaults", {
    "kind": str, "is_probability": bool,
})
CampaignPointsSlowdown = TypedDict("CampaignPointsSlowdown", {
    "mean": float | None, "ci95_low": float | None, "ci95_high": float | None, "p50": float | None, "p99": float | None,
    "max": float | None,
})
CampaignPointsSlowdownWithDeadChips = TypedDict("CampaignPointsSlowdownWithDeadChips", {
    "mean": Any, "ci95_low": Any, "ci95_high": Any, "p50": Any, "p99": Any, "max": Any,
})
CampaignPoints = TypedDict("CampaignPoints", {
    "slice": str, "count_1": float, "point": dict[str, Any], "counts": list[int], "trials": int,
    "healthy_time_s": float, "slowdown": CampaignPointsSlowdown, "outcomes": dict[str, Any],
    "halt_causes": dict[str, Any], "share": dict[str, Any],
    "slowdown_with_dead_chips": CampaignPointsSlowdownWithDeadChips, "worst_trial": int | None,
    "worst_command": str | None, "first_failures": list[Any],
})
class CampaignResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "faults",
    ], /) -> list[CampaignFaults]: ...
    @overload
    def __getitem__(self, key: Literal[
        "points",
    ], /) -> list[CampaignPoints]: ...
    @overload
    def __getitem__(self, key: Literal[
        "missing_trials",
    ], /) -> int: ...
    @overload
    def __getitem__(self, key: Literal[
        "missing", "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: Literal[
        "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

GoodputRows = TypedDict("GoodputRows", {
    "host_availability": float, "slice_chips": int, "goodput_reconfigurable": float, "goodput_fixed": float,
})
class GoodputResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "rows",
    ], /) -> list[GoodputRows]: ...
    @overload
    def __getitem__(self, key: Literal[
        "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: Literal[
        "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

UptimeShares = TypedDict("UptimeShares", {
    "use": str, "closed_form": float, "simulated": float,
})
UptimeSources = TypedDict("UptimeSources", {
    "part": str, "count": int, "failures_per_s": float,
})
class UptimeResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "goodput", "simulated_goodput", "simulated_goodput_ci95_low", "simulated_goodput_ci95_high", "mtbf_s",
        "interval_s", "best_interval_s", "young_interval_s",
    ], /) -> float: ...
    @overload
    def __getitem__(self, key: Literal[
        "step_time_s", "steps_per_s",
    ], /) -> float | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "models_agree",
    ], /) -> bool: ...
    @overload
    def __getitem__(self, key: Literal[
        "shares",
    ], /) -> list[UptimeShares]: ...
    @overload
    def __getitem__(self, key: Literal[
        "sources",
    ], /) -> list[UptimeSources]: ...
    @overload
    def __getitem__(self, key: Literal[
        "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: Literal[
        "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

TriageFindings = TypedDict("TriageFindings", {
    "cause": str, "file": str, "line": int, "count": int, "host": str, "hosts": list[str], "text": str, "action": str,
    "advice": str, "example": str | None,
})
class TriageResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command", "action",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "cause", "file", "text", "host", "device", "advice", "reproduce",
    ], /) -> str | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "host_to_drain", "example",
    ], /) -> Any: ...
    @overload
    def __getitem__(self, key: Literal[
        "line",
    ], /) -> int | None: ...
    @overload
    def __getitem__(self, key: Literal[
        "lines_read",
    ], /) -> int: ...
    @overload
    def __getitem__(self, key: Literal[
        "findings",
    ], /) -> list[TriageFindings]: ...
    @overload
    def __getitem__(self, key: Literal[
        "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: Literal[
        "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

ValidateRows = TypedDict("ValidateRows", {
    "name": str, "family": str, "role": str, "measured": float, "simulated": float, "error": float, "unit": str,
    "command": str, "source": str,
})
ValidateRanges = TypedDict("ValidateRanges", {
    "name": str, "low": float, "high": float, "simulated": float, "command": str, "source": str,
})
ValidateSources = TypedDict("ValidateSources", {
    "source": str, "role": str, "rows": int, "mean_error": float, "worst_error": float,
})
ValidateSummary = TypedDict("ValidateSummary", {
    "family": str, "role": str, "rows": int, "mean_error": float, "worst_error": float,
})
class ValidateResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "rows",
    ], /) -> list[ValidateRows]: ...
    @overload
    def __getitem__(self, key: Literal[
        "ranges",
    ], /) -> list[ValidateRanges]: ...
    @overload
    def __getitem__(self, key: Literal[
        "sources",
    ], /) -> list[ValidateSources]: ...
    @overload
    def __getitem__(self, key: Literal[
        "summary",
    ], /) -> list[ValidateSummary]: ...
    @overload
    def __getitem__(self, key: Literal[
        "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: Literal[
        "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

ListMachines = TypedDict("ListMachines", {
    "name": str, "validation": str, "description": str,
})
class ListResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "machines",
    ], /) -> list[ListMachines]: ...
    @overload
    def __getitem__(self, key: Literal[
        "notes", "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

LabChecks = TypedDict("LabChecks", {
    "passed": bool, "demand": str, "finding": str,
})
class LabResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "inputs",
    ], /) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "solved",
    ], /) -> bool: ...
    @overload
    def __getitem__(self, key: Literal[
        "checks",
    ], /) -> list[LabChecks]: ...
    @overload
    def __getitem__(self, key: Literal[
        "notes", "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...

SweepSweep = TypedDict("SweepSweep", {
    "point": dict[str, Any], "seed": int, "result": dict[str, Any],
})
SweepMeans = TypedDict("SweepMeans", {
    "point": dict[str, Any], "row": str, "runs": int, "completed": int, "figures": dict[str, Any],
})
class SweepResult(Result):
    @overload
    def __getitem__(self, key: Literal[
        "version", "command", "row_key",
    ], /) -> str: ...
    @overload
    def __getitem__(self, key: Literal[
        "keys", "missing", "warnings",
    ], /) -> list[Any]: ...
    @overload
    def __getitem__(self, key: Literal[
        "repeat", "missing_runs",
    ], /) -> int: ...
    @overload
    def __getitem__(self, key: Literal[
        "sweep",
    ], /) -> list[SweepSweep]: ...
    @overload
    def __getitem__(self, key: Literal[
        "means",
    ], /) -> list[SweepMeans]: ...
    @overload
    def __getitem__(self, key: Literal[
        "notes",
    ], /) -> list[str]: ...
    @overload
    def __getitem__(self, key: str, /) -> Any: ...
