function [next, peek] = nested_host(start)
  count = start;
  x = 'outer';
  next = @advance;
  peek = @() current();
  advance();
  shadow('inner');
  disp(x);

  function r = advance()
    add(1);
    r = current();

    function add(step)
      count = count + step;
    end
  end

  function r = current()
    r = count;
  end

  function shadow(x)
    disp(x);
  end
end
