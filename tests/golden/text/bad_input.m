function fails(action)
  try
    action();
    disp('no error');
  catch err
    disp(err.identifier);
  end
end

fails(@() sprintf('100%'))                           % expect: glame:format:invalid
fails(@() sprintf('%n', 1))                          % expect: glame:format:invalid
fails(@() sprintf('%99999999999d', 1))               % expect: glame:format:width
fails(@() sprintf('%.*f', NaN, 1))                   % expect: glame:format:width
fails(@() sprintf('%d', {1}))                        % expect: glame:format:argument
fails(@() sprintf(1))                                % expect: glame:format:template
fails(@() sscanf('1', '%[a'))                        % expect: glame:format:invalid
fails(@() sscanf('1', '%d', -1))                     % expect: glame:scan:size
fails(@() sscanf('1', '%d', [Inf 2]))                % expect: glame:scan:size
fails(@() regexp('a', '('))                          % expect: glame:regexp:syntax
fails(@() regexp('a', 'a', 'onse'))                  % expect: glame:regexp:option
fails(@() regexp([blanks(40), 'x'], '^( +)+$'))      % expect: glame:regexp:match
fails(@() regexprep('a', {'a', 'b'}, {'a', 'b', 'c'})) % expect: Octave:nonconformant-args
fails(@() strcmp({'a', 'b'}, {'a', 'b', 'c'}))       % expect: Octave:nonconformant-args
fails(@() strcat(['a'; 'b'], ['a'; 'b'; 'c']))       % expect: Octave:nonconformant-args
fails(@() strncmp('a', 'a', 0))                      % expect: glame:text:length
fails(@() char(NaN))                                 % expect: glame:text:code
fails(@() num2str(1, -1))                            % expect: glame:text:precision
fails(@() mat2str(ones(2, 2, 2)))                    % expect: glame:arg:shape
fails(@() dec2bin(2.5))                              % expect: glame:text:integer
fails(@() dec2base(1, 1))                            % expect: glame:text:base
fails(@() validatestring('a', {'ab', 'ac'}))         % expect: glame:text:choice
fails(@() format('longer'))                          % expect: glame:format:state

deep = {'a'};
for k = 1:1000
  deep = {deep};
end
fails(@() strtrim(deep))                             % expect: glame:text:depth
fails(@() char(deep))                                % expect: glame:text:depth
