% A failure on the device is raised at the next wait, with the call and line that caused it.
indefinite = [4 2 0; 2 -1 0; 0 0 1];
other = FLAG_Obj_create([1 2 3]);

function report(err)
  line = regexp(err.message, 'line (\d+) of .*deferred\.m', 'tokens', 'once');
  fprintf('%s %s line %s\n', strtok(err.message, ':'), err.identifier, line{1});
end

% Leaving a try waits.
try
  FLAG_Chol(FLAG_Obj_create(indefinite));
catch err
  report(err);  % expect: FLAG_Chol glame:device:notPositiveDefinite line 12
  disp(numel(strfind(err.message, 'order 2')))  % expect: 1
end

% So does a download, which gives no value.
try
  GLA_Cholesky_unb(FLAG_Obj_create(single(indefinite)));
  FLAG_Scal(2, other);
  fetched = gather(other);
catch err
  report(err);  % expect: GLA_Cholesky_unb glame:device:notPositiveDefinite line 20
  disp(exist('fetched', 'var'))  % expect: 0
end

% A try does not catch a failure from before it.
try
  FLAG_Sqrt(FLAG_Obj_create(-1));
  try
    disp('not reached');
  catch
    disp('caught by the wrong try');
  end
catch err
  report(err);  % expect: FLAG_Sqrt glame:device:domain line 30
end

% The first of two failures is reported, and a Finalize that raises frees nothing.
try
  FLAG_Chol('FLAG_UPPER_TRIANGULAR', FLAG_Obj_create([1 0; 0 NaN]));
  FLAG_Sqrt(FLAG_Obj_create(-1));
  FLAG_Finalize();
catch err
  report(err);  % expect: FLAG_Chol glame:device:notPositiveDefinite line 42
end

try
  GLA_Chol(FLAG_Obj_create([1 2i; -2i 1]));
  FLAG_nrm2(other);
catch err
  report(err);  % expect: GLA_Chol glame:device:notPositiveDefinite line 50
end

disp(mat2str(gather(other)))  % expect: [2 4 6]

% A later error does not hide one that was still pending.
try
  FLAG_Chol(FLAG_Obj_create(-eye(2)));
  error('later:id', 'raised after the failed call');
catch err
  disp(err.identifier)  % expect: glame:device:notPositiveDefinite
end

% Outside any try, and with nothing that waits, the failure still ends the script.
FLAG_Chol(FLAG_Obj_create(indefinite));  % expect error: glame:device:notPositiveDefinite
