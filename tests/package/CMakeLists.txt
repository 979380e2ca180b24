# A program of its own, built against an installed Warpscope.
cmake_minimum_required(VERSION 3.25)
project(PoolExample LANGUAGES CXX)

find_package(Warpscope 0.1 REQUIRED)
add_executable(pool_example pool_example.cpp)
target_link_libraries(pool_example PRIVATE Warpscope::compute)
