compiler_sources += files(
  'attributes.cpp',
  'interface.cpp',
  'parameters.cpp',
  'signature.cpp',
)
