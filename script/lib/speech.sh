# shellcheck shell=bash
# Whisper and Piper for script/demo --voice, in an environment of their own.

ensure_speech_engines() {
  local folder=$PWD/.cache/speech requirements=requirements/speech.txt
  is_current "$folder" "$requirements" && return

  echo "Installing Whisper and Piper into $folder"
  # PyPI's PyTorch for Linux brings gigabytes of CUDA. conda-forge has a build for the CPU alone.
  command -v micromamba >/dev/null ||
    fail "This needs micromamba. Install it, then try again:" \
      "  bash <(curl -L https://micro.mamba.pm/install.sh)"
  micromamba create --quiet --yes --prefix "$folder" --channel conda-forge \
    python=3.12 pip pytorch-cpu 'libblas=*=*openblas' transformers
  "$folder/bin/python" -m pip install --quiet --requirement "$requirements"
  "$folder/bin/python" -P script/harness/demo_voice/speech_process.py --download
  mark_current "$folder" "$requirements"
}
