import jax
import numpy as np
import podsim
from jax.experimental.pallas import tpu as pltpu
from podsim._jax import as_if_on_tpu


def interpreted(f, arrays):
    with as_if_on_tpu("v4"), pltpu.force_tpu_interpret_mode(pltpu.InterpretParams(uninitialized_memory="zero")):
        return jax.device_get(jax.jit(lambda *given: f(*given))(*arrays))


def simulated(f, arrays, **options):
    outputs, reports = podsim.pallas.run(f, *arrays, topology="2x2x1", **options)
    assert reports["outcome"] == "completed" and not reports["races"], str(reports)
    return outputs


def assert_close(outputs, expected, tolerance):
    """The tolerance is a share of each array's largest finite value. Integers must be equal."""
    for output, right in zip(jax.tree.leaves(outputs), jax.tree.leaves(expected), strict=True):
        assert (output.shape, output.dtype) == (right.shape, right.dtype)
        is_real = jax.numpy.issubdtype(right.dtype, np.floating)
        output, right = np.asarray(output, float), np.asarray(right, float)
        largest = np.abs(right[np.isfinite(right)]).max(initial=0)
        np.testing.assert_allclose(output, right, rtol=0, atol=tolerance * largest if is_real else 0)
