// A module, with what its metadata says read once for the passes, a back end and reflection.
#pragma once

#include "ir/calls.hpp"
#include "ir/interface.hpp"

#include <bindery/llvm/metadata.hpp>

namespace bindery::ir {

struct Program {
  explicit Program(llvm::Module &module)
      : module(module), calls(module), types(module.getContext()), resources(module, types),
        interface(read_interface(module, types)) {}

  llvm::Module &module;
  Calls calls;
  TypeMetadata types;
  ResourceMetadata resources;
  Interface interface;
};

} // namespace bindery::ir
