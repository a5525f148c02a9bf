# The C peer of the benchmark of A \ b, built into build/bench/gpu/ like the others.
add_executable(peer_solve peer_solve.c)
target_link_libraries(peer_solve PRIVATE glame_options CUDA::cudart CUDA::cublas CUDA::cusolver m)
