import pytest
from comparison import assert_close, interpreted, simulated
from library_kernels import KERNELS, REFERENCES


@pytest.mark.parametrize("name", KERNELS)
def test_a_kernel_of_jax_gives_what_its_interpreter_gives(name):
    f, arrays = KERNELS[name]()
    rounds_inside = "attention" in name or "backward" in name or "bf16" in name
    expected = REFERENCES[name](*arrays) if name in REFERENCES else interpreted(f, arrays)
    assert_close(simulated(f, arrays), expected, 1e-2 if rounds_inside else 1e-5)
