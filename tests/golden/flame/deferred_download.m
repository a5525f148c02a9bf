% Outside a try, a failure stops the script at the first value that it fetches.
A = FLAG_Obj_create([1 2; 2 1]);
FLAG_Chol(A);
disp('queued')   % expect: queued
disp(gather(A))  % expect error: glame:device:notPositiveDefinite
