compiler_sources += files(
  'arithmetic.cpp',
  'buffer_types.cpp',
  'buffers.cpp',
  'code_builder.cpp',
  'control_flow.cpp',
  'entry_builder.cpp',
  'function_writer.cpp',
  'images.cpp',
  'inline_spirv.cpp',
  'locations.cpp',
  'members.cpp',
  'memory.cpp',
  'memory_model.cpp',
  'module_builder.cpp',
  'operations.cpp',
  'rays.cpp',
  'resources.cpp',
  'spirv.cpp',
  'stage_access.cpp',
  'stage_checks.cpp',
  'stage_variables.cpp',
  'validation.cpp',
  'values.cpp',
)

# Only the validator and the disassembler are used, and the linker takes nothing else from the archives.
compiler_packages += [dependency('SPIRV-Headers'), dependency('SPIRV-Tools', static: true)]
