// Reads DXIL's bitcode with today's LLVM.
#pragma once

#include <doctest/doctest.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/Module.h>

namespace bindery::test {

template <class T> T unwrap(llvm::Expected<T> expected) {
  if (!expected)
    FAIL(llvm::toString(expected.takeError()));
  return std::move(*expected);
}

inline std::unique_ptr<llvm::Module> read_bitcode(llvm::StringRef bitcode, llvm::LLVMContext &context) {
  // It refuses DXIL's layout, in which a byte is aligned to four.
  const llvm::ParserCallbacks no_layout([](llvm::StringRef, llvm::StringRef) { return std::string(); });
  return unwrap(llvm::parseBitcodeFile({bitcode, "bitcode"}, context, no_layout));
}

inline std::string printed(const llvm::Module &module) {
  std::string text;
  llvm::raw_string_ostream(text) << module;
  return text;
}

} // namespace bindery::test
