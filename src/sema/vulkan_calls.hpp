// The functions of the namespace `vk` that no signature describes, and calls of functions that are inline SPIR-V.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// A cast of a buffer pointer, or a call that sets an execution mode. Returns null if the name is neither.
const Expr *call_vulkan_function(Analyzer &analyzer, const syntax::Name &name, const Scope *scope,
                                 const Exprs &arguments, Site site);
/// What `pointer.Get()` names.
const Expr *pointee(Analyzer &analyzer, const Expr *pointer, Site site);
/// A call of a `[[vk::ext_type_def]]` function, which defines a `vk::ext_type` and does nothing at run time.
const Expr *define_spirv_type(Analyzer &analyzer, const Function &function, const Exprs &arguments, Site site);

} // namespace bindery::sema
