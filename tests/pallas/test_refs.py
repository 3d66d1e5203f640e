"""Views, windows and the rest of what lies around a kernel's arithmetic."""

import jax
import jax.numpy as jnp
import numpy as np
import podsim
import pytest
from comparison import assert_close, simulated
from jax import lax
from jax.experimental import pallas as pl
from jax.experimental.pallas import tpu as pltpu
from jax.sharding import Mesh, PartitionSpec

Shape = jax.ShapeDtypeStruct
HBM, SMEM = pl.BlockSpec(memory_space=pl.ANY), pl.BlockSpec(memory_space=pltpu.SMEM)
DTYPES = [np.float32, jnp.bfloat16, np.int8]


def numbers(*shape, dtype=np.float32):
    return np.random.RandomState(0).randint(-100, 100, shape).astype(dtype)


@pytest.mark.parametrize("dtype", DTYPES)
def test_loads_and_stores_at_any_row_and_lane(dtype):
    def kernel(start, x, out):
        out[...] = x[...]
        out[3:20, 5:140] = x[1:18, 130:265]
        out[pl.ds(start[0], 9), 128:256] = x[pl.ds(start[1], 9), 0:128]
        out[pl.ds(start[1], 1), pl.ds(start[2], 128)] = x[39:40, 7:135]
        out[pl.ds(21, 6, stride=3), :] = x[pl.ds(1, 6, stride=5), :]

    x = numbers(40, 300, dtype=dtype)
    expected = x.copy()
    expected[3:20, 5:140], expected[7:16, 128:256] = x[1:18, 130:265], x[13:22, :128]
    expected[13, 128:256], expected[21:39:3] = x[39, 7:135], x[1:31:5]
    call = pl.pallas_call(kernel, Shape(x.shape, dtype), in_specs=[SMEM, pl.BlockSpec()])
    assert_close(simulated(call, [np.int32([7, 13, 128]), x]), expected, 0)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("block", [(2, 8, 128), (None, 32, 256), (5, 45, 300), (3, 64, 384)])
