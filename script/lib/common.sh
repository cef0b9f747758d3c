# shellcheck shell=bash
# The first thing every script runs: strict mode, in the root of the checkout.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

# A folder keeps a copy of the list that it was installed from, so a repeated setup costs a cmp.
is_current() { cmp --silent "$2" "$1/.installed-from"; }
mark_current() { cp "$2" "$1/.installed-from"; }

can_run_chromium_56() { [[ $(uname -sm) == "Linux x86_64" ]]; }
