% LU and QR of inner views, by the builtins and by the blocked algorithms of scripts/.
addpath(fullfile(fileparts(mfilename('fullpath')), '..', '..', '..', 'scripts'));
randn('state', 8);

function [view, whole] = framed(X)
  padded = 7 * ones(size(X) + [5, 3], class(X));
  padded(3:end - 3, 2:end - 2) = X;
  whole = FLAG_Obj_create(padded);
  view = FLAG_Obj_view(whole, rows(X), columns(X), 3, 2);
end

function X = unframed(whole)
  padded = gather(whole);
  X = padded(3:end - 3, 2:end - 2);
  padded(3:end - 3, 2:end - 2) = 7;
  assert(all(padded(:) == 7));
end

function X = applied(f, X, varargin)
  [view, whole] = framed(X);
  f(varargin{:}, view);
  X = unframed(whole);
end

function judge_lu(factor, X)
  [A, whole] = framed(X);
  p = factor(A);
  F = unframed(whole);
  k = min(size(X));
  L = tril(F(:, 1:k), -1) + eye(rows(X), k);
  assert(all(abs(L(:)) <= sqrt(2)));
  PX = applied(@FLAG_Apply_pivots, X, 'LEFT', 'NO_TRANSPOSE', p);
  judge('LU', L * triu(F(1:k, :)) - PX, norms(X));
  assert(applied(@FLAG_Apply_pivots, PX, 'LEFT', 'TRANSPOSE', p), X);
  assert(applied(@FLAG_Apply_pivots, X', 'RIGHT', 'CONJ_TRANSPOSE', p), PX');
  assert(applied(@FLAG_Apply_pivots, PX', 'RIGHT', 'NO_TRANSPOSE', p), X');
end

function judge_qr(factor, X)
  [A, whole] = framed(X);
  t = factor(A);
  R = triu(unframed(whole));
  judge('QR', applied(@FLAG_Apply_Q, R, 'LEFT', 'NO_TRANSPOSE', A, t) - X, norms(X));
  judge('Q''X', applied(@FLAG_Apply_Q, X, 'LEFT', 'CONJ_TRANSPOSE', A, t) - R, norms(X));
  judge('X''Q', applied(@FLAG_Apply_Q, X', 'RIGHT', 'NO_TRANSPOSE', A, t) - R', norms(X'));
  judge('R''Q''', applied(@FLAG_Apply_Q, R', 'RIGHT', 'CONJ_TRANSPOSE', A, t) - X', norms(X'));
end

for kind = 1:4
  for sizes = [2 2; 19 19; 45 11; 9 30]'
    X = random_pages(kind, sizes');
    X(:, 2) = X(:, 2) * (sizes(1) ~= 45); % one is rank deficient
    judge_lu(@FLAG_LU_piv, X);
    judge_lu(@(A) lu_object_blk(A, 8), X);
    judge_qr(@FLAG_QR, X);
    judge_qr(@(A) qr_object_blk(A, 8), X);
  end
end
judge()                                                      % expect: 160 judged

A = FLAG_Obj_create([1 0 0; 2 1 0; 4 0 1]);
disp(mat2str(gather(GLA_LU_piv(A))))                         % expect: [2;0;0]
none = FLAG_Obj_create('FLOAT', 0, 3);
disp(mat2str([size(FLAG_LU_piv(none)), size(qr_object_blk(none, 2))]))  % expect: [0 1 0 1]
spoiled = FLAG_Obj_create(NaN(4));
FLAG_Apply_pivots('LEFT', 'NO_TRANSPOSE', FLAG_LU_piv(spoiled), spoiled);
disp(all(isnan(gather(spoiled)(:))))                         % expect: 1
spoiled = FLAG_Obj_create([1 2 3; 4 NaN 6; 7 8 10]);
FLAG_LU_piv(spoiled);
disp(mat2str(gather(spoiled)(:, 2)))                         % expect: [NaN;NaN;NaN]

B = FLAG_Obj_create([1; 2; 3]);
for p = {[1; 2], [-1; 0], 0.5, NaN, zeros(4, 1), single(0)}
  try
    FLAG_Apply_pivots('LEFT', 'NO_TRANSPOSE', FLAG_Obj_create(p{1}), B);
  catch err
    printf('%s ', err.identifier(14:end));
  end
end
disp(mat2str(gather(B)))                   % expect: size size size size size type [1;2;3]
own = FLAG_Obj_create([2; 0; 0]);
disp(mat2str(gather(FLAG_Apply_pivots('LEFT', 'NO_TRANSPOSE', own, own))))  % expect: [0;0;2]
t = FLAG_QR(A);
before = gather(A);
FLAG_Apply_Q('LEFT', 'TRANSPOSE', A, t, A);
wanted = applied(@FLAG_Apply_Q, before, 'LEFT', 'TRANSPOSE', FLAG_Obj_create(before), t);
assert(gather(A), wanted, 1e-14);
FLAG_Apply_Q('LEFT', 'NO_TRANSPOSE', A, t, FLAG_Obj_create([1; 2]));
% expect error: glame:device:size
