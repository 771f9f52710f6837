// The declarations of resources: globals, those inside structs, and views of the descriptor heaps.
#include "irgen/generator.hpp"

#include "ir/registers.hpp"

#include <bindery/generated/stages_rows.hpp>
#include <bindery/llvm/handles.hpp>
#include <bindery/spirv.hpp>

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace bindery::irgen {
namespace {

constexpr unsigned resource_limit = 1 << 16;

bool is_struct(const Variable &variable) { return variable.type->innermost()->is(Category::Struct); }

bool holds_constants(const Variable &variable) {
  const SourceType leaf = variable.type->innermost();
  return leaf->is(Category::Resource) && info(leaf->kind).payload == Payload::Constants;
}

/// Numbers the variables in the order in which DXC visits their resource members: first the global structs in source
/// order, and then each block from its last variable to its first.
DenseMap<const Variable *, std::uint32_t> member_orders(ArrayRef<const Variable *> uniforms) {
  DenseMap<const Variable *, std::uint32_t> orders;
  for (const Variable *variable : uniforms)
    if (is_struct(*variable) && !variable->declared_in)
      orders.try_emplace(variable, orders.size() + 1);
  while (!uniforms.empty()) {
    const ArrayRef<const Variable *> run = uniforms.take_while(
        [&](const Variable *variable) { return variable->declared_in == uniforms[0]->declared_in; });
    for (const Variable *variable : reverse(run))
      if (variable->declared_in)
        orders.try_emplace(variable, orders.size() + 1);
    uniforms = uniforms.drop_front(run.size());
  }
  return orders;
}

/// Clang packs every buffer as DirectX does, so its conventions go with that unless the flags choose another packing.
Packing handle_packing(const Options &options) {
  const bool is_clangs = options.convention == Convention::LLVM22 || options.convention == Convention::LLVM20;
  return is_clangs && options.spirv.packing == Packing::Default ? Packing::DirectX : options.spirv.packing;
}

/// Returns the handle type inside the type of a resource's global, or null if there is none.
llvm::Type *handle_in(llvm::Type *global) {
  if (global->isArrayTy())
    return handle_in(global->getArrayElementType());
  return global->getStructNumElements() == 0 ? nullptr : global->getStructElementType(0);
}

} // namespace

/// The resources in one struct take registers and bindings one after another.
struct Generator::NextBindings {
  std::array<std::optional<std::uint32_t>, rows<ResourceClass>.size()> registers, spaces;
  std::optional<std::uint32_t> vulkan_binding;
  /// What all the resources in the variable have in common.
  Declaration common;
};

void Generator::declare_resources() {
  const StringRef profile = options_.stage ? info(*options_.stage).profile : "";
  const DenseMap<const Variable *, std::uint32_t> orders = member_orders(program_.uniforms);
  // For Vulkan, DXC gives no bindings to a struct in a block. Such structs come last, so that they do not shift the
  // bindings of other resources.
  const auto comes_last = [](const Variable *variable) { return variable->declared_in && is_struct(*variable); };
  SmallVector<const Variable *> uniforms(make_filter_range(program_.uniforms, std::not_fn(comes_last)));
  append_range(uniforms, make_filter_range(program_.uniforms, comes_last));
  for (const Variable *variable : uniforms) {
    NextBindings next;
    next.common.member_order = orders.lookup(variable);
    next.common.is_in_block = variable->declared_in != nullptr;
    if (is_struct(*variable))
      next.common.place_in_struct = 0;
    next.vulkan_binding = variable->attributes.count(AttributeKind::Binding);
    // A register that names this stage, as in `register(ps, t0)`, overrides one that names no stage.
    for (const bool names_stage : {false, true})
      for (const syntax::RegisterBinding &binding : variable->annotations.registers)
        for (const ResourceClassInfo &row : rows<ResourceClass>) {
          const bool applies = names_stage ? binding.profile.take_front(2) == profile : binding.profile.empty();
          if (!applies || (binding.letter != 0 && binding.letter != row.letter[0]))
            continue;
          next.spaces[static_cast<size_t>(row.id)] = binding.space;
          if (binding.letter == 0)
            continue;
          next.registers[static_cast<size_t>(row.id)] = binding.number;
          if (is_struct(*variable) && (!next.common.struct_register || next.common.struct_class == row.id)) {
            next.common.struct_class = row.id;
            next.common.struct_register = binding.number;
          }
        }
    resource_trees_[variable] = declare_resources(*variable, *variable, variable->type, variable->name.str(), next);
  }
}

void Generator::note_use(const Variable &uniform) {
  const Variable *buffer = uniform.declared_in ? uniform.declared_in : uniform.block;
  used_buffers_.insert(buffer ? buffer : is_struct(uniform) ? program_.loose_globals : &uniform);
}

// DXC finds the registers in a block by the block's number, which changes when an unused constant buffer before it is
// removed. The loose globals come first, even if there are none.
void Generator::ignore_registers_in_blocks() {
  DenseSet<Location> ignored;
  bool follows_unused = false;
  const Variable *previous = program_.loose_globals;
  for (const Variable *variable : program_.uniforms) {
    const Variable *buffer = variable->declared_in ? variable->declared_in : variable;
    if (buffer == program_.loose_globals || !holds_constants(*buffer))
      continue;
    follows_unused |= buffer != previous && !used_buffers_.contains(previous);
    previous = buffer;
    if (follows_unused && variable->declared_in)
      ignored.insert(variable->location);
  }
  const bool has_member_register = any_of(resources_.declarations(), [](const Declaration &declaration) {
    return declaration.member_order != 0 && declaration.register_number;
  });
  for (unsigned id = 0; id < resources_.size(); ++id) {
    const Declaration &member = resources_[id];
    const bool is_ignored = ignored.contains(member.location);
    if (is_ignored)
      resources_.ignore_register(id);
    if (!member.is_in_block || options_.target != Target::DirectX)
      continue;
    if (is_ignored && has_member_register)
      report(member.location, member.register_number ? Message::RegisterInBlock : Message::StrayRegister, member.name);
    else if (member.space.value_or(0) != 0)
      report(member.location, Message::SpaceInBlock, member.name);
  }
}

ResourceTree Generator::declare_resources(const Variable &variable, const sema::Declared &declared, SourceType type,
                                          const std::string &name, NextBindings &next, std::uint64_t outer_element) {
  const SourceType leaf = type->innermost();
  if (!type->has_objects)
    return {};
  if (resources_.size() > resource_limit)
    give_up(variable.location, Message::TooManyResources, resource_limit);
  if (!leaf->is(Category::Resource)) {
    if (!leaf->is(Category::Struct))
      give_up(variable.location, Message::ObjectInUniform, leaf);
    SmallVector<ResourceTree> parts;
    for (std::uint32_t i = 0; type->is(Category::Array) && i < type->length && !has_failed_; ++i) {
      // For Vulkan, DXC numbers the elements of all dimensions in one subscript.
      const std::uint64_t element = (outer_element * type->length) + i;
      if (options_.target == Target::DirectX)
        parts.push_back(declare_resources(variable, declared, type->element, name + "." + utostr(i), next));
      else if (type->element->is(Category::Array))
        parts.push_back(declare_resources(variable, declared, type->element, name, next, element));
      else
        parts.push_back(declare_resources(variable, declared, type->element, name + "[" + utostr(element) + "]", next));
    }
    if (type->is(Category::Struct))
      for (const sema::Field &member : type->record->fields)
        if (member.slot == parts.size())
          parts.push_back(declare_resources(variable, member, member.type,
                                            member.name.empty() ? name : name + "." + member.name.str(), next));
    return {.parts = arena_.copy(parts)};
  }

  const sema::Attributes &given = variable.attributes;
  Declaration result = next.common;
  result.name = name;
  result.resource = describe_resource(leaf);
  if (const sema::Attribute *format = declared.attributes.find(AttributeKind::ImageFormat))
    result.resource.format = named<Format>(format->text.lower());
  if (&variable == program_.loose_globals)
    result.source = Source::LooseGlobals;
  else if (given.has(AttributeKind::PushConstant))
    result.source = Source::PushConstant;
  else if (given.has(AttributeKind::ShaderRecord) || given.has(AttributeKind::ShaderRecordNV))
    result.source = Source::ShaderRecord;
  if (type->is(Category::Array))
    result.array_length = type->length == 0 ? Declaration::unbounded
                                            : std::min<std::uint64_t>(type->scalar_count, Declaration::unbounded);

  auto resource_class = static_cast<size_t>(info(leaf->kind).resource_class);
  if (has(leaf->kind, Trait::Combined) && !next.registers[resource_class])
    resource_class = static_cast<size_t>(ResourceClass::Sampler);
  // For Vulkan, a texture at an `s` register or a sampler at a `t` register is bound by that letter, as a struct is.
  for (const ResourceClass other : {ResourceClass::SRV, ResourceClass::Sampler})
    if (const auto &given_register = next.registers[static_cast<size_t>(other)];
        given_register && !next.registers[resource_class] && !result.place_in_struct) {
      resource_class = static_cast<size_t>(other);
      result.struct_class = other;
      result.struct_register = *given_register;
    }
  result.register_number = next.registers[resource_class];
  result.space = next.spaces[resource_class];
  result.vulkan_binding = next.vulkan_binding;
  for (std::optional<std::uint32_t> *number : {&next.registers[resource_class], &next.vulkan_binding})
    if (*number)
      **number += result.array_length.value_or(1);
  if (next.common.place_in_struct)
    next.common.place_in_struct = *result.place_in_struct + result.array_length.value_or(1);
  result.vulkan_set = given.count(AttributeKind::Binding, 1);
  result.vulkan_counter_binding = given.count(AttributeKind::CounterBinding);
  result.input_attachment_index = given.count(AttributeKind::InputAttachment);
  result.combined_image_sampler = given.has(AttributeKind::CombinedImageSampler);
  result.location = variable.location;
  const unsigned id = add_resource(result);
  decorate(resources_.global(id), declared.attributes);
  set_lengths(*resources_.global(id), type);
  if (type->is_specialized() && !type->is_unsized() && options_.spirv.flatten_resource_arrays)
    report(variable.location, Message::SpecializedBindings, name);
  SmallVector<std::uint32_t> lengths;
  for (; type->is(Category::Array); type = type->element)
    lengths.push_back(type->length);
  if (lengths.size() > 1 && result.member_order != 0)
    ir::set_dimensions(*resources_.global(id), lengths);
  return {id};
}

Resource Generator::describe_resource(SourceType type) {
  Resource resource = types_.describe_resource(type);
  const bool has_wide_halves = type->traits().contains(Trait::Texels) &&
                               type->element->number == sema::Number{Scalar::Float, sema::Flavor::StandIn};
  if (!has_wide_halves || options_.target != Target::SPIRV || options_.spirv.unknown_image_format)
    return resource;
  // As in DXC, the format of `half` texels has 16 bits even where the type is `float`.
  Resource narrow = resource;
  narrow.element.scalar = Scalar::Half;
  if (const auto mapped = spirv_resource(narrow, options_.convention);
      mapped && mapped->image.format != Format::Unknown)
    resource.format = mapped->image.format;
  return resource;
}

unsigned Generator::add_resource(const Declaration &declaration) {
  return resources_.add(declaration, declare_resource(module_, declaration, options_.target, options_.convention, 0,
                                                      handle_packing(options_)));
}

void Generator::add_resource(ir::Operands &operands, Role role, SourceType type, ArrayRef<Value *> resource) {
  // A declaration may say more than the type does, such as an image's format.
  const auto *id = dyn_cast<ConstantInt>(resource[0]);
  llvm::Type *handle = nullptr;
  if (id && id->getZExtValue() < resources_.size())
    handle = handle_in(resources_.global(id->getZExtValue())->getValueType());
  else
    handle =
        to_llvm(context_, map(options_.target, describe_resource(type), options_.convention, handle_packing(options_)));
  // There is no handle type for this resource, so it gets a placeholder. If the target lacks the resource altogether,
  // the back end reports any uses that remain after optimization.
  if (!handle)
    handle = TargetExtType::get(context_, "bindery.Unmapped");
  operands.append({{role, resource[0], handle}, {role, resource[1]}, {role, builder_.getFalse()}});
}

Leaves Generator::heap_entry(const Expr &e) {
  Value *position = single(*e.operands[0]);
  if (!e.type->is(Category::Resource))
    return {};
  const auto [view, is_new] = heap_views_.try_emplace(e.type);
  if (is_new) {
    Declaration declaration;
    declaration.name = e.text;
    declaration.resource = describe_resource(e.type);
    declaration.source = Source::Heap;
    declaration.array_length = Declaration::unbounded;
    declaration.location = e.site.caret;
    view->second = add_resource(declaration);
  }
  return {builder_.getInt32(view->second), position};
}

} // namespace bindery::irgen
