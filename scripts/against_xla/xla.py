"""What XLA's partitioner and analyses make of a program on the CPU. Nothing here uses podsim."""

import math
import re
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import jax
import jax.extend.backend
from draw import Program
from jaxlib import _hlo, _jax

_INSTRUCTION = re.compile(r"\s+(?:ROOT )?%(\S+) = (.+?) ([a-z][a-z-]*)\((.*?)\)(?:, (.*))?$")
COLLECTIVES = ("all-gather", "all-reduce", "all-to-all", "reduce-scatter")
_ARRAY = re.compile(r"([a-z]+)(\d*)\w*\[([\d,]*)\]")


@dataclass(frozen=True)
class Instruction:
    shape: str
    opcode: str
    inside: str
    attributes: str

    @property
    def operands(self) -> list[str]:
        return re.findall(r"%([^\s,]+)", self.inside)

    @property
    def size(self) -> int:
        """In bytes."""
        arrays = _ARRAY.findall(self.shape)
        return sum(
            max(int(bits or 8) // 8, 1) * math.prod(map(int, filter(None, dims.split(",")))) for _, bits, dims in arrays
        )

    def called(self, key: str) -> list[str]:
        found = re.search(key + r"=(\{[^}]*\}|%[^\s,]+)", self.attributes)
        return re.findall(r"%([^\s,}]+)", found[1]) if found else []


Computation = dict[str, Instruction]


def _users(name: str, computation: Computation) -> list[Instruction]:
    return [user for user in computation.values() if name in user.operands]


@cache
def _flops_by_cost_analysis(left: str, right: str, op: Instruction) -> float:
    attributes = re.sub(r", (metadata|sharding|frontend_attributes)=.*", "", op.attributes)
    text = f"""HloModule one
        ENTRY main {{
          a = {left} parameter(0)
          b = {right} parameter(1)
          ROOT c = {op.shape} {op.opcode}(a, b), {attributes}
        }}"""
    costs = _jax.hlo_module_cost_analysis(jax.extend.backend.get_backend(), _hlo.hlo_module_from_text(text))
    return float(costs.get("flops", 0))


class Dump:
    """The HLO of one device, straight after partitioning."""

    def __init__(self, text: str, devices: int) -> None:
        self.devices = devices
        self.computations: dict[str, Computation] = {}
        for line in re.sub(r"/\*.*?\*/", "", text).splitlines():
            if start := re.match(r"(ENTRY )?%(\S+) \(", line):
                current = self.computations.setdefault("ENTRY" if start[1] else start[2], {})
            elif found := _INSTRUCTION.match(line):
                current[found[1]] = Instruction(found[2], found[3], found[4], found[5] or "")

    def _group_size(self, op: Instruction) -> int:
        groups = op.attributes.partition("replica_groups=")[2]
        if groups.startswith("mesh"):
            sizes = dict(re.findall(r"'(\w+)'=(\d+)", groups))
            chosen = re.findall(r"'(\w+)'(?::\(\d+\)(\d+))?", groups[groups.index("{") : groups.index("}")])
            return math.prod(int(part or sizes[axis]) for axis, part in chosen)
        if groups.startswith("["):
            return int(groups[: groups.index("]")].split(",")[1])
        return groups[: groups.index("}")].count(",") + 1 if groups.startswith("{{") else self.devices

    def _sent(self, name: str, computation: Computation) -> float:
        """On a ring, and after what XLA's later passes do.

        They merge an all-reduce into one that follows it, and turn one into a reduce-scatter as far as each device
        keeps only its own part.
        """
        op = computation[name]
        if op.opcode == "collective-permute":
            return op.size
        if op.opcode not in COLLECTIVES:
            return 0
        group = self._group_size(op)
        if op.opcode != "all-reduce":
            return op.size * (group - 1) / (1 if op.opcode == "reduce-scatter" else group)
        users = _users(name, computation)
        if [user.opcode for user in users] == ["all-reduce"]:
            return 0
        while (source := computation[op.operands[0]]).opcode == "all-reduce" and len(
            _users(op.operands[0], computation)
        ) == 1:
            op = source
            group *= self._group_size(op)
        parts = op.size // max(users[0].size, 1) if [user.opcode for user in users] == ["dynamic-slice"] else 1
        scattered = parts if group % max(parts, 1) == 0 else 1
        return op.size * (2 * (group - 1) - (scattered - 1) * group / scattered) / group

    def _trips(self, loop: Instruction) -> int:
        """JAX's loops count from 0 up to the one constant of their condition."""
        condition = self.computations[loop.called("condition")[0]]
        return next((int(op.inside) for op in condition.values() if op.opcode == "constant"), 1)

    def costs(self, name: str = "ENTRY") -> tuple[float, float]:
        """The FLOPs of products, and the bytes sent."""
        computation = self.computations[name]
        flops = sent = 0.0
        gathers = set()
        for own, op in computation.items():
            # Later passes also merge two gathers of one value.
            if op.opcode != "all-gather" or (op.shape, op.inside) not in gathers:
                sent += self._sent(own, computation)
            if op.opcode == "all-gather":
                gathers.add((op.shape, op.inside))
            if op.opcode in ("dot", "convolution"):
                left, right = (computation[operand].shape for operand in op.operands)
                flops += _flops_by_cost_analysis(left, right, op)
            keys = {"while": "body", "call": "to_apply", "conditional": "branch_computations"}
            inner = [self.costs(callee) for callee in op.called(keys[op.opcode])] if op.opcode in keys else []
            times = self._trips(op) if op.opcode == "while" else 1
            flops += times * max((cost[0] for cost in inner), default=0)
            sent += times * sum(cost[1] for cost in inner)
        return flops, sent


def _axes_of(sharding: Any, rank: int, sizes: dict[str, int]) -> list[list[str]]:
    spec = [*getattr(sharding, "spec", ()), *[None] * rank][:rank]
    return [[axis for axis in ((axes,) if isinstance(axes, str) else axes or ()) if sizes[axis] > 1] for axes in spec]


def answers(program: Program, sizes: dict[str, int]) -> tuple[str, str, dict[str, Any]]:
    """The program's text, XLA's partitioned HLO, and what podsim should say of the first."""
    lowered = program.function.lower(*program.arguments)  # type: ignore[attr-defined]
    with tempfile.TemporaryDirectory() as folder:
        options = {
            "xla_dump_to": folder,
            "xla_dump_hlo_pass_re": "spmd-partitioning",
            "xla_backend_optimization_level": 0,
        }
        compiled = lowered.compile(compiler_options=options)
        hlo = next(Path(folder).glob("*.after_spmd-partitioning.*")).read_text()
    flops, sent = Dump(hlo, math.prod(sizes.values())).costs()
    results = zip(jax.tree.leaves(compiled.output_shardings), jax.tree.leaves(lowered.out_info), strict=True)
    expected = {
        "name": f"{program.name} on {','.join(f'{axis}={size}' for axis, size in sizes.items())}",
        "shardings": [_axes_of(sharding, len(result.shape), sizes) for sharding, result in results],
        "flops": flops,
        "bytes_sent": sent,
        "argument_bytes": compiled.memory_analysis().argument_size_in_bytes,
    }
    return lowered.as_text(), hlo, expected
