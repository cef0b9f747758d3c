# shellcheck shell=bash
# System packages, by their Debian and Ubuntu names.

is_installed() {
  [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

# Installs the missing packages, or stops and names the command that does.
ensure_system_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "No apt-get here. Make sure that you have the equivalents of: $*"
    return
  fi

  local package missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  local install="apt-get update -qq && apt-get install -qq --no-install-recommends ${missing[*]}"
  echo "Installing ${missing[*]}"
  if ((EUID == 0)); then
    DEBIAN_FRONTEND=noninteractive sh -c "$install" >/dev/null
  elif sudo --non-interactive true 2>/dev/null; then
    sudo DEBIAN_FRONTEND=noninteractive sh -c "$install" >/dev/null
  else
    fail "That needs root. Run this, then try again:" "  sudo sh -c '$install'"
  fi
}
