# A program of its own, built against an installed Warpscope.
cmake_minimum_required(VERSION 3.25)
project(PoolExample LANGUAGES CXX)

find_package(Warpscope 0.1 REQUIRED)
add_executable(pool_example pool_example.cpp)
target_link_libraries(pool_example PRIVATE Warpscope::compute)

# A header is of no use if it includes one that is not installed.
get_target_property(headers Warpscope::compute HEADER_SET)
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/every_header.cpp ${headers})
target_sources(pool_example PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/every_header.cpp)
