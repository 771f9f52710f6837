compiler_sources += files(
  'divergence.cpp',
  'parts.cpp',
  'unwritten.cpp',
)
