// Deep stacks on POSIX systems.
//
// Everything is built on one step: an ordinary call that is made with the stack pointer somewhere else. To get to the
// deep stack, it points at the top of a new mapping. To get back for a callback, it points just below the frames that
// are waiting on the thread's own stack. Calls and returns stay nested, so debuggers and shadow stacks can follow them.
#include "platform/platform.hpp"

#include <cerrno>
#include <pthread.h>
#include <sys/mman.h>
#include <utility>

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define BINDERY_ADDRESS_SANITIZER
#endif
#endif
#if defined(BINDERY_ADDRESS_SANITIZER) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/common_interface_defs.h>
#define IF_SANITIZED(call) call
#else
#define IF_SANITIZED(call)
#endif

/// Calls `function(argument)` with the stack pointer at `top`. First it sets `*left` to where the present stack is
/// free.
extern "C" void bindery_call_on_stack(void *argument, void (*function)(void *), char *top, char **left);

// `swapcontext` would do, but musl lacks it, macOS deprecates it, and it makes a system call for each switch.
#ifdef __APPLE__
#define BEGIN_FUNCTION(name)                                                                                           \
  ".text\n.p2align 4\n.globl _" name "\n.private_extern _" name "\n_" name ":\n.cfi_startproc\n"
#define END_FUNCTION(name) ".cfi_endproc\n"
#else
#define BEGIN_FUNCTION(name)                                                                                           \
  ".pushsection .text\n.p2align 4\n.globl " name "\n.hidden " name "\n.type " name ", %function\n" name                \
  ":\n.cfi_startproc\n"
#define END_FUNCTION(name) ".cfi_endproc\n.size " name ", . - " name "\n.popsection\n"
#endif

#if defined(__x86_64__) && defined(__LP64__) && !defined(BINDERY_USE_UCONTEXT)
asm(BEGIN_FUNCTION("bindery_call_on_stack") R"(
  pushq %rbp
  .cfi_def_cfa_offset 16
  .cfi_offset %rbp, -16
  movq %rsp, %rbp
  .cfi_def_cfa_register %rbp
  movq %rsp, (%rcx)
  movq %rdx, %rsp
  callq *%rsi
  movq %rbp, %rsp
  popq %rbp
  .cfi_def_cfa %rsp, 8
  retq
)" END_FUNCTION("bindery_call_on_stack"));
#elif defined(__aarch64__) && defined(__LP64__) && !defined(BINDERY_USE_UCONTEXT)
asm(BEGIN_FUNCTION("bindery_call_on_stack") R"(
  stp x29, x30, [sp, #-16]!
  mov x29, sp
  .cfi_def_cfa w29, 16
  .cfi_offset w30, -8
  .cfi_offset w29, -16
  str x29, [x3]
  mov sp, x2
  blr x1
  mov sp, x29
  ldp x29, x30, [sp], #16
  ret
)" END_FUNCTION("bindery_call_on_stack"));
#else
#include <cstdint>
#include <ucontext.h>

void bindery_call_on_stack(void *argument, void (*function)(void *), char *top, char **left) {
  // `makecontext` passes only integers on, and uses a stack's size only to find its top.
  static thread_local std::pair<void (*)(void *), void *> call;
  call = {function, argument};
  constexpr std::size_t frame_size = (2 * sizeof(ucontext_t)) + 4096;
  *left = static_cast<char *>(__builtin_frame_address(0)) - frame_size;
  ucontext_t here, there;
  getcontext(&there);
  there.uc_stack.ss_sp = top - frame_size;
  there.uc_stack.ss_size = frame_size;
  there.uc_link = &here;
  makecontext(&there, [] { call.first(call.second); }, 0);
  swapcontext(&here, &there);
}
#endif

namespace bindery::platform {
namespace {

struct Stack {
  /// Where the next frame goes.
  char *top = nullptr;
  /// The whole extent, which only AddressSanitizer needs.
  const void *bottom = nullptr;
  std::size_t size = 0;
};

/// The stack that this thread has left, while it is on a deep one.
thread_local const Stack *callers_stack = nullptr;

/// Runs `work` on `stack`, and tells it which stack was left.
template <class Work> void run_on(const Stack &stack, const Work &work) {
  struct Visit {
    const Work &work;
    Stack left{};
  } visit{work};
  const auto arrive = [](void *argument) {
    auto &[work, left] = *static_cast<Visit *>(argument);
    IF_SANITIZED(__sanitizer_finish_switch_fiber(nullptr, &left.bottom, &left.size));
    work(left);
    IF_SANITIZED(__sanitizer_start_switch_fiber(nullptr, left.bottom, left.size));
  };
  [[maybe_unused]] void *sanitizer_state = nullptr;
  IF_SANITIZED(__sanitizer_start_switch_fiber(&sanitizer_state, stack.bottom, stack.size));
  bindery_call_on_stack(&visit, arrive, stack.top, &visit.left.top);
  IF_SANITIZED(__sanitizer_finish_switch_fiber(sanitizer_state, nullptr, nullptr));
}

/// Address space that cannot be read or written yet.
class Reservation {
public:
  explicit Reservation(std::size_t size) : size_(size), start_(mmap(nullptr, size, PROT_NONE, flags, -1, 0)) {}
  Reservation(const Reservation &) = delete;
  ~Reservation() {
    if (start())
      munmap(start_, size_);
  }

  /// Null if there was no room.
  char *start() const { return start_ == MAP_FAILED ? nullptr : static_cast<char *>(start_); }

private:
#ifdef __linux__
  static constexpr int flags = MAP_PRIVATE | MAP_ANON | MAP_STACK;
#else
  static constexpr int flags = MAP_PRIVATE | MAP_ANON;
#endif
  std::size_t size_;
  void *start_;
};

/// Under a limit on address space, stacks must leave room for the heap, since running out of that ends the process.
std::size_t threads_that_fit(std::size_t wanted) {
  constexpr std::size_t stack_and_heap = 2 * deep_stack_size;
  while (wanted > 1 && !Reservation(wanted * stack_and_heap).start())
    --wanted;
  return wanted;
}

} // namespace

std::error_code run_on_deep_stack(const std::function<void()> &work) {
  if (callers_stack) {
    work();
    return {};
  }
  // The gap below the stack catches an overflow. The one above keeps other stacks more than 2 MB away, since Valgrind
  // takes a shorter move of the stack pointer for a large frame. It also ends the stack halfway through a huge page,
  // if the mapping is aligned to those, so that the first touch does not have to clear one.
  constexpr std::size_t gap = 3 << 20;
  const Reservation room(gap + deep_stack_size + gap);
  if (!room.start() || mprotect(room.start() + gap, deep_stack_size, PROT_READ | PROT_WRITE) != 0)
    return {errno, std::generic_category()};
  char *const bottom = room.start() + gap;
  run_on({bottom + deep_stack_size, bottom, deep_stack_size}, [&](const Stack &left) {
    callers_stack = &left;
    work();
    callers_stack = nullptr;
  });
  return {};
}

void run_on_callers_stack(const std::function<void()> &work) {
  const Stack *const stack = std::exchange(callers_stack, nullptr);
  if (stack)
    run_on(*stack, [&](const Stack &) { work(); });
  else
    work();
  callers_stack = stack;
}

// A std::thread has no choice of stack, and an llvm::thread ends the process if it cannot start.
std::error_code run_on_deep_threads(std::size_t wanted, const std::function<void()> &work) {
  const auto run = [](void *argument) -> void * {
    (*static_cast<const std::function<void()> *>(argument))();
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  int error = pthread_attr_setstacksize(&attributes, deep_stack_size);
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

} // namespace bindery::platform
