# Sourced by the GPU benchmarks: reads what the programs print, and prints rows with their targets.
missed=0
layout='%-54s %10s %10s %8s %9s  %s\n'

# shellcheck disable=SC2059 # the layout is shared with awk
heading() { printf "\n$layout" 'Work: peer' glame peer figure target ''; }

# field NAME: the value in the line `NAME value` of the input.
field() { awk -v name="$1" '$1 == name { print $2; found = 1 } END { exit !found }'; }
milliseconds() { field seconds | awk '{ print $1 * 1e3 }'; }

# row TITLE UNIT OURS PEER FIGURE [>=|<= TARGET]
# FIGURE is `speed` (PEER over OURS), `excess` (OURS less PEER) or `own` (OURS).
row() {
  awk -v layout="$layout" -v title="$1" -v unit="$2" -v ours="$3" -v peer="$4" -v kind="$5" \
    -v relation="${6:-}" -v target="${7:-}" '
    function amount(value) { return value == "" ? "" : sprintf("%.4g %s", value, unit) }
    BEGIN {
      figure = kind == "speed" ? peer / ours : kind == "excess" ? ours - peer : ours + 0
      met = relation == ">=" ? figure >= target + 0 : figure <= target + 0
      shown = sprintf(kind == "speed" ? "%.3fx" : kind == "excess" ? "%+.2f" : "%.3f", figure)
      printf layout, title, amount(ours), amount(peer), shown, relation " " target,
             relation == "" ? "" : met ? "pass" : "MISS"
      exit relation != "" && !met
    }' || missed=1
}
