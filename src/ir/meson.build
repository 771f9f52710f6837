compiler_sources += files(
  'access_path.cpp',
  'arithmetic.cpp',
  'calls.cpp',
  'interface.cpp',
  'lowerings.cpp',
  'values.cpp',
)
