for z = {1 + 2i, 100 - 1i, 1.5 + 2i, 1.5i, 0.001 + 0.002i, 1e10 + 1i, complex(0, 0), complex(NaN, 1)}
  x = z{1}
end
whole = [100 + 2i, -3 - 4i]
fractions = [1.5 + 2i, 0; 1e-10i, complex(1, Inf)]
large = [1000.5 + 1i, 1]
split = [1:5] * (1.5 + 1i)
in_single = single([1.5 + 1i, 1])
