function yes = ishermitian(A, varargin)
  % TF = ishermitian(A)
  % TF = ishermitian(A, 'skew')
  % TF = ishermitian(..., TOL)
  %
  % Whether A equals A', or -A' with 'skew', to within TOL times its Inf norm.
  if nargin < 1
    print_usage();
  end
  yes = __is_own_flip__('ishermitian', @ctranspose, A, varargin);
end
