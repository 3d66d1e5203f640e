"""What one program is drawn from: a seeded source of choices, a mesh, and a way of sharding on it."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec

T = TypeVar("T")
Axes = str | tuple[str, ...] | None

# Each maps the logical names of dimensions to mesh axes, as Flax and MaxText do.
STRATEGIES: list[tuple[dict[str, int], dict[str, Axes]]] = [
    ({"data": 8}, {"batch": "data"}),
    ({"data": 8}, {"batch": "data", "embed": "data"}),
    ({"data": 4}, {"batch": "data", "hidden": "data"}),
    ({"model": 4}, {"hidden": "model"}),
    ({"data": 2, "model": 4}, {"batch": "data", "hidden": "model"}),
    ({"data": 4, "model": 2}, {"batch": "data", "embed": "data", "hidden": "model"}),
    ({"data": 4, "model": 4}, {"batch": "data", "embed": "data", "hidden": "model"}),
    ({"data": 2, "fsdp": 4}, {"batch": ("data", "fsdp"), "embed": "fsdp"}),
    ({"data": 2, "fsdp": 2, "model": 2}, {"batch": ("data", "fsdp"), "embed": "fsdp", "hidden": "model"}),
    ({"data": 2, "sequence": 4}, {"batch": "data", "length": "sequence"}),
    ({"data": 4, "model": 2}, {"batch": "data", "length": "model", "hidden": "model"}),
]


@dataclass(frozen=True)
class Program:
    name: str
    function: Callable[..., Any]  # jitted
    arguments: tuple[Any, ...]


class Draw:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.sizes, self.rules = self.pick(STRATEGIES)
        shape = tuple(self.sizes.values())
        self.mesh = Mesh(np.array(jax.devices()[: math.prod(shape)]).reshape(shape), tuple(self.sizes))

    def pick(self, choices: Sequence[T]) -> T:
        return self.random.choice(choices)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def spec(self, *names: str | None) -> PartitionSpec:
        """An axis that an earlier dimension has taken is not given again."""
        taken: set[str] = set()
        entries: list[Axes] = []
        for name in names:
            axes = self.rules.get(name or "")
            own = {axes} if isinstance(axes, str) else set(axes or ())
            entries.append(None if own & taken else axes)
            taken |= own
        return PartitionSpec(*entries)

    def any_spec(self, rank: int) -> PartitionSpec:
        """Each axis goes to some dimension, or now and then to none."""
        entries: list[list[str]] = [[] for _ in range(rank)]
        for axis in self.sizes:
            if self.chance(0.8):
                self.pick(entries).append(axis)
        return PartitionSpec(*(tuple(axes) or None for axes in entries))

    def on(self, spec: PartitionSpec) -> NamedSharding:
        return NamedSharding(self.mesh, spec)

    def array(self, shape: Sequence[int], spec: PartitionSpec, dtype: Any = jnp.float32) -> jax.ShapeDtypeStruct:
        """JAX splits an argument only evenly, so a dimension that does not divide stays whole."""
        entries = [
            axes if size % math.prod(self.sizes[axis] for axis in np.atleast_1d(axes or ())) == 0 else None
            for size, axes in zip(shape, spec, strict=False)
        ]
        return jax.ShapeDtypeStruct(tuple(shape), dtype, sharding=self.on(PartitionSpec(*entries)))

    def constrain(self, x: jax.Array, *names: str | None) -> jax.Array:
        constrained: jax.Array = jax.lax.with_sharding_constraint(x, self.on(self.spec(*names)))
        return constrained
