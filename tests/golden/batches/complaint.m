function complaint(f, varargin)
  % Prints the error that F raises, or the singularity warning that it gives: once if the host and
  % the GPU agree.
  warning('error', 'Octave:singular-matrix');
  warning('error', 'Octave:nearly-singular-matrix');
  said = unique({outcome(@feval, f, varargin), outcome(@on_gpu, f, varargin)});
  printf('%s\n', said{:});
  warning('off', 'Octave:singular-matrix');
  warning('off', 'Octave:nearly-singular-matrix');
end

function text = outcome(place, f, args)
  try
    result = place(f, args{:});
    text = 'nothing';
  catch err
    text = err.message;
  end
end
