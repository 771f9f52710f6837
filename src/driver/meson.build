driver_sources = files('batch.cpp', 'command_line.cpp', 'files.cpp', 'main.cpp', 'queries.cpp')

# Loading and relocating the C and C++ libraries would take a fifth of a small compile's time. Debug builds and
# sanitizers need them shared.
driver_link_args = []
wants_static = get_option('buildtype') == 'release' and get_option('b_sanitize') == 'none'
if system == 'linux'
  # Static glibc cannot look users up, which LLVM does only for a `~` that we never expand.
  static_args = ['-static']
  foreach function : ['getpwnam_r', 'getpwuid_r']
    static_args += '-Wl,--wrap=@0@,--defsym=__wrap_@0@=abort'.format(function)
  endforeach
  is_static = wants_static and cpp.links('#include <cstdlib>\nint main() { std::abort(); }', args: static_args)
  driver_link_args = is_static ? static_args : ['-no-pie']
elif system == 'windows' and wants_static and not is_msvc
  driver_link_args = ['-static']
endif
