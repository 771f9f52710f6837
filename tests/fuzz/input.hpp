// An input of the fuzzers: a comment with compiler flags on the first line, then HLSL.
#pragma once

#include <bindery/compiler.hpp>

#include <llvm/ADT/StringExtras.h>

namespace bindery::test {

inline compiler::Request request_for(llvm::StringRef input) {
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(input.split('\n').first.ltrim('/'), words);
  return {{words.begin(), words.end()}, input.str()};
}

/// Whether the compiler blames its own output. With inline SPIR-V the shader may be at fault.
inline bool is_internal_error(llvm::StringRef input, const compiler::Result &result) {
  return llvm::StringRef(result.log).contains("error: the SPIR-V that this gives is not valid") &&
         !input.contains("vk::ext_") && !input.contains("vk::Spirv");
}

} // namespace bindery::test
