// libFuzzer target: any input gives output or an error.
#include "input.hpp"

#include <iostream>

using namespace bindery;

/// LLVM's allocators poison memory in their headers, and unpoison it in libraries that have no sanitizer.
extern "C" const char *__asan_default_options() { return "allow_user_poisoning=0:detect_container_overflow=0"; }

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, std::size_t size) {
  const llvm::StringRef input(bytes, size);
  compiler::Request request = test::request_for(input);
  request.read_file = [](std::string_view) { return std::nullopt; };
  const compiler::Result result = compiler::compile(request);
  const bool has_error = llvm::is_contained(
      llvm::map_range(result.messages, [](const compiler::Message &message) { return message.severity; }),
      compiler::Severity::Error);
  if (result.succeeded == has_error || test::is_internal_error(input, result)) {
    std::cerr << (result.succeeded ? "it succeeded:\n" : "it failed:\n") << result.log;
    std::abort();
  }
  return 0;
}
