compiler_sources += files(
  'attributes.cpp',
  'interface.cpp',
  'nodes.cpp',
  'parameters.cpp',
  'signature.cpp',
)
