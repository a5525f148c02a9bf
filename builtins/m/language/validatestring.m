function match = validatestring(text, choices, varargin)
  % MATCH = validatestring(TEXT, CHOICES)
  % MATCH = validatestring(TEXT, CHOICES, FUNCTION, VARIABLE, POSITION)
  %
  % The choice that TEXT abbreviates, in any case. It is an error if there is none, or several of
  % which the shortest does not begin the others. The last arguments go into that message.
  if nargin < 2 || ~ischar(text) || ~iscellstr(choices)
    print_usage();
  end
  matches = choices(strncmpi(text, choices, max(numel(text), 1)));
  subject = __argument_title__(['''' text ''''], varargin{:});
  if isempty(varargin) || ~ischar(varargin{1})
    subject = ['validatestring: ' subject];
  end
  if isempty(matches)
    error('glame:validate:choice', '%s does not match any of\n%s', subject, quoted(choices));
  end
  [shortest, at] = min(cellfun('length', matches));
  match = matches{at};
  if ~all(strncmpi(match, matches, shortest))
    error('glame:validate:choice', '%s matches multiple possible values:\n%s', ...
          subject, quoted(matches));
  end
end

function list = quoted(words)
  list = ['''' strjoin(words(:)', ''', ''') ''''];
end
