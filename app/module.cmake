# warpscope_module(NAME FOLDERS folder... [USES module...] [COMPUTE folder...])
#
# A static library, warpscope_NAME, of every source in the folders. A folder may include itself, the folders
# before it, the modules in USES, compute/core, compute/timing, and the folders of compute/ in COMPUTE. Any
# other include fails the build.
function(warpscope_module name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "FOLDERS;USES;COMPUTE")
  set(target warpscope_${name})
  add_library(${target} STATIC)
  set(visible compute/core compute/timing)
  foreach(used IN LISTS given_USES)
    get_target_property(folders warpscope_${used} WARPSCOPE_FOLDERS)
    list(APPEND visible ${folders})
    target_link_libraries(${target} PUBLIC warpscope_${used})
  endforeach()
  foreach(folder IN LISTS given_FOLDERS)
    list(APPEND visible ${folder})
    list(REMOVE_DUPLICATES visible)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.h ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    if(CMAKE_CUDA_COMPILER)
      list(FILTER files EXCLUDE REGEX "_absent\\.cpp$")
    else()
      list(FILTER files EXCLUDE REGEX "_cuda\\.cpp$")
    endif()
    string(MAKE_C_IDENTIFIER ${folder} stamp)
    set(check ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
    add_custom_command(OUTPUT ${stamp}.checked DEPENDS ${files} ${check} VERBATIM COMMENT "Checking the includes of ${folder}"
      COMMAND ${CMAKE_COMMAND} -Droot=${PROJECT_SOURCE_DIR} -Dfolder=${folder} "-Dvisible=${visible};${given_COMPUTE}" -P ${check}
      COMMAND ${CMAKE_COMMAND} -E touch ${stamp}.checked)
    target_sources(${target} PRIVATE ${files} ${stamp}.checked)
  endforeach()
  set_target_properties(${target} PROPERTIES WARPSCOPE_FOLDERS "${visible}")
  warpscope_batch_by_folder(${target})
endfunction()
