#include "compiler/threads.hpp"

#include <pthread.h>
#include <sys/mman.h>
#include <vector>

namespace bindery::compiler {
namespace {

/// This is address space only: a page costs nothing until it is touched.
constexpr std::size_t stack_size = 256 << 20;

/// Under a limit on address space, stacks must leave room for the heap, since running out of that ends the process.
std::size_t threads_that_fit(std::size_t wanted) {
  constexpr std::size_t stack_and_heap = 2 * stack_size;
  for (; wanted > 1; --wanted)
    if (void *room = mmap(nullptr, wanted * stack_and_heap, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        room != MAP_FAILED) {
      munmap(room, wanted * stack_and_heap);
      break;
    }
  return wanted;
}

void *run(void *work) {
  (*static_cast<const std::function<void()> *>(work))();
  return nullptr;
}

} // namespace

// A std::thread has no choice of stack, and an llvm::thread ends the process if it cannot start.
std::error_code on_deep_stacks(std::size_t wanted, const std::function<void()> &work) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  int error = pthread_attr_setstacksize(&attributes, stack_size);
  std::vector<pthread_t> running;
  for (const std::size_t count = threads_that_fit(wanted); running.size() < count && error == 0;) {
    pthread_t thread;
    error = pthread_create(&thread, &attributes, run, const_cast<std::function<void()> *>(&work));
    if (error == 0)
      running.push_back(thread);
  }
  pthread_attr_destroy(&attributes);
  for (const pthread_t thread : running)
    pthread_join(thread, nullptr);
  return {running.empty() ? error : 0, std::generic_category()};
}

} // namespace bindery::compiler
