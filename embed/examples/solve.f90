! embed/examples/solve.f90: a Fortran host that solves a system in M.
program solve
  use, intrinsic :: iso_c_binding
  implicit none

  integer(c_int), parameter :: glame_ok = 0, glame_double = 1

  interface
    type(c_ptr) function glame_open(options, why) bind(c)
      import
      type(c_ptr), value :: options, why
    end function

    subroutine glame_close(g) bind(c)
      import
      type(c_ptr), value :: g
    end subroutine

    integer(c_int) function glame_eval(g, code) bind(c)
      import
      type(c_ptr), value :: g
      character(kind=c_char) :: code(*)
    end function

    type(c_ptr) function glame_array(g, kind, ndims, dims, data) bind(c)
      import
      type(c_ptr), value :: g, data
      integer(c_int), value :: kind, ndims
      integer(c_size_t) :: dims(*)
    end function

    integer(c_int) function glame_set(g, name, item) bind(c)
      import
      type(c_ptr), value :: g, item
      character(kind=c_char) :: name(*)
    end function

    type(c_ptr) function glame_get(g, name) bind(c)
      import
      type(c_ptr), value :: g
      character(kind=c_char) :: name(*)
    end function

    type(c_ptr) function glame_data(g, item) bind(c)
      import
      type(c_ptr), value :: g, item
    end function
  end interface

  real(c_double), target :: a(2, 2) = reshape([4, 2, 2, 10], [2, 2])
  real(c_double), pointer :: x(:)
  type(c_ptr) :: g, matrix

  g = glame_open(c_null_ptr, c_null_ptr)
  if (.not. c_associated(g)) error stop 'cannot open glame'
  matrix = glame_array(g, glame_double, 2, shape(a, c_size_t), c_loc(a))
  if (glame_set(g, 'A' // c_null_char, matrix) /= glame_ok) error stop 'cannot set A'
  if (glame_eval(g, 'x = mldivide(A, [18; 36]);' // c_null_char) /= glame_ok) error stop 'cannot solve'
  call c_f_pointer(glame_data(g, glame_get(g, 'x' // c_null_char)), x, [2])
  print '(a, 2f4.1)', 'x =', x
  call glame_close(g)
end program
