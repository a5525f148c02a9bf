function [differ, varargout] = common_size(varargin)
  % [DIFFER, A, B, ...] = common_size(A, B, ...)
  %
  % The arguments with each scalar repeated to the size of the others. If those have no one size,
  % DIFFER is 1 and nothing is changed.
  if nargin < 2
    print_usage();
  end
  varargout = varargin;
  is_scalar = cellfun('numel', varargin) == 1;
  arrays = varargin(~is_scalar);
  differ = double(~size_equal(arrays{:}));
  if ~differ && ~isempty(arrays)
    for k = find(is_scalar)
      varargout{k} = repmat(varargin{k}, size(arrays{1}));
    end
  end
end
