% Bad subscripts, and that a failed assignment changes nothing.
A = [1 2 3; 4 5 6]; c = {1, 2}; s = struct('a', {1, 2});
try, A(0); catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:invalid-index A(0): subscripts must be either integers 1 to (2^63)-1 or logicals
try, A(1, 1.5); catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:invalid-index A(_,1.5): subscripts must be either integers 1 to (2^63)-1 or logicals
try, A(-1, :); catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:invalid-index A(-1,_): subscripts must be either integers 1 to (2^63)-1 or logicals
try, A(2.0000001); catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:invalid-index A(2+1e-07): subscripts must be either integers 1 to (2^63)-1 or logicals
try, A(NaN); catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:invalid-index A(nan): subscripts must be either integers 1 to (2^63)-1 or logicals
try, A(7); catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:index-out-of-bounds A(7): out of bound 6 (dimensions are 2x3)
try, A(3, 1); catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:index-out-of-bounds A(3,_): out of bound 2 (dimensions are 2x3)
try, A(1, 1, 2); catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:index-out-of-bounds A(_,_,2): out of bound 1 (dimensions are 2x3)
try, A({1}); catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:invalid-index A(<cell>): subscripts must be either integers 1 to (2^63)-1 or logicals
try, A(1i); catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:invalid-index A(0+1i): subscripts must be real (forgot to initialize i or j?)
try, c{3}; catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:index-out-of-bounds c(3): out of bound 2 (dimensions are 1x2)
try, s(1).b; catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:invalid-indexing structure has no member 'b'
try, A(:, 1) = [1 2 3]; catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:nonconformant-args =: nonconformant arguments (op1 is 2x1, op2 is 1x3)
try, A([1 2]) = [1 2 3]; catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:nonconformant-args =: nonconformant arguments (op1 is 2x1, op2 is 1x3)
try, A(8) = 1; catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:invalid-resize Invalid resizing operation or ambiguous assignment to an out-of-bounds array element
try, A(9) = []; catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:index-out-of-bounds A(I) = []: index out of bounds: value 9 out of bound 6
try, A{1}; catch err, disp(err.message); end  % expect: matrix cannot be indexed with {
try, A.x; catch err, disp(err.message); end  % expect: matrix cannot be indexed with .
try, A(1, 2) = []; catch err, disp(err.message); end
% expect: a null assignment can only have one non-colon index
try, s(3) = struct('b', 1); catch err, disp(err.message); end
% expect: incompatible fields in struct assignment
try, [1 2; 3]; catch err, disp(err.message); end
% expect: vertical dimensions mismatch (1x2 vs 1x1)
try, [[1; 2], 3]; catch err, disp(err.message); end
% expect: horizontal dimensions mismatch (2x1 vs 1x1)
try, [s, struct('b', 1)]; catch err, disp(err.message); end
% expect: cat: field names mismatch in concatenating structs
try, s.a = 1; catch err, disp(err.identifier); end  % expect: glame:index:count
try, c{:} = 1; catch err, disp(err.identifier); end  % expect: glame:index:count
try, A(1e10, 1e10) = 1i; catch, disp('refused'); end  % expect: refused
try, c{1e15} = 1; catch, disp('refused'); end  % expect: refused
try, s(1e15).b = 1; catch, disp('refused'); end  % expect: refused
try, s(5).b.c(0) = 1; catch, disp('refused'); end  % expect: refused
try, fresh.a{2}(0) = 1; catch, disp(exist('fresh', 'var')); end  % expect: 0
show(A, c, s)
% expect: double 2x3 1 4 2 5 3 6; cell 1x2 {double 1x1 1} {double 1x1 2}; struct 1x2 a=<double 1x1 1> a=<double 1x1 2>