def test_blocks_that_overhang_on_both_cores(dtype, block):
    def kernel(x, out):
        out[...] = (x[...].astype(jnp.int32) + pl.program_id(1)).astype(dtype)

    x = numbers(5, 45, 300, dtype=dtype)
    spec = pl.BlockSpec(block, lambda i, j, k: (i, j, k))
    grid = [pl.cdiv(size, own or 1) for size, own in zip(x.shape, block, strict=True)]
    parallel = pltpu.CompilerParams(dimension_semantics=["parallel"] * 3)
    call = pl.pallas_call(
        kernel, Shape(x.shape, dtype), grid=grid, in_specs=[spec], out_specs=spec, compiler_params=parallel
    )
    assert_close(simulated(call, [x]), (x.astype(int) + (np.arange(45) // block[1])[:, None]).astype(dtype), 0)


def test_a_window_of_elements_with_padding():
    def kernel(x, out):
        row = pl.program_id(0) * 8 - 1 + lax.broadcasted_iota(jnp.int32, x.shape, 0)
        padded = jnp.where((row >= 0) & (row < 32), x[...], 0)
        out[...] = padded[0:8] + padded[2:10]

    x = numbers(32, 128)
    halo = pl.BlockSpec((pl.Element(16, (1, 7)), pl.Element(128)), lambda i: (i * 8, 0))
    call = pl.pallas_call(
        kernel, Shape(x.shape, x.dtype), grid=(4,), in_specs=[halo], out_specs=pl.BlockSpec((8, 128), lambda i: (i, 0))
    )
    padded = np.pad(x, ((1, 1), (0, 0)))
    assert_close(simulated(call, [x]), padded[:-2] + padded[2:], 0)


def test_vectors_of_one_dimension_and_single_buffers():
    def kernel(x, out, total):
        out[...] = x[...] - x[...].max()
        total[pl.program_id(0)] = x[...].sum()

    x = numbers(4096)
    once = pl.BlockSpec((1024,), lambda i: (i,), pipeline_mode=pl.Buffered(1))
    call = pl.pallas_call(
        kernel, [Shape(x.shape, x.dtype), Shape((4,), x.dtype)], grid=(4,), in_specs=[once], out_specs=[once, SMEM]
    )
    rows = x.reshape(4, -1)
    assert_close(simulated(call, [x]), [(rows - rows.max(1, keepdims=True)).ravel(), rows.sum(1)], 0)


def test_dmas_with_several_strides_and_a_size_that_is_not_constant():
    def kernel(count, x, zeros, out, done):
        pltpu.async_copy(x.at[1:7, :, 8:16, 128:384], out.at[0:6, :, 0:8, 0:256], done).wait()
        pltpu.async_copy(x.at[7, 0, pl.ds(0, count[0])], out.at[7, 1, pl.ds(8, count[0])], done).wait()

    x = numbers(8, 5, 24, 384)
    call = pl.pallas_call(
        kernel,
        Shape(x.shape, x.dtype),
        in_specs=[SMEM, HBM, HBM],
        out_specs=HBM,
        scratch_shapes=[pltpu.SemaphoreType.DMA],
        input_output_aliases={2: 0},
    )
    expected = np.zeros_like(x)
    expected[:6, :, :8, :256], expected[7, 1, 8:19] = x[1:7, :, 8:16, 128:], x[7, 0, :11]
    assert_close(simulated(call, [np.int32([11]), x, np.zeros_like(x)]), expected, 0)


@pytest.mark.parametrize("dtype", [jnp.bfloat16, np.int8])
def test_bitcasts_interleave_rows(dtype):
    def kernel(x, words, same_words, back):
        words[...] = pltpu.bitcast(x[...], jnp.int32)
        same_words[...] = x.bitcast(jnp.int32)[...]
        back[...] = pltpu.bitcast(words[...], dtype)

    x = numbers(64, 200, dtype=dtype)
    expected = np.ascontiguousarray(x.reshape(-1, 4 // x.itemsize, 200).swapaxes(1, 2)).view(np.int32)[..., 0]
    call = pl.pallas_call(kernel, [Shape(expected.shape, np.int32)] * 2 + [Shape(x.shape, dtype)])
    assert_close(simulated(call, [x]), [expected, expected, x], 0)


@pytest.mark.parametrize("axis", [0, 1])
def test_gathers_masked_stores_and_strided_rolls(axis):
    def kernel(x, indices, taken, rolled):
        taken[...] = jnp.take_along_axis(x[...], indices[...], axis, mode="promise_in_bounds")
        rolled[...] = pltpu.roll(x[...], 3, axis, stride=2, stride_axis=1 - axis)
        pltpu.store(rolled, -x[...], mask=indices[...] == 1)

    x = numbers(16, 256)
    indices = numbers(16, 256, dtype=np.int32) % x.shape[axis]
    call = pl.pallas_call(kernel, [Shape(x.shape, x.dtype)] * 2)
    lines = [np.roll(line, 3 + 2 * index) for index, line in enumerate(np.moveaxis(x, 1 - axis, 0))]
    expected = [np.take_along_axis(x, indices, axis), np.where(indices == 1, -x, np.stack(lines, 1 - axis))]
    assert_close(simulated(call, [x, indices]), expected, 0)


def test_many_live_scalars_masks_and_vectors_are_spilled():
    def kernel(table, x, out):
        scalars = [table[i] * 3 for i in range(40)]
        masks = [x[i % 8] > scalar.astype(jnp.float32) for i, scalar in enumerate(scalars)]
        pltpu.sync_copy(x, out)

        @pl.loop(0, 8)
        def _(row):
            out[row] += sum(
                jnp.where(mask, scalar + row, 0) for mask, scalar in zip(masks, scalars, strict=True)
            ).astype(jnp.float32)

    x, table = numbers(8, 8, 128), numbers(40, dtype=np.int32) // 3
    added = [
        sum(np.where(x[i % 8] > 3 * entry, 3 * entry + row, 0) for i, entry in enumerate(table)) for row in range(8)
    ]
    call = pl.pallas_call(kernel, Shape(x.shape, x.dtype), in_specs=[SMEM, pl.BlockSpec()])
    assert_close(simulated(call, [table, x]), (x + added).astype(x.dtype), 0)


def test_both_cores_meet_in_a_core_map():
    mesh = pltpu.create_tensorcore_mesh("core", num_cores=2)

    def body(x, out, own, other, sent, arrived):
        core = lax.axis_index("core")
        pltpu.sync_copy(x.at[core], own)
        pltpu.async_remote_copy(own, other, sent, arrived, device_id={"core": 1 - core}).wait()
        pltpu.sync_copy(other, out.at[core])

    x = numbers(2, 8, 128)
    scratch = [pltpu.VMEM((8, 128), x.dtype)] * 2 + [pltpu.SemaphoreType.DMA] * 2
    assert_close(simulated(pl.kernel(body, Shape(x.shape, x.dtype), mesh=mesh, scratch_types=scratch), [x]), x[::-1], 0)


def test_a_mesh_of_two_axes_gets_an_entry_barrier():
    def kernel(x, out, sent, arrived):
        target = (1 - lax.axis_index("x"), lax.axis_index("y"))
        pltpu.async_remote_copy(x, out, sent, arrived, device_id=target).wait()

    call = pl.pallas_call(kernel, Shape((8, 128), np.float32), scratch_shapes=[pltpu.SemaphoreType.DMA] * 2)
    mesh, split = Mesh(np.array(jax.devices()).reshape(2, 2), ("x", "y")), PartitionSpec("x", "y")
    x = numbers(16, 256)
    f = jax.shard_map(call, mesh=mesh, in_specs=split, out_specs=split, check_vma=False)
    assert_close(simulated(f, [x]), np.roll(x, 8, 0), 0)
    report = podsim.run(
        podsim.pallas.lower(f, x), topology="2x2x1", fill={"arg0": x}, expect={"result0": np.roll(x, 8, 0)}
    )
    assert (report["values_checked"], report["values_wrong"]) == (x.size, 0)


def test_jax_computes_what_lies_between_kernels_in_a_scan():
    def kernel(x, out):
        pl.debug_print("step {} of {}", pl.program_id(0), 1)
        out[...] = x[...] * 2

    x = numbers(8, 128)
    double = pl.pallas_call(kernel, Shape(x.shape, x.dtype), grid=(1,))
    out, reports = podsim.pallas.run(lambda a: {"y": lax.scan(lambda c, _: (double(c) + 1, None), a, length=3)[0]}, x)
    assert_close(out, {"y": 8 * x + 7}, 0)
    assert len(reports) == 3 and reports["cycles"] == 3 * reports[0]["cycles"]
    assert reports["printed"][0]["text"] == "step 0 of 1"
    with pytest.raises(ValueError, match="interpret mode"):
        double(x)


def test_a_halt_names_its_line_and_stops_the_function():
    def kernel(table, x, out):
        out[...] = x[table[pl.program_id(0)]]

    call = pl.pallas_call(kernel, Shape((8, 128), np.float32), grid=(3,), in_specs=[SMEM, pl.BlockSpec()])
    out, reports = podsim.pallas.run(lambda t, x: call(t, x + call(t, x)), np.int32([0, 1, -1]), numbers(2, 8, 128))
    assert out is None and len(reports) == 1
    assert reports["halt"]["source"] == f"test_refs.py:{kernel.__code__.co_firstlineno + 1}"
    assert (reports["cause"], reports["halt"]["grid_point"]) == ("bounds-check", [2])
    assert "out[...] = x[table[" in str(reports)


def test_what_cannot_be_compiled_is_an_input_error():
    def kernel(x, out):
        out[...] = x[...] + 1

    x = numbers(8, 128, dtype=np.float16)
    with pytest.raises(podsim.InputError, match="no type 'f16'"):
        podsim.pallas.run(pl.pallas_call(kernel, Shape(x.shape, x.dtype)), x)


def add_one(x, out):
    out[...] = x[...] + 1


@pytest.mark.parametrize("dtype", DTYPES[:2])
@pytest.mark.parametrize(("shape", "block"), [((600, 600), (256, 256)), ((29, 128), (8, 128))])
def test_a_pipeline_may_round_its_last_blocks_up_to_whole_tiles(shape, block, dtype):
    blocks = pl.BlockSpec(block, lambda i, j: (i, j))
    grid = tuple(map(pl.cdiv, shape, block))

    def kernel(x, out):
        pltpu.emit_pipeline(add_one, grid=grid, in_specs=[blocks], out_specs=[blocks])(x, out)

    x = numbers(*shape, dtype=dtype)
    assert_close(simulated(pl.pallas_call(kernel, Shape(shape, dtype), in_specs=[HBM], out_specs=HBM), [x]), x + 1, 0)


def test_a_row_that_lies_wholly_in_the_padding_is_out_of_bounds():
    def kernel(row, x, out):
        pltpu.sync_copy(x.at[pl.ds(row[0], 1)], out)

    call = pl.pallas_call(kernel, Shape((1, 128), np.float32), in_specs=[SMEM, HBM])
    _, reports = podsim.pallas.run(call, np.array([31], np.int32), numbers(29, 128))
    assert reports["halt"]["cause"] == "bounds-check"


def test_a_sum_that_is_never_zeroed_gives_nan():
    def kernel(x, out):
        out[...] += x[...]

    assert np.isnan(simulated(pl.pallas_call(kernel, Shape((8, 128), np.float32)), [numbers(8, 128)])).all()


def test_a_mesh_may_have_explicit_axes():
    mesh, split = jax.make_mesh((4,), ("x",)), PartitionSpec("x")
    call = pl.pallas_call(add_one, Shape((8, 128), np.float32))
    f = jax.shard_map(call, mesh=mesh, in_specs=split, out_specs=split, check_vma=False)
    x = numbers(32, 128)
    assert_close(simulated(f, [jax.device_put(x, jax.NamedSharding(mesh, split))]), x + 1, 0)


@pytest.mark.parametrize("outputs", [(), Shape((8, 128), np.float32)])
def test_a_kernel_with_side_effects_runs_although_nothing_uses_it(outputs):
    def leak(*refs):
        pl.semaphore_signal(refs[-1], 1)

    effects = pltpu.CompilerParams(has_side_effects=True)

    def f(x):
        pl.pallas_call(leak, outputs, scratch_shapes=[pltpu.SemaphoreType.REGULAR], compiler_params=effects)(x)
        return x

    assert podsim.pallas.run(f, numbers(8, 128))[1]["halt"]["cause"] == "semaphore-leak"


def test_a_key_may_be_an_operand():
    def kernel(key, out):
        out[...] = jax.random.uniform(key[...], out.shape)

    key = jax.random.key(0)
    drawn = simulated(pl.pallas_call(kernel, Shape((8, 128), np.float32)), [key])
    assert_close(drawn, jax.random.uniform(key, (8, 128)), 0)


def test_a_printed_vector_shows_its_own_first_elements():
    def kernel(x, out):
        pl.debug_print("corner {}", x[...][:2, :3])
        pl.debug_print("all {}", x[...])
        out[...] = x[...]

    x = np.arange(1024, dtype=np.float32).reshape(8, 128)
    _, reports = podsim.pallas.run(pl.pallas_call(kernel, x), x)
    texts = [line["text"] for line in reports["printed"]]
    assert texts == ["corner [0 1 2 128 129 130]", "all [0 1 2 3 4 5 6 7 ...]"]
