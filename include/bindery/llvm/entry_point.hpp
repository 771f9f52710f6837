// The function attributes that mark an entry point.
#pragma once

#include <bindery/generated/targets_rows.hpp>

#include <llvm/ADT/Twine.h>
#include <llvm/IR/Function.h>

#include <array>

namespace bindery {

inline void set_entry_point(llvm::Function &function, Stage stage, Target target) {
  function.addFnAttr("hlsl.shader", info(stage).name);
  if (target == Target::DirectX)
    function.addFnAttr("dx.shader", info(stage).name);
}

/// None if the function is not an entry point.
inline Optional<Stage> stage_of(const llvm::Function &function) {
  return named<Stage>(function.getFnAttribute("hlsl.shader").getValueAsString());
}

inline void set_thread_group(llvm::Function &function, std::uint32_t x, std::uint32_t y, std::uint32_t z) {
  function.addFnAttr("hlsl.numthreads", (llvm::Twine(x) + "," + llvm::Twine(y) + "," + llvm::Twine(z)).str());
}

/// None if the function has no thread group, or a malformed one.
inline Optional<std::array<std::uint32_t, 3>> thread_group_of(const llvm::Function &function) {
  llvm::SmallVector<llvm::StringRef, 3> parts;
  function.getFnAttribute("hlsl.numthreads").getValueAsString().split(parts, ',');
  std::array<std::uint32_t, 3> size{};
  if (parts.size() != size.size())
    return {};
  for (std::size_t i = 0; i < size.size(); ++i)
    if (parts[i].getAsInteger(10, size[i]))
      return {};
  return size;
}

} // namespace bindery
