# Shared by ./podsim, ./check and .ci/run: installs what is missing, and builds. Everything it prints goes to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

libraries=(base topology interconnect core faults programs sim apps)
program_packages=(g++ cmake ninja-build libabsl-dev libboost-graph-dev libcli11-dev libeigen3-dev libexpat1-dev
  libfmt-dev libhwy-dev libspdlog-dev libtbb-dev libtomlplusplus-dev nlohmann-json3-dev)
test_packages=(catch2 libbenchmark-dev python3-networkx)
peer_packages=(libsimgrid-dev) # for one benchmark

explain_other_platforms() {
  cat >&2 <<'END'
podsim needs a C++20 compiler, CMake, Ninja, npm and some libraries. One of these commands installs them:
  conda env create -f environment.yml && conda activate podsim
  brew install cmake ninja node abseil boost cli11 eigen expat highway spdlog tbb tomlplusplus nlohmann-json catch2 google-benchmark
END
}

# A conda environment that has the libraries is used as it is.
uses_apt() {
  [ ! -d "${CONDA_PREFIX:-/nonexistent}/include/hwy" ] && command -v apt-get >/dev/null
}

install_packages() {
  uses_apt || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "podsim: installing ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  # A stale source elsewhere on the machine must not stop the installation.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends -o DPkg::Lock::Timeout=600 "${missing[@]}" </dev/null >&2 && return
  echo "podsim: that failed. As root: apt-get install ${missing[*]}" >&2
  explain_other_platforms
  return 1
}

# The build fetches the pages' chart library with it. Any npm will do, whoever installed it.
install_npm() {
  command -v npm >/dev/null || install_packages npm
}

install_node_modules() {
  install_npm
  [ "$root/node_modules/.package-lock.json" -nt "$root/package-lock.json" ] ||
    (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund >&2)
}

find_conda() {
  command -v micromamba || command -v mamba || command -v conda ||
    { echo "podsim: this needs micromamba, mamba or conda" >&2 && return 1; }
}

# Runs a script again, inside an environment made of environment.yml. Inside that, it does nothing.
enter_conda() {
  local conda prefix=$root/build-conda/env
  [ "${CONDA_PREFIX:-}" != "$prefix" ] || return 0
  conda=$(find_conda)
  if ! cmp -s "$root/environment.yml" "$root/build-conda/environment.yml"; then
    rm -rf "$root/build-conda"
    "$conda" env create --yes --quiet --prefix "$prefix" --file "$root/environment.yml"
    cp "$root/environment.yml" "$root/build-conda"
  fi
  exec "$conda" run --prefix "$prefix" "$@"
}

# Runs a command while no other podsim script builds in this checkout.
exclusively() {
  mkdir -p "$root/build"
  (
    if command -v flock >/dev/null && ! flock -n 9; then
      echo "podsim: waiting for another build" >&2
      flock 9
    fi
    "$@"
  ) 9>"$root/build/.lock"
}

# configure PRESET [CMAKE OPTIONS]; quiet unless it fails.
configure() {
  local log
  install_npm
  log=$(cd "$root" && cmake --preset "$@" 2>&1) && return
  echo "$log" >&2
  uses_apt || explain_other_platforms
  return 1
}

build() {
  cmake --build "$root/build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$@" </dev/null >&2
}
