function [ A_out ] = LU_unb_var5( A )
% The name in the first line is not the file's.
  k = 0;
  while ( k < size( A, 1 ) )
    [ A00,  a01,     A02,  ...
      a10t, alpha11, a12t, ...
      A20,  a21,     A22 ] = expose( A, k );
    a21 = a21 / alpha11;
    A22 = A22 - a21 * a12t;
    A = [ A00,  a01,     A02,
          a10t, alpha11, a12t
          A20,  a21,     A22 ];
    k = k + 1;
  end
  A_out = A;
return

function varargout = expose( A, k )
  sizes = [ k, 1, size( A, 1 ) - k - 1 ];
  varargout = mat2cell( A, sizes, sizes )';
