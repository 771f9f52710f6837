compiler_sources += files('bitcode.cpp', 'builder.cpp', 'container.cpp', 'debug_record.cpp', 'disassemble.cpp', 'program.cpp',
  'program_database.cpp', 'runtime_data.cpp', 'usage.cpp')
