# Compiles two stages for both targets, and again whenever a header that they include changes.
cmake_minimum_required(VERSION 3.21)
project(shaders NONE)

find_program(BINDERY bindery REQUIRED)

function(add_shader output source)
  cmake_path(ABSOLUTE_PATH source NORMALIZE)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${BINDERY} ${ARGN} ${source} -Fo ${output} -MF ${output}.d
    DEPENDS ${source}
    DEPFILE ${output}.d
    VERBATIM)
  add_custom_target(${output}-shader ALL DEPENDS ${output})
endfunction()

add_shader(vertex.dxil ../mesh.hlsl -T vs_6_0 -E vertex)
add_shader(pixel.dxil ../mesh.hlsl -T ps_6_0 -E pixel)
add_shader(vertex.spv ../mesh.hlsl -T vs_6_0 -E vertex -spirv)
add_shader(pixel.spv ../mesh.hlsl -T ps_6_0 -E pixel -spirv)
