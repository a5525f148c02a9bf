function text = formula(f)
  % TEXT = formula(F)
  %
  % The expression of an inline or anonymous function.
  if nargin < 1
    print_usage();
  end
  [~, text] = __anonymous_parts__('formula', f);
end
