compiler_sources += files(
  'evaluate.cpp',
  'reporter.cpp',
  'source_files.cpp',
  'text_table.cpp',
)

# The files of headers/, which any shader can include.
built_in_headers = []
foreach name : [
  'enable_if',
  'type_traits',
  'vector_utils',
  'vk/khr/cooperative_matrix.h',
  'vk/opcode_selector.h',
  'vk/spirv.h',
]
  built_in_headers += '{"@0@", R"header(@1@)header"},'.format(name, fs.read('../../headers' / name))
endforeach
compiler_sources += configure_file(input: 'built_in_headers.cpp.in', output: 'built_in_headers.cpp',
  configuration: {'HEADERS': '\n'.join(built_in_headers)})
