function parse(parser, varargin)
  % parse(P, ARG, ...)
  %
  % Matches arguments to those declared to an inputParser, and fills P.Results, P.UsingDefaults
  % and P.Unmatched.
  if nargin < 1 || ~isa(parser, 'inputParser')
    print_usage();
  end
  declared = parser.__declared__;
  if isempty(declared)
    declared = struct('kind', {}, 'name', {}, 'default', {}, 'check', {});
  end
  is_named = ismember({declared.kind}, {'parameter', 'switch'});
  [results, rest] = take_positional(parser, declared(~is_named), declared(is_named), varargin);
  [results, parser.Unmatched] = take_named(parser, declared(is_named), results, rest);
  missing = in_listed_order(declared(~isfield(results, {declared.name})));
  for k = 1:numel(missing)
    results.(missing(k).name) = missing(k).default;
  end
  parser.UsingDefaults = {missing.name};
  parser.Results = results;
end

% Positional arguments as declared, then parameters by name, then switches by name.
function entries = in_listed_order(entries)
  kinds = {entries.kind};
  order = find(~strcmp(kinds, 'parameter') & ~strcmp(kinds, 'switch'));
  for kind = {'parameter', 'switch'}
    of_kind = find(strcmp(kinds, kind{1}));
    [~, by_name] = sort({entries(of_kind).name});
    order = [order, of_kind(by_name)];
  end
  entries = entries(order);
end

function [results, args] = take_positional(parser, positional, named, args)
  results = struct();
  for k = 1:numel(positional)
    entry = positional(k);
    if strcmp(entry.kind, 'optional') && (isempty(args) || starts_pairs(parser, entry, named, args))
      return
    elseif isempty(args)
      refuse(parser, 'not enough input arguments');
    end
    require_valid(parser, entry, args{1});
    results.(entry.name) = args{1};
    args(1) = [];
  end
end

% Whether an optional argument was left out, and the names and values have begun.
function found = starts_pairs(parser, entry, named, args)
  first = args{1};
  if ischar(first) && any(strcmpi(first, {named.name}))
    found = true;
  else
    may_start = (ischar(first) && numel(args) > 1) || (isstruct(first) && parser.StructExpand);
    found = may_start && ~passes(entry.check, first);
  end
end

function [results, unmatched] = take_named(parser, named, results, args)
  unmatched = struct();
  while ~isempty(args)
    name = args{1};
    if isstruct(name) && isscalar(name) && parser.StructExpand
      pairs = [fieldnames(name), struct2cell(name)]';
      args = [pairs(:)', args(2:end)];
      continue
    elseif ~ischar(name)
      refuse(parser, 'non-string for Parameter name or Switch');
    end
    entry = named(find_name(parser, name, {named.name}));
    if ~isempty(entry) && strcmp(entry.kind, 'switch')
      results.(entry.name) = true;
      args(1) = [];
      continue
    elseif isempty(entry) && ~parser.KeepUnmatched
      refuse(parser, sprintf('argument ''%s'' is not a declared parameter or switch', upper(name)));
    elseif numel(args) < 2
      refuse(parser, sprintf('no value for parameter ''%s''', upper(name)));
    elseif isempty(entry)
      unmatched.(name) = args{2};
    else
      require_valid(parser, entry, args{2});
      results.(entry.name) = args{2};
    end
    args(1:2) = [];
  end
end

function at = find_name(parser, name, names)
  if ~parser.CaseSensitive
    name = lower(name);
    names = lower(names);
  end
  at = find(strcmp(name, names));
  if isempty(at) && parser.PartialMatching && ~isempty(name)
    at = find(strncmp(name, names, numel(name)));
  end
  if numel(at) > 1
    refuse(parser, sprintf('argument ''%s'' matches several parameters', upper(name)));
  end
end

% A check either returns its verdict, or returns nothing and fails for a bad value.
function [ok, reason] = passes(check, value)
  ok = true;
  reason = '';
  if isempty(check)
    return
  end
  try
    verdict = {};
    [verdict{1:0}] = check(value);
    ok = isempty(verdict) || (~isempty(verdict{1}) && all(verdict{1}(:)));
    reason = sprintf('Checked with "%s"', func2str(check));
  catch failure
    ok = false;
    reason = failure.message;
  end
end

function require_valid(parser, entry, value)
  [ok, reason] = passes(entry.check, value);
  if ~ok
    refuse(parser, sprintf('failed validation of %s. %s', upper(entry.name), reason));
  end
end

function refuse(parser, message)
  if ~isempty(parser.FunctionName)
    message = [parser.FunctionName ': ' message];
  end
  error('glame:parser:argument', '%s', message);
end
