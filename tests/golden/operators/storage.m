% Results that take an operand's storage, and operands that are blocks of another.
x = (1:200) / 2;
y = x;
x = x + 1;
x = -sqrt(x .* x);
show([x(1) y(1)])  % expect: double [1 2] [-1.5 0.5]
x = x .^ 0.5;
show(imag(x(6)))  % expect: double [1 1] 2
column = (1:3)' + 0;
column = column + [10 20];
show(column)  % expect: double [3 2] [11 12 13 21 22 23]
z = [1i 2i] + 0;
z = z .* z;
show(z)  % expect: double [1 2] [-1 -4]
A = reshape(1:400, 20, 20);
[ATL, ATR, ABL, ABR] = FLA_Part_2x2(A, 1, 10, 'FLA_TL');
show(isequal(ABL + ABR, A(2:20, 1:10) + A(2:20, 11:20)))  % expect: logical [1 1] true
show(isequal(ABR - ATL, A(2:20, 11:20) - A(1, 1:10)))  % expect: logical [1 1] true
show(isequal(ATL .* ATR, A(1, 1:10) .* A(1, 11:20)))  % expect: logical [1 1] true
show(isequal(ATR' > 300, A(1, 11:20)' > 300))  % expect: logical [1 1] true
show(isequal(ABR', A(2:20, 11:20)'))  % expect: logical [1 1] true
show(isequal(ABR + int16(1), int16(A(2:20, 11:20) + 1)))  % expect: logical [1 1] true
show(isequal(ABR .* ones(1, 1, 2), cat(3, A(2:20, 11:20), A(2:20, 11:20))))
% expect: logical [1 1] true
show(isequal(max(ABL, ABR), A(2:20, 11:20)))  % expect: logical [1 1] true
ABR = ABR * 2;
show(A(20, 20))  % expect: double [1 1] 400
