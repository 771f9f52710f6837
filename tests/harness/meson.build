harness_library = static_library('harness',
  'descriptors.cpp', 'device.cpp', 'runner.cpp', 'submission.cpp',
  'execute.cpp', 'job.cpp', 'match_output.cpp', 'test_case.cpp', 'values.cpp', 'verify_messages.cpp',
  dxil_interpreter_sources,
  include_directories: dxil_headers,
  # Vulkan's structs are meant to be left mostly zero.
  cpp_args: ['-DHARNESS_FOLDER="@0@"'.format(meson.current_source_dir()), '-Wno-missing-field-initializers'],
  dependencies: [compiler_internals, dependency('vulkan'), dependency('SPIRV-Headers')],
  build_by_default: false)

# For tests that run shaders: see runner.hpp and ../dxil/interpreter.hpp.
harness_dep = declare_dependency(
  include_directories: ['.', dxil_headers],
  link_with: harness_library,
  link_args: llvm_libdir / 'libLLVMFileCheck.a',
  dependencies: compiler_internals)
