compiler_sources += files(
  'access_path.cpp',
  'arithmetic.cpp',
  'calls.cpp',
  'dead_code.cpp',
  'debug_files.cpp',
  'interface.cpp',
  'lowerings.cpp',
  'nodes.cpp',
  'registers.cpp',
  'uses.cpp',
  'values.cpp',
  'verify.cpp',
)
