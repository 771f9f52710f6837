#include "driver/process.hpp"

#include "compiler/threads.hpp"

#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <fcntl.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

namespace bindery::driver {

void tune_heap() {
#ifdef __GLIBC__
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

void ignore_write_signals() {
  for (const int signal : {SIGPIPE, SIGXFSZ})
    std::signal(signal, SIG_IGN);
}

void reserve_standard_descriptors() {
  // `open` takes the lowest free descriptor. It is opened in the wrong mode on purpose, so that using it still fails.
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (fcntl(descriptor, F_GETFD) < 0)
      open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

std::error_code on_deep_stack(const std::function<void()> &work) {
  // Linux keeps at least 128 MB free below the main thread's stack.
  constexpr rlim_t wanted = 120 << 20;
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  if (stack.rlim_cur < wanted)
    stack.rlim_cur = wanted;
  if (setrlimit(RLIMIT_STACK, &stack) != 0)
    return compiler::on_deep_stacks(1, work);
  work();
  return {};
}

} // namespace bindery::driver
