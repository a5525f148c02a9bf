if (a) b, elseif c, d; else, return, endif
for k = 1:n, continue, end
parfor (k = v, 2) while a, break, end, end
do x--; until x
switch a, case {1, 2}, otherwise, end
try, f, catch err, end_try_catch
unwind_protect, unwind_protect_cleanup, end
global g = __LINE__ h
