function numbers = __plot_subscript__(numbers, subscripts, value)
  % PART = __plot_subscript__(NUMBERS, SUBSCRIPTS)
  % NUMBERS = __plot_subscript__(NUMBERS, SUBSCRIPTS, VALUE)
  %
  % Indexes or assigns to an array of handles. A call that is not drawn returns one handle where
  % the script expects several, so a subscript out of range gives a handle to nothing.
  try
    if nargin < 3
      numbers = numbers(subscripts{:});
    elseif isempty(value)
      numbers(subscripts{:}) = [];
    else
      numbers(subscripts{:}) = double(value);
    end
  catch
    if nargin < 3
      numbers = double(__plot_handle__());
    end
  end
end
