/// LLVM's allocators poison memory in their headers, and unpoison it in libraries that have no sanitizer.
extern "C" const char *__asan_default_options() { return "allow_user_poisoning=0:detect_container_overflow=0"; }
