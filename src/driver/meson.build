driver_sources = files('batch.cpp', 'command_line.cpp', 'files.cpp', 'main.cpp', 'queries.cpp')

# Loading and relocating the C and C++ libraries would take a fifth of a small compile's time. Debug builds and
# sanitizers need them shared.
driver_link_args = []
driver_link_files = files('function_order.txt', 'start_up.ld')
wants_static = get_option('buildtype') == 'release' and get_option('b_sanitize') == 'none'
if system == 'linux'
  # Static glibc cannot look users up, which LLVM does only for a `~` that we never expand.
  static_args = ['-static']
  foreach function : ['getpwnam_r', 'getpwuid_r']
    static_args += '-Wl,--wrap=@0@,--defsym=__wrap_@0@=abort'.format(function)
  endforeach
  is_static = wants_static and cpp.links('#include <cstdlib>\nint main() { std::abort(); }', args: static_args)
  driver_link_args = is_static ? static_args : ['-no-pie']

  # A compile runs a fifth of the code, and Linux maps a file 64 KB at a time. LLVM's linker can put those functions
  # side by side, which halves the page faults. A name that is no longer there does no harm.
  lld_args = ['-B' + run_command(llvm_config, '--bindir', check: true).stdout().strip(), '-fuse-ld=lld',
    '-Wl,--no-warn-symbol-ordering,--symbol-ordering-file=' + meson.current_source_dir() / 'function_order.txt',
    '-Wl,--script=' + meson.current_source_dir() / 'start_up.ld']
  if is_static and not get_option('b_lto') and cpp.links('int main() {}', args: static_args + lld_args, name: 'lld')
    driver_link_args += lld_args
  endif
elif system == 'windows' and wants_static and not is_msvc
  driver_link_args = ['-static']
endif
