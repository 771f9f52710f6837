platform_packages = [dependency('threads')]
if system == 'windows'
  platform_sources = files('windows.cpp')
  platform_packages += cpp.find_library('shell32')
else
  platform_sources = files('posix.cpp', 'posix_library.cpp', 'posix_stack.cpp')
  platform_packages += dependency('dl')
endif
compiler_sources += platform_sources
compiler_packages += platform_packages

# Keyword arguments of shared_library(), which make it export its own interface and nothing of LLVM. On Windows the
# compiler's functions are marked by <bindery/export.h> instead, since each toolchain there has other names for them.
exports_dir = meson.current_source_dir() / 'exports'
exports = {'compiler': {}, 'dxcompiler': {'vs_module_defs': files('exports/dxcompiler.def')}}
if system != 'windows'
  # LLVM allocates its options when it is loaded and never frees them, so each unloading would leak.
  stay_loaded = system == 'darwin' ? [] : ['-Wl,-z,nodelete']
  foreach name : ['compiler', 'dxcompiler']
    list = exports_dir / name + (system == 'darwin' ? '.exp' : '.map')
    flag = system == 'darwin' ? '-Wl,-exported_symbols_list,' : '-Wl,--version-script='
    exports += {name: {'link_args': [flag + list] + stay_loaded, 'link_depends': list}}
  endforeach
endif
