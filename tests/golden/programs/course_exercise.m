% A course's test script, which prints by leaving out semicolons.
clear all; close all
addpath( genpath( fullfile( fileparts( mfilename( 'fullpath' ) ), 'course@lab (v1)' ) ) )
x = [ 1
      2
      3 ]
y = [ 0, -1, -2 ]
if ( isequal( course_dot( x, y ), y * x ) )
    disp( 'PASSED' )
else
    disp( 'FAILED' )
end
if course_dot( x, ones( 2 ) ) == 'FAILED', disp refused, end
course_dot( zeros( 0, 1 ), zeros( 1, 0 ) )
L = tril( reshape( 1:16, 4, 4 ), -1 ) + eye( 4 );
A = L * triu( reshape( 16:-1:1, 4, 4 ) )
LU = LU_exercise( A )
format long
LU( 1:2, : ) / 7
