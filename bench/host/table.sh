# Shared by the host benchmarks, which source it with the build folder as $1.
set -euo pipefail
host=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
here=$(cd "$(dirname "$0")" && pwd)
glame=$(realpath "${1:?usage: $0 BUILD_DIR}/glame")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
missed=0

octave() {
  octave-cli --quiet --norc --no-history "$@"
}

# heading TITLE FIRST SECOND
heading() {
  printf '\n%-40s %11s %11s %8s  %s\n' "$1" "$2" "$3" ratio target
}

# row TITLE FIRST SECOND TARGET: the ratio is FIRST over SECOND.
row() {
  awk -v title="$1" -v over="$2" -v under="$3" -v target="$4" -f "$host/row.awk" || missed=1
}

# least: the smallest of the numbers on standard input. Noise only ever adds time.
least() {
  sort -g | sed -n 1p
}
