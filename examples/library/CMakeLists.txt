# Uses an installed Bindery.
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)

find_package(LLVM 22.1 CONFIG QUIET)
find_package(Bindery 0.1 REQUIRED)

add_executable(describe describe.cpp)
target_link_libraries(describe Bindery::bindery)

if(TARGET Bindery::llvm)
  add_executable(declare declare.cpp)
  target_link_libraries(declare Bindery::llvm)
endif()

if(TARGET Bindery::compiler)
  add_executable(compile compile.cpp)
  target_link_libraries(compile Bindery::compiler)
endif()
