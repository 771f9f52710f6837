overload_calls = static_library('overload-calls', 'batches.cpp', 'calls.cpp', dependencies: compiler_internals,
  build_by_default: false)

test('overloads', executable('overload-tests', 'overloads.cpp', link_with: overload_calls,
    dependencies: [compiler_internals, doctest_main_dep], build_by_default: false),
  timeout: 900)

test('vocabulary', executable('vocabulary-tests', 'vocabulary.cpp', link_with: overload_calls,
    dependencies: [compiler_internals, doctest_main_dep], build_by_default: false),
  depends: tblgen, timeout: 900)

dxil_snapshot = executable('dxil-snapshot', 'other_shaders.cpp', 'snapshot.cpp', link_with: overload_calls,
  include_directories: dxil_headers, dependencies: [compiler_internals, external_compiler_dep], build_by_default: false)
test('dxil-snapshot', dxil_snapshot, args: files('dxil_operations.txt'), timeout: 900)
run_target('update-dxil-snapshot', command: [dxil_snapshot, '--write', files('dxil_operations.txt')])
