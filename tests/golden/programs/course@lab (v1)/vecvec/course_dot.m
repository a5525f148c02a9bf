function [ alpha ] = course_dot( x, y )
% A helper in the style of a course: lone & and |, text as the sign of failure, and no closing end.
[ m_x, n_x ] = size( x );
[ m_y, n_y ] = size( y );
if ( m_x ~= 1 & n_x ~= 1 ) | ( m_y ~= 1 & n_y ~= 1 ) | ( m_x * n_x ~= m_y * n_y )
    alpha = 'FAILED';
    return
end
alpha = 0;
for i=1:m_x*n_x
    alpha = alpha + x( i ) * y( i );
end
return
