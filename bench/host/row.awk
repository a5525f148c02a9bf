# One row of a table: title, two figures, their ratio, and whether it meets the target.
# The target is ">= N" or "<= N"; an empty one only reports. Exits with 1 on a miss.
BEGIN {
  ratio = over / under
  split(target, part, " ")
  missed = target != "" && (part[1] == ">=" ? ratio < part[2] : ratio > part[2])
  printf "%-40s %11.4g %11.4g %8.2f  %-8s %s\n", title, over, under, ratio, target,
         (target == "" ? "" : missed ? "MISS" : "pass")
  exit missed
}
