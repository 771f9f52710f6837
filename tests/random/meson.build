# It depends on nothing, so it cannot share a fault with the compiler.
generator_library = static_library('random-generator',
  'buffers.cpp', 'calls.cpp', 'code.cpp', 'declarations.cpp', 'expressions.cpp', 'layout.cpp', 'operators.cpp',
  'shader.cpp', 'statements.cpp', 'types.cpp', build_by_default: false)
random_generator_dep = declare_dependency(include_directories: '.', link_with: generator_library)

random_programs = executable('random-programs', 'debugger.cpp', 'dxil_debugger.cpp', 'main.cpp', 'spirv_debugger.cpp',
  dependencies: [harness_dep, external_compiler_dep, random_generator_dep], build_by_default: false)
test('random-programs', random_programs, args: ['0', '95', '--per-shader=4'], timeout: 600)
test('random-debug-information', random_programs, args: ['0', '23', '--debug'], timeout: 600)
