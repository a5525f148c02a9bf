function H = hadamard(n, class_name)
  % H = hadamard(N)
  % H = hadamard(N, CLASS)
  %
  % A matrix of 1 and -1 with orthogonal columns. N is a power of 2 times 1, 12, 20 or 28.
  if nargin < 1
    print_usage();
  end
  core = __matrix_order__('hadamard', n);
  while core > 1 && mod(core, 2) == 0 && ~any(core == [12, 20, 28])
    core = core / 2;
  end
  if core == 1
    H = 1;
  elseif core == 12 || core == 20
    H = [ones(1, core); ones(core - 1, 1), -residue_matrix(core - 1) - eye(core - 1)];
  elseif core == 28
    conference = [0, ones(1, 13); ones(13, 1), residue_matrix(13)];
    H = kron(conference, [1, 1; 1, -1]) + kron(eye(14), [1, -1; -1, -1]);
    H = H .* H(:, 1);
    H = H .* H(1, :);
  else
    error('glame:matrices:order', 'hadamard: N must be 2^k*p, for p = 1, 12, 20 or 28');
  end
  while rows(H) < n
    H = [H, H; H, -H];
  end
  if nargin > 1
    H = cast(H, class_name);
  end
end

function Q = residue_matrix(p)
  % Paley's construction: entry (I, J) says whether J - I is a square modulo the prime P.
  symbols = [0, -ones(1, p - 1)];
  symbols(mod((1:p - 1) .^ 2, p) + 1) = 1;
  Q = symbols(mod((1:p) - (1:p)', p) + 1);
end
