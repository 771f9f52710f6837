library_tables = []
foreach unit : ['elements', 'resources']
  foreach part, suffix : {'types': '', 'rows': '_rows'}
    library_tables += custom_target(
      input: descriptions,
      output: unit + suffix + '.hpp',
      depfile: unit + suffix + '.d',
      command: [tblgen_command, '--gen-' + part, '--unit', unit])
  endforeach
endforeach
