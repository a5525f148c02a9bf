function yes = issymmetric(A, varargin)
  % TF = issymmetric(A)
  % TF = issymmetric(A, 'skew')
  % TF = issymmetric(..., TOL)
  %
  % Whether A equals A.', or -A.' with 'skew', to within TOL times its Inf norm.
  if nargin < 1
    print_usage();
  end
  yes = __is_own_flip__('issymmetric', @transpose, A, varargin);
end
