// The class templates of the namespace `vk`: buffer pointers, and the types of inline SPIR-V.
//
// Each instance has a record with its arguments, so templates deduce from it as from any struct. A buffer pointer is a
// scalar, like a scoped enum over `uint64_t`. That gives it a layout, comparisons and explicit casts with no more code.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// Whether a name, whose qualifiers lead to `scope`, is looked up in the namespace `vk`.
bool sees_vulkan_namespace(Analyzer &analyzer, const syntax::Name &name, const Scope *scope);
/// Reports an error unless the target is Vulkan.
bool require_vulkan(Analyzer &analyzer, const syntax::NamePart &part);

/// Returns null if the name is not one of those templates.
const Type *vulkan_type(Analyzer &analyzer, const syntax::Name &name, const Scope *scope);
const Type *vulkan_type(Analyzer &analyzer, VulkanTemplate which, const syntax::NamePart &part);
/// The instance for arguments that are known to be valid.
Record &vulkan_instance(Analyzer &analyzer, VulkanTemplate which, const TemplateArguments &arguments);

/// Reports an error unless a type can be the operand of a SPIR-V type.
bool check_spirv_operand(Analyzer &analyzer, const Type *type, Site site);
/// Gives the record its place in `Program::spirv_records`, unless it has one.
void number_for_spirv(Analyzer &analyzer, Record &record);
/// Keeps the capabilities and extensions among a struct's or an alias's attributes, for the code that uses the type.
void add_requirements(Analyzer &analyzer, const Type *type, Attributes attributes);

} // namespace bindery::sema
