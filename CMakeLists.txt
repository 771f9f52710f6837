# The header-only library, for FetchContent and add_subdirectory. Meson builds the generator and the compiler.
cmake_minimum_required(VERSION 3.14)
project(Bindery LANGUAGES CXX)

add_library(bindery-headers INTERFACE)
add_library(Bindery::bindery ALIAS bindery-headers)
target_include_directories(bindery-headers SYSTEM INTERFACE
  "${PROJECT_SOURCE_DIR}/pregenerated" "${PROJECT_SOURCE_DIR}/include")
target_compile_features(bindery-headers INTERFACE cxx_std_17)
