// What Vulkan demands of an entry point's inputs and outputs. Each function reports what it finds.
#pragma once

#include "ir/interface.hpp"
#include "spirv/module_builder.hpp"

namespace bindery::spirv {

/// `own` has the numbers of one entry point's variables.
void check_locations(ModuleBuilder &module, const ir::Interface &interface, llvm::ArrayRef<unsigned> own,
                     llvm::ArrayRef<std::optional<std::uint32_t>> locations, Stage stage);

/// Without a factor, how a patch is divided would be undefined.
void check_factors(ModuleBuilder &module, const ir::Interface &interface, const ir::EntryPoint &hull);

/// Whether a variable can be this built-in.
bool check_built_in(ModuleBuilder &module, const ir::StageVariable &variable, SPIRVBuiltIn built_in, Stage stage);

/// Whether the variable of a built-in that was declared for `first` can serve `second`, both inputs or both outputs.
bool can_share_built_in(const ir::StageVariable &first, const ir::StageVariable &second);

} // namespace bindery::spirv
