# The readers are compiled again, by Clang and with sanitizers, and linked before the ordinary libraries. That
# takes a fraction of the time of a second build of everything.
set(WARPSCOPE_FUZZ_COMPILER clang++-19 CACHE STRING "A Clang with libFuzzer")
set(by_clang ${CMAKE_CURRENT_SOURCE_DIR}/instead.sh ${WARPSCOPE_FUZZ_COMPILER})

set(root ${PROJECT_SOURCE_DIR})
file(GLOB_RECURSE readers CONFIGURE_DEPENDS ${root}/app/files/*.cpp)
add_library(warpscope_fuzzed OBJECT EXCLUDE_FROM_ALL ${readers}
  ${root}/app/report/report_json.cpp
  ${root}/app/report/timing_json.cpp
  ${root}/app/tours/tour_file.cpp
  ${root}/app/model/decimal_text.cpp
  ${root}/app/model/gradient.cpp
  ${root}/app/model/parameter.cpp)
target_link_libraries(warpscope_fuzzed PUBLIC warpscope_app PkgConfig::Archives PkgConfig::Formats PkgConfig::Tiff)
target_compile_options(warpscope_fuzzed PRIVATE -O0 -gline-tables-only -w
  -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize=vptr,function -fno-sanitize-recover=all)
target_precompile_headers(warpscope_fuzzed PRIVATE <QJsonObject> <QRegularExpression> <cmath> <mutex> <span> <thread>)
set_target_properties(warpscope_fuzzed PROPERTIES CXX_COMPILER_LAUNCHER "${by_clang}" EXPORT_COMPILE_COMMANDS OFF)

add_executable(warpscope_fuzz EXCLUDE_FROM_ALL fuzz_main.cpp ../support/every_reader.cpp)
target_link_libraries(warpscope_fuzz PRIVATE warpscope_fuzzed)
# A library's batch of sources may hold a reader again. The linker keeps the first copy, which has the sanitizers.
target_link_options(warpscope_fuzz PRIVATE -fsanitize=fuzzer,address,undefined LINKER:--allow-multiple-definition)
set_target_properties(warpscope_fuzz PROPERTIES CXX_LINKER_LAUNCHER "${by_clang}")
