library_units = [
  'capabilities',
  'reasons',
  'elements',
  'layouts',
  'resources',
  'stages',
  'signatures',
  'intrinsics',
  'terms',
  'lowerings',
]
compiler_units = [
  'language',
  'messages',
  'syntax_messages',
  'sema_messages',
  'irgen_messages',
  'pass_messages',
  'driver_messages',
  'flags',
  'options',
  'dxil_operations',
  'dxil_stages',
  'root_signature',
  'directx_messages',
  'spirv_tables',
  'spirv_messages',
]

library_tables = []
compiler_tables = []
foreach unit : library_units + compiler_units
  foreach part, suffix : {'types': '', 'rows': '_rows'}
    header = custom_target(
      input: descriptions,
      output: unit + suffix + '.hpp',
      depfile: unit + suffix + '.d',
      command: [tblgen_command, '--gen-' + part, '--unit', unit],
      build_by_default: true)
    if unit in library_units
      library_tables += header
    else
      compiler_tables += header
    endif
  endforeach
endforeach

foreach name, emitter : {'hlsl': 'cpp-types', 'refusals': 'refusals'}
  library_tables += custom_target(
    input: descriptions,
    output: name + '.hpp',
    depfile: name + '.d',
    command: [tblgen_command, '--gen-' + emitter],
    build_by_default: true)
endforeach
