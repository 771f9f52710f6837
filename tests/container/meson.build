test('container', executable('container-tests', 'damage.cpp', 'debug_record.cpp', 'reflection.cpp',
    dependencies: [dxcompiler_internals, doctest_main_dep], build_by_default: false))
