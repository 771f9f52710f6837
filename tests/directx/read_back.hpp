// Reads back the bitcode that a test has written.
#pragma once

#include "../dxil/bitcode.hpp"

#include <doctest/doctest.h>

namespace bindery::test {

template <class T> T unwrap(llvm::Expected<T> expected) {
  if (!expected)
    FAIL(llvm::toString(expected.takeError()));
  return std::move(*expected);
}

inline std::unique_ptr<llvm::Module> read_bitcode(llvm::StringRef bitcode, llvm::LLVMContext &context) {
  return unwrap(dxil::parse_bitcode(bitcode, context));
}

inline std::string printed(const llvm::Module &module) {
  std::string text;
  llvm::raw_string_ostream(text) << module;
  return text;
}

} // namespace bindery::test
