% Operands that do not suit their operator.
try, [1 2] + [1 2 3]; catch err, disp(err.message); end
% expect: operator +: nonconformant arguments (op1 is 1x2, op2 is 1x3)
try, ones(2, 3) .* ones(3, 2); catch err, disp(err.message); end
% expect: product: nonconformant arguments (op1 is 2x3, op2 is 3x2)
try, ones(2, 2, 2) ./ ones(2, 2, 3); catch err, disp(err.message); end
% expect: quotient: nonconformant arguments (op1 is 2x2x2, op2 is 2x2x3)
try, [] == [1 2]; catch err, disp(err.message); end
% expect: mx_el_eq: nonconformant arguments (op1 is 0x0, op2 is 1x2)
try, {1} + 1; catch err, disp(err.message); end
% expect: binary operator '+' not implemented for 'cell' by 'scalar' operations
try, [1 2] * {1}; catch err, disp(err.message); end
% expect: binary operator '*' not implemented for 'matrix' by 'cell' operations
try, int8(1) + int16([1 2]); catch err, disp(err.message); end
% expect: binary operator '+' not implemented for 'int8 scalar' by 'int16 matrix' operations
try, int8(1) * single(1i); catch err, disp(err.message); end
% expect: binary operator '*' not implemented for 'int8 scalar' by 'float complex scalar' operations
try, struct('a', 1) < 1; catch err, disp(err.message); end
% expect: binary operator '<' not implemented for 'scalar struct' by 'scalar' operations
try, -{1}; catch err, disp(err.message); end
% expect: unary operator '-' not implemented for 'cell' operands
try, ones(2, 2, 2)'; catch err, disp(err.message); end
% expect: transpose not defined for N-D objects
try, NaN & 1; catch err, disp(err.message); end  % expect: invalid conversion from NaN to logical
try, ~[1 NaN]; catch err, disp(err.message); end  % expect: invalid conversion from NaN to logical
try, [1 NaN] || 1; catch err, disp(err.message); end
% expect: invalid conversion from NaN to logical
try, {1} && 1; catch err, disp(err.message); end
% expect: invalid conversion from cell array to logical value
try, 1:Inf; catch err, disp(err.message); end
% expect: range with infinite number of elements cannot be stored
try, int8(1):300; catch err, disp(err.message); end
% expect: colon operator upper bound invalid (not an integer or out of range for given integer type)
try, int8(1):0.5:3; catch err, disp(err.message); end
% expect: colon operator increment invalid (not an integer)
try, int8(1):int16(3); catch err, disp(err.message); end
% expect: incompatible types found in range expression
try, {1}:3; catch err, disp(err.message); end  % expect: invalid types found in range expression
x = [1 2 3] + 0;
try, x = x + [1 2]; end
show(x)  % expect: double [1 3] [1 2 3]
