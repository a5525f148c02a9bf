function varargout = on_gpu(f, varargin)
  % Calls F with its numeric arguments on the GPU, and gathers the outputs, which must be there too.
  for k = find(~cellfun(@ischar, varargin))
    varargin{k} = gpuArray(varargin{k});
  end
  [varargout{1:max(nargout, 1)}] = f(varargin{:});
  assert(all(cellfun(@(X) isa(X, 'gpuArray'), varargout)));
  varargout = cellfun(@gather, varargout, 'UniformOutput', false);
end
