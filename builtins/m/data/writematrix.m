function writematrix(A, varargin)
  % writematrix(A, FILE)
  % writematrix(A, FILE, NAME, VALUE, ...)
  % writematrix(A)
  %
  % Writes A as a text table, with digits enough for readmatrix to give the same doubles back.
  % FILE is by default the variable's name with .txt. The options are Delimiter (a comma, or a tab
  % for a .tsv file), WriteMode ('overwrite' or 'append') and FileType.
  if nargin < 1
    print_usage();
  end
  if mod(numel(varargin), 2) == 0
    name = inputname(1);
    if ~isvarname(name)
      name = 'matrix';
    end
    varargin = [{[name '.txt']}, varargin];
  end
  file = varargin{1};
  defaults = struct('Delimiter', usual_delimiter(file), 'WriteMode', 'overwrite', ...
                    'FileType', 'text');
  options = __name_values__('writematrix', defaults, varargin(2:end));
  if ~any(strcmpi(options.WriteMode, {'overwrite', 'append'})) || ~strcmpi(options.FileType, 'text')
    error('glame:data:option', ...
          'writematrix: WriteMode must be ''overwrite'' or ''append'', and FileType ''text''');
  end
  delimiter = __delimiter__('writematrix', options.Delimiter);
  A = __numbers_to_write__('writematrix', A);
  if ischar(A)
    text = text_rows(A, delimiter);
  else
    text = __format_rows__(A, delimiter);
  end
  mode = merge(strcmpi(options.WriteMode, 'append'), 'lines', 'replace');
  __write_text__('writematrix', file, text, mode);
end

function delimiter = usual_delimiter(file)
  delimiter = ',';
  if ~ischar(file)
    error('glame:data:option', 'writematrix: FILE must be a file name');
  elseif ~isempty(regexpi(file, '\.(xls[xmb]?|ods)$', 'once'))
    error('glame:data:format', 'writematrix: ''%s'': workbooks cannot be written; use .csv', file);
  elseif ~isempty(regexpi(file, '\.tsv$', 'once'))
    delimiter = "\t";
  end
end

function text = text_rows(A, delimiter)
  text = '';
  for k = 1:rows(A)
    line = A(k, :);
    if any(ismember(line, [delimiter "\"\n"]))
      line = ['"' strrep(line, '"', '""') '"'];
    end
    text = [text line "\n"];
  end
end
