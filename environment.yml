# All that is needed to build, test and `pip install --no-build-isolation .` without root:
#   conda env create -f environment.yml && conda activate podsim
name: podsim
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake
  - ninja
  - nodejs
  - cli11
  - eigen
  - expat
  - libabseil
  - libboost-devel
  - libhwy
  - nlohmann_json
  - spdlog>=1.12
  - tbb-devel
  - tomlplusplus
  # The Python package
  - python>=3.11
  - numpy
  - pip
  - pybind11
  - scikit-build-core
  # Tests, benchmarks and examples
  - absl-py
  - benchmark
  - catch2
  - distributed
  - jax=0.10.2
  - jaxlib=*=cpu*
  - matplotlib-base
  - mypy
  - networkx
  - pandas
  - pytest
  - ruff
