function varargout = on_device(f, varargin)
  % Calls F on GPU copies of the arguments, and gathers its outputs. It is an error if the work
  % goes through the host, or if an output is not a GPU array.
  inputs = cellfun(@gpuArray, varargin, 'UniformOutput', false);
  warning('error', 'glame:gpu:round-trip');
  unwind_protect
    [varargout{1:max(nargout, 1)}] = f(inputs{:});
  unwind_protect_cleanup
    warning('off', 'glame:gpu:round-trip');
  end_unwind_protect
  for k = 1:numel(varargout)
    assert(isgpuarray(varargout{k}));
    varargout{k} = gather(varargout{k});
  end
  for k = 1:numel(inputs)
    assert(isequaln(gather(inputs{k}), varargin{k}), 'an input was changed');
  end
end
