// libFuzzer target: any input gives output or an error. Its first line is a comment with the compiler's flags.
#include <bindery/compiler.hpp>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/MemoryBuffer.h>

#include <iostream>

using namespace bindery;

namespace {

/// Only the tests' two headers can be included.
std::optional<std::string> read_header(llvm::StringRef path) {
  for (const llvm::StringRef known : {"harness/test.hlsli", "shaders/values.hlsli"})
    if (path.ends_with(known.split('/').second))
      return (*llvm::MemoryBuffer::getFile(TESTS_FOLDER "/" + known))->getBuffer().str();
  return std::nullopt;
}

/// Whether the compiler blames its own output. With inline SPIR-V the shader may be at fault.
bool is_internal_error(llvm::StringRef input, llvm::StringRef log) {
  return log.contains("error: internal error: the IR is not valid") ||
         (log.contains("error: the SPIR-V that this gives is not valid") && !input.contains("vk::ext_"));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, std::size_t size) {
  const llvm::StringRef input(bytes, size);
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(input.split('\n').first.ltrim('/'), words);
  compiler::Request request{{words.begin(), words.end()}, input.str()};
  request.arguments.emplace_back("--verify-ir");
  request.read_file = read_header;
  const compiler::Result result = compiler::compile(request);
  const bool has_error = llvm::is_contained(
      llvm::map_range(result.messages, [](const compiler::Message &message) { return message.severity; }),
      compiler::Severity::Error);
  if (result.succeeded == has_error || is_internal_error(input, result.log)) {
    std::cerr << (result.succeeded ? "it succeeded:\n" : "it failed:\n") << result.log;
    std::abort();
  }
  return 0;
}
