// All that Bindery asks of the operating system beyond what LLVM offers portably. Text and paths are UTF-8. This layer
// does not use LLVM, so it can be built and tested for systems whose LLVM is not at hand.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace bindery::platform {

// Stacks

/// Enough for the compiler's limits. This is address space only: a page costs nothing until it is touched.
constexpr std::size_t deep_stack_size = 256 << 20;

/// Runs `work` on this thread, on a deep stack. It is an error, and `work` does not run, if there is no room for one.
/// A call from within `work` stays on the same stack. `work` must not throw.
std::error_code run_on_deep_stack(const std::function<void()> &work);

/// Runs `work` on the stack that this thread left for a deep one, or in place if it left none. A user's callback needs
/// this, since the runtimes of C#, Go and Python check that they are on the thread's own stack. `work` may itself call
/// `run_on_deep_stack`, and must not throw.
void run_on_callers_stack(const std::function<void()> &work);

/// Runs `work` on each of up to `wanted` new threads with deep stacks, and waits for them. If the system has no room
/// for all, fewer run. It is an error only if none could start.
std::error_code run_on_deep_threads(std::size_t wanted, const std::function<void()> &work);

// Shared libraries

/// Turns "dxil" into "libdxil.so", "dxil.dll" or "libdxil.dylib".
std::string library_file_name(std::string_view name);

/// Finds a function in the library with this file name, which is looked for beside the module that holds this code and
/// then on the system's search path. The library stays loaded. Null if the library or the function is absent.
void *load_function(const std::string &file_name, const char *symbol);

// Files

constexpr int standard_input = 0, standard_output = 1, standard_error = 2;

/// Whether names that differ only in letter case are one file, as the system's disks are formatted by default.
extern const bool file_names_ignore_case;

/// Returns the start of a path up to its file name, or "./", so that another name can be appended.
std::string folder_of(std::string_view path);

/// What writing to a path would reach.
struct WriteTarget {
  /// Not a symbolic link, unless links form a loop. The file need not exist. A device on Windows, such as `out\NUL`,
  /// has its full name: `\\.\NUL`.
  std::string path;
  /// For a path such as `/dev/stdout`. The file behind it must not be replaced, since others write to it too.
  std::optional<int> descriptor{};
};
WriteTarget write_target(std::string path);

// The process. An executable may change these settings, but a library may not.

/// Tunes the heap for a short life, and makes the standard streams binary. A stream that is closed, a broken pipe and a
/// limit on the size of files become errors of the write, which can be reported and cleaned up after.
void prepare_process();

/// Returns the arguments after the program's name. Windows' `argv` has lost all characters outside its code page.
std::vector<std::string> program_arguments(int argc, char **argv);

/// Lets the main thread's own stack grow deep enough, which takes less address space than another. False if it cannot.
bool deepen_main_stack();

} // namespace bindery::platform
