function X = entries(A)
  % All of an out-of-core matrix or an object, on the host.
  if isa(A, 'FLAOOC_Obj')
    X = FLAOOC_object_to_matrix(size(A, 1), size(A, 2), A, 1, 1);
  else
    X = gather(A);
  end
end
