function show(varargin)
  % Prints each value to four digits on one line. Rounding noise and the sign of zero are hidden.
  parts = cell(1, nargin);
  for k = 1:nargin
    x = varargin{k};
    if isempty(x)
      parts{k} = sprintf('empty%s', mat2str(size(x)));
    elseif isfloat(x)
      parts{k} = mat2str(tidy(real(x)) + 1i * tidy(imag(x)), 4);
    else
      parts{k} = mat2str(x);
    end
    if ~isa(x, 'double') && ~islogical(x)
      parts{k} = [class(x), ':', parts{k}];
    end
  end
  disp(strjoin(parts, ' '));
end

function x = tidy(x)
  x(abs(x) < 1000 * eps(class(x))) = 0;
end
