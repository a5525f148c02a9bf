add_executable(peer_product peer_product.c)
target_link_libraries(peer_product PRIVATE glame_options CUDA::cudart CUDA::cublas CUDA::curand m)
