% A captured variable is a copy, so a simple call there must be asked for its result.
x = [1 2];
doubled = @() GLAS_Scal(2, x);
disp(doubled())  % expect:    2   4
doubled();       % expect error: glame:flame:writeBack
