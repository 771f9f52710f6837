// Files and the process on Linux, macOS and other POSIX systems.
#include "platform/platform.hpp"

#include <charconv>
#include <climits>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace bindery::platform {
namespace {

/// The number in a path such as `/dev/fd/1` or `/proc/self/fd/1`.
std::optional<int> descriptor_named(const std::string &path) {
  const char *const end = path.data() + path.size();
  int number = 0;
  const std::from_chars_result read = std::from_chars(path.data() + (path.rfind('/') + 1), end, number);
  struct stat folder{}, descriptors{};
  if (read.ec != std::errc() || read.ptr != end || stat(folder_of(path).c_str(), &folder) != 0 ||
      stat("/dev/fd", &descriptors) != 0 || folder.st_dev != descriptors.st_dev || folder.st_ino != descriptors.st_ino)
    return std::nullopt;
  return number;
}

/// Has the heap grow in large steps and on huge pages, and never shrink. Otherwise page faults would be a large part
/// of a compile's time.
void tune_heap() {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
  constexpr std::size_t huge_page = 2 << 20, on_huge_pages = 24 << 20;
  mallopt(M_TOP_PAD, 16 << 20);
  mallopt(M_TRIM_THRESHOLD, 128 << 20);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);

  // Huge pages must be requested before the memory is touched. So this allocates a large block, calls `madvise` on it,
  // and frees all but the part before the first huge page. That part stays allocated so that the heap continues from
  // there.
  auto *block = static_cast<char *>(std::malloc(on_huge_pages + huge_page));
  if (!block)
    return;
  const std::size_t before = huge_page - (reinterpret_cast<std::uintptr_t>(block) % huge_page);
  madvise(block + before, on_huge_pages, MADV_HUGEPAGE);
  [[maybe_unused]] static const void *volatile const kept = std::realloc(block, before);
#endif
}

/// Occupies any closed standard descriptor, so that an output file cannot get its number and receive what is printed.
void reserve_standard_descriptors() {
  // `open` takes the lowest free descriptor. It is opened in the wrong mode on purpose, so that using it still fails.
  for (const int descriptor : {standard_input, standard_output, standard_error})
    if (fcntl(descriptor, F_GETFD) < 0)
      open("/dev/null", descriptor == standard_input ? O_WRONLY : O_RDONLY);
}

} // namespace

#ifdef __APPLE__
const bool file_names_ignore_case = true;
#else
const bool file_names_ignore_case = false;
#endif

std::string folder_of(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return std::string(slash == path.npos ? "./" : path.substr(0, slash + 1));
}

// Links are followed one at a time, since the last may point to a file that does not exist yet.
WriteTarget write_target(std::string path) {
  constexpr int most_links = 40;
  struct stat status{};
  for (int links = 0; links < most_links && lstat(path.c_str(), &status) == 0; ++links) {
    if (const std::optional<int> descriptor = descriptor_named(path))
      return {std::move(path), descriptor};
    if (!S_ISLNK(status.st_mode))
      break;
    std::string target(PATH_MAX, '\0');
    const ssize_t size = readlink(path.c_str(), target.data(), target.size());
    if (size < 0)
      break;
    target.resize(size);
    path = target.starts_with('/') ? target : folder_of(path) + target;
  }
  return {std::move(path)};
}

void prepare_process() {
  tune_heap();
  for (const int signal : {SIGPIPE, SIGXFSZ})
    std::signal(signal, SIG_IGN);
  reserve_standard_descriptors();
}

std::vector<std::string> program_arguments(int argc, char **argv) { return {argv + (argc > 0), argv + argc}; }

bool deepen_main_stack() {
#ifdef __linux__
  // Linux keeps at least 128 MB free below the main thread's stack. Other systems fix its size when a program starts.
  constexpr rlim_t wanted = 120 << 20;
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  if (stack.rlim_cur < wanted)
    stack.rlim_cur = wanted;
  return setrlimit(RLIMIT_STACK, &stack) == 0;
#else
  return false;
#endif
}

} // namespace bindery::platform
