function show(varargin)
  % Prints the class, size and elements of each value, all on one line.
  text = '';
  for k = 1:nargin
    text = [text, '; ', describe(varargin{k})];
  end
  disp(text(3:end));
end

function text = describe(v)
  dims = sprintf('%dx', size(v));
  text = [class(v), ' ', dims(1:end - 1)];
  if iscell(v)
    for k = 1:numel(v)
      text = [text, ' {', describe(v{k}), '}'];
    end
  elseif isstruct(v)
    for name = fieldnames(v)'
      for k = 1:numel(v)
        text = [text, ' ', name{1}, '=<', describe(v(k).(name{1})), '>'];
      end
    end
  elseif isempty(v) || is_function_handle(v)
    return
  elseif ischar(v)
    text = [text, ' ''', v(:)', ''''];
  elseif iscomplex(v)
    text = [text, sprintf(' %g%+gi', [real(v(:)), imag(v(:))]' + 0)];
  else
    text = [text, sprintf(' %g', full(v))];
  end
end
