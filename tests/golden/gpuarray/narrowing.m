% A complex result with no imaginary part answers as the real array that the host makes of it.
show = @(x) disp(mat2str(gather(x)));
z = gpuArray([-3+1i, 1]) - [1i, 0];
show([isreal(z), iscomplex(z)])  % expect: [true false]
[top, at] = max(z);
show([top, at, min(z)])  % expect: [1 2 -3]
show([max(z, -10); min(0, z)])  % expect: [-3 1;-3 0]
show(max(gpuArray([-3+1i, 1]) - [1i, 0], z * 2))  % expect: [-3 2]
show(arrayfun(@(x) max(x * 1i * 1i, -2), gpuArray([3 1])))  % expect: [-2 -1]

% One imaginary part, even a NaN, keeps it complex.
show(max(z + [0, 1i]))  % expect: -3
show(isreal(z + complex(0, [0 NaN])))  % expect: false

% complex() holds until the array is written.
kept = complex(z);
show([isreal(kept), isreal(gather(kept)), isreal(z)])  % expect: [false false true]
show(max(kept))  % expect: -3
kept(1) = -4;
show(isreal(kept))  % expect: true
show(iscomplex(complex(gpuArray(1), 0)))  % expect: true
show(iscomplex(gather(gpuArray(complex(1, 0)))))  % expect: true

% It goes into integers and logicals as real numbers do.
counts = gpuArray(int16([7 7]));
counts(:) = z;
disp(underlyingType(counts))  % expect: int16
flags = [false false];
flags(1) = z(2);
show(flags)  % expect: [true false]
