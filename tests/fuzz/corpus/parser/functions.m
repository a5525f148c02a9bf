% Copyright

%{
Help.
%}
function [a b] = f(c, d = 1)
  % More help.
  persistent p
  function g
  end
end
