// Stacks, shared libraries, files and the process on Windows.
#include "platform/platform.hpp"

#include <cerrno>
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <utility>
#include <windows.h>

// This needs the header above.
#include <shellapi.h>

// GCC 12 takes the fixed address that MinGW's `GetCurrentFiber` reads for an empty array.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Warray-bounds"
#endif

namespace bindery::platform {
namespace {

std::wstring to_utf16(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string to_utf8(std::wstring_view wide) {
  constexpr std::size_t most_bytes_per_unit = 3;
  std::string text(most_bytes_per_unit * wide.size(), '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                  static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

/// Returns the path that `fill` writes to a buffer, or nothing if it fails.
std::string path_from(const std::function<DWORD(wchar_t *buffer, DWORD size)> &fill) {
  constexpr DWORD longest_path = 32768;
  std::wstring path(longest_path, L'\0');
  const DWORD size = fill(path.data(), longest_path);
  path.resize(size < longest_path ? size : 0);
  return to_utf8(path);
}

std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

/// Work on a deep stack, which is a fiber: only so does Windows know the stack's bounds, and grow it.
struct Visit {
  const std::function<void()> &work;
  void *callers_fiber = nullptr;
  /// What the deep fiber has switched back for. Null if it has finished.
  const std::function<void()> *errand = nullptr;
};

/// Null unless this thread is on a deep stack.
thread_local Visit *current_visit = nullptr;

void WINAPI run_visit(void *argument) {
  const Visit &visit = *static_cast<Visit *>(argument);
  visit.work();
  // Returning from a fiber would end the thread.
  SwitchToFiber(visit.callers_fiber);
}

unsigned WINAPI run_thread(void *work) {
  (*static_cast<const std::function<void()> *>(work))();
  return 0;
}

} // namespace

std::error_code run_on_deep_stack(const std::function<void()> &work) {
  if (current_visit) {
    work();
    return {};
  }
  // A game's job system may have made the thread a fiber already.
  const bool was_fiber = IsThreadAFiber();
  Visit visit{work, was_fiber ? GetCurrentFiber() : ConvertThreadToFiberEx(nullptr, FIBER_FLAG_FLOAT_SWITCH)};
  if (!visit.callers_fiber)
    return last_error();
  void *const deep = CreateFiberEx(0, deep_stack_size, FIBER_FLAG_FLOAT_SWITCH, run_visit, &visit);
  const std::error_code error = deep ? std::error_code() : last_error();
  while (deep) {
    current_visit = &visit;
    SwitchToFiber(deep);
    current_visit = nullptr;
    if (!visit.errand) {
      DeleteFiber(deep);
      break;
    }
    (*std::exchange(visit.errand, nullptr))();
  }
  if (!was_fiber)
    ConvertFiberToThread();
  return error;
}

void run_on_callers_stack(const std::function<void()> &work) {
  if (!current_visit)
    return work();
  current_visit->errand = &work;
  SwitchToFiber(current_visit->callers_fiber);
}

std::error_code run_on_deep_threads(std::size_t wanted, const std::function<void()> &work) {
  std::vector<HANDLE> running;
  while (running.size() < wanted) {
    const std::uintptr_t thread =
        _beginthreadex(nullptr, deep_stack_size, run_thread, const_cast<std::function<void()> *>(&work),
                       STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
    if (thread == 0)
      break;
    running.push_back(reinterpret_cast<HANDLE>(thread));
  }
  if (running.empty() && wanted != 0)
    return {errno, std::generic_category()};
  for (const HANDLE thread : running) {
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
  }
  return {};
}

std::string library_file_name(std::string_view name) { return std::string(name) + ".dll"; }

void *load_function(const std::string &file_name, const char *symbol) {
  static const wchar_t in_this_module = 0;
  HMODULE self = nullptr;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                     &in_this_module, &self);
  const std::string own_path =
      path_from([&](wchar_t *buffer, DWORD size) { return GetModuleFileNameW(self, buffer, size); });
  HMODULE library =
      LoadLibraryExW(to_utf16(folder_of(own_path) + file_name).c_str(), nullptr, LOAD_WITH_ALTERED_SEARCH_PATH);
  if (!library)
    library = LoadLibraryW(to_utf16(file_name).c_str());
  return library ? reinterpret_cast<void *>(GetProcAddress(library, symbol)) : nullptr;
}

const bool file_names_ignore_case = true;

std::string folder_of(std::string_view path) {
  std::size_t last = path.find_last_of("/\\");
  // `C:name` is in the current folder of drive C.
  if (last == path.npos && path.find(':') == 1)
    last = 1;
  return std::string(last == path.npos ? "./" : path.substr(0, last + 1));
}

WriteTarget write_target(std::string path) {
  const std::wstring wide = to_utf16(path);
  // Which spellings name a device depends on the version of Windows, so it is asked.
  std::string full =
      path_from([&](wchar_t *buffer, DWORD size) { return GetFullPathNameW(wide.c_str(), size, buffer, nullptr); });
  if (full.starts_with(R"(\\.\)"))
    return {std::move(full)};
  const DWORD attributes = GetFileAttributesW(wide.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES || !(attributes & FILE_ATTRIBUTE_REPARSE_POINT))
    return {std::move(path)};
  // A link to a file that does not exist yet cannot be opened, so the link itself is replaced.
  const HANDLE file = CreateFileW(wide.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                  OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (file == INVALID_HANDLE_VALUE)
    return {std::move(path)};
  full = path_from([&](wchar_t *buffer, DWORD size) { return GetFinalPathNameByHandleW(file, buffer, size, 0); });
  CloseHandle(file);
  return {full.empty() ? std::move(path) : std::move(full)};
}

// Windows has no signals for failed writes, and its C library never gives a standard descriptor to another file.
void prepare_process() {
  for (const int descriptor : {standard_input, standard_output, standard_error})
    _setmode(descriptor, _O_BINARY);
}

std::vector<std::string> program_arguments(int, char **) {
  int count = 0;
  wchar_t **const words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index)
    arguments.push_back(to_utf8(words[index]));
  LocalFree(words);
  return arguments;
}

bool deepen_main_stack() { return false; }

} // namespace bindery::platform
