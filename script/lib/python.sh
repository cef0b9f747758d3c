# shellcheck shell=bash
# Python interpreters and environments, all inside the checkout.
source script/lib/system.sh

ensure_uv() {
  PATH=$PATH:$PWD/.cache/uv/bin
  command -v uv >/dev/null && return
  python3 -m pip --version &>/dev/null || ensure_system_packages python3-pip
  python3 -m pip install --quiet --target .cache/uv uv
}

# conda_install FOLDER PACKAGE...
conda_install() {
  command -v micromamba >/dev/null ||
    fail "$2 comes from conda-forge here. Install micromamba, then try again:" \
      "  bash <(curl -L https://micro.mamba.pm/install.sh)"
  micromamba create --quiet --yes --prefix "$1" --channel conda-forge "${@:2}" >&2
}

# Prints the path of a Python from conda-forge.
conda_python() {
  local prefix=$PWD/.cache/python-$1
  [[ -x $prefix/bin/python ]] || conda_install "$prefix" "python=$1" pip
  echo "$prefix/bin/python"
}

# ensure_environment FOLDER REQUIREMENTS: a Python 3.14 environment with exactly those packages.
ensure_environment() {
  local folder=$1 requirements=$2 python
  is_current "$folder" "$requirements" && return

  echo "Installing $requirements into $folder"
  ensure_uv
  # uv finds or downloads an interpreter. Some networks allow only package registries.
  if [[ ! -x $folder/bin/python ]] &&
    ! UV_HTTP_RETRIES=0 uv venv --quiet --clear --python '>=3.14.2,<3.15' "$folder" 2>/dev/null; then
    python=$(conda_python 3.14)
    uv venv --quiet --clear --python "$python" "$folder"
  fi
  uv pip sync --quiet --python "$folder/bin/python" "$requirements"
  mark_current "$folder" "$requirements"
}

# PyQt5 5.9 embeds Chromium 56. It needs Python 3.6, which is too old for uv.
ensure_chromium_56() {
  local folder=.cache/python-3.6 requirements=requirements/chromium-56.txt python
  is_current "$folder" "$requirements" && return

  echo "Installing Chromium 56 into $folder"
  python=$(conda_python 3.6)
  "$python" -m pip install --quiet --no-deps --requirement "$requirements"
  mark_current "$folder" "$requirements"
}
