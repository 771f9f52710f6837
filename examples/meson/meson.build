# Compiles two stages for both targets, and again whenever a header that they include changes.
project('shaders', meson_version: '>= 1.0.0')

bindery = find_program('bindery')

foreach entry_point, profile : {'vertex': 'vs_6_0', 'pixel': 'ps_6_0'}
  foreach extension, flags : {'dxil': [], 'spv': ['-spirv']}
    output = entry_point + '.' + extension
    custom_target(
      input: '../mesh.hlsl',
      output: output,
      depfile: output + '.d',
      command: [bindery, flags, '-T', profile, '-E', entry_point, '@INPUT@', '-Fo', '@OUTPUT@', '-MF', '@DEPFILE@'],
      build_by_default: true)
  endforeach
endforeach
