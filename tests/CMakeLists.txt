find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(GIF REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(warpscope_tests ${test_sources})
target_link_libraries(warpscope_tests PRIVATE warpscope_app Qt6::Test PkgConfig::Highway PkgConfig::Archives PkgConfig::Tiff GIF::GIF)
set_target_properties(warpscope_tests PROPERTIES AUTOMOC ON)
target_precompile_headers(warpscope_tests PRIVATE <QJsonObject> <QTest> <QWidget> <cmath> <random> <span> <thread>)
# The tests' own arithmetic must round as it is written, and they compile much faster with less optimising.
target_compile_options(warpscope_tests PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang>:-O1 -ffp-contract=off>)
add_dependencies(warpscope_tests warpscope)

configure_file(list_suites.cmake.in list_suites.cmake @ONLY)
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/list_suites.cmake)
