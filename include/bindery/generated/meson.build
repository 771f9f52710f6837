library_units = [
  'capabilities',
  'reasons',
  'elements',
  'layouts',
  'resources',
  'targets',
  'stages',
  'nodes',
  'signatures',
  'intrinsics',
  'terms',
  'lowerings',
  'counterparts',
]
compiler_units = [
  'language',
  'messages',
  'warnings',
  'syntax_messages',
  'sema_messages',
  'slip_messages',
  'interface_messages',
  'irgen_messages',
  'pass_messages',
  'flow_messages',
  'driver_messages',
  'flags',
  'options',
  'host',
  'dxil_operations',
  'dxil_stages',
  'dxil_reflection',
  'root_signature',
  'subobjects',
  'directx_messages',
  'spirv_tables',
  'spirv_messages',
]

generated_dir = get_option('includedir') / 'bindery/generated'
library_tables = []
compiler_tables = []
foreach unit : library_units + (has_compiler ? compiler_units : [])
  foreach part, suffix : {'types': '', 'rows': '_rows'}
    header = custom_target(
      input: descriptions,
      output: unit + suffix + '.hpp',
      depfile: unit + suffix + '.d',
      command: [tblgen_command, '--gen-' + part, '--unit', unit],
      build_by_default: installs,
      install: installs and unit in library_units,
      install_dir: generated_dir)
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
    install: installs,
    install_dir: generated_dir)
endforeach
