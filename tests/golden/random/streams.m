% Seeded streams give Octave's numbers, and states can be saved.
addpath(fullfile(fileparts(mfilename('fullpath')), '..', 'index'));
rand('state', 42);
show(rand(1, 2), rand, rand(1, 2, 'single'))
% expect: double 1x2 0.639427 0.0250108; double 1x1 0.275029; single 1x2 0.14195 0.721709
rand('twister', [1 2 3]); x = rand(1, 1000);
show(x([1 312 313 1000]))  % expect: double 1x4 0.609861 0.151578 0.473015 0.113642
randn('state', 42); x = randn(1, 20000);
show(x([1 2 20000]), max(x), min(x))
% expect: double 1x3 -0.00654592 -0.477881 -1.35304; double 1x1 3.72934; double 1x1 -3.7406
rand('state', 42);
show(randi(10, 1, 4), randi([-3 3], 2, 'int8'), randi(4), rand)
% expect: double 1x4 7 1 3 3; int8 2x2 1 3 -3 -1; double 1x1 1; double 1x1 0.505355
show(randperm(6), randperm(1000, 3), randperm(0))
% expect: double 1x6 1 2 5 3 4 6; double 1x3 810 8 807; double 1x0
saved = rand('state'); x = rand(1, 700); rand('state', saved);
show(isequal(x, rand(1, 700)))  % expect: logical 1x1 1
rng(7); settings = rng(); x = [rand, randn]; rng(settings);
show(x, isequal(x, [rand, randn]))  % expect: double 1x2 0.323833 0.480627; logical 1x1 1
rng('default'); x = rand(1, 4); rng('shuffle');
show(x(1), isequal(x, rand(1, 4)))  % expect: double 1x1 0.844422; logical 1x1 0
rand('seed', 3); x = rand(2); rand('seed', 3);
show(isequal(x, rand(2)), size(rand(2, 0, 3)), class(randn(1, 'single')))
% expect: logical 1x1 1; double 1x3 2 0 3; char 1x6 'single'
show(nnz(sprand(10, 10, 0.2)), sprandn([0 1]) ~= 0)  % expect: double 1x1 20; logical 1x2 0 1
show(class(rand(1, 'like', single(1))))  % expect: char 1x6 'single'
try, randi([2 1]); catch err, disp(err.message); end  % expect: randi: require IMIN <= IMAX
try, randperm(2, 3); catch err, disp(err.message); end
% expect: randperm: M must be less than or equal to N
