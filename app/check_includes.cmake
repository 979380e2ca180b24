# cmake -Droot=PROJECT -Dfolder=FOLDER "-Dvisible=FOLDER;..." -P check_includes.cmake
#
# Fails if a file in the folder includes from a folder that is not visible to it, or from a scene that is not its own.
cmake_minimum_required(VERSION 3.25)
list(JOIN visible "|" allowed)
file(GLOB_RECURSE files RELATIVE ${root} ${root}/${folder}/*.h ${root}/${folder}/*.cpp)
foreach(file IN LISTS files)
  file(STRINGS ${root}/${file} lines REGEX "^ *# *include *[\"<](\\.\\.|app|widgets|compute|tests)/")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^[^\"<]*.([^\">]*).*" "\\1" header "${line}")
    string(REGEX MATCH "^app/scenes/[^/]+/" scene ${header})
    if(NOT header MATCHES "^(${allowed})/")
      message(SEND_ERROR "${file} includes ${header}, but ${folder} may include only: ${allowed}")
    elseif(scene AND NOT scene MATCHES "/common/" AND NOT file MATCHES "^(${scene}|app/scenes/registry.cpp)")
      message(SEND_ERROR "${file} includes ${header}, but only that scene and the registry may")
    endif()
  endforeach()
endforeach()
