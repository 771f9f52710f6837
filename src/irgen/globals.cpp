// Resources, constants, statics and groupshared variables.
#include "irgen/generator.hpp"

#include "sema/constants.hpp"

#include <bindery/generated/stages_rows.hpp>
#include <bindery/llvm/handles.hpp>

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace bindery::irgen {
namespace {

using sema::Storage;

constexpr unsigned resource_limit = 1 << 16;

/// Whether it gives the same value wherever it is evaluated.
bool is_invariant(const Expr &e) {
  if (e.has_effects || e.kind == Expr::This || e.kind == Expr::Element)
    return false;
  if (e.kind == Expr::Intrinsic &&
      (e.intrinsic->intrinsic->effect != Effect::Pure || e.intrinsic->intrinsic->convergent))
    return false;
  if (e.kind != Expr::Variable)
    return all_of(e.operands, [](const Expr *operand) { return is_invariant(*operand); });
  const Variable &variable = *e.variable;
  if (variable.storage == Storage::Local || variable.storage == Storage::Parameter)
    return false;
  return variable.is_const && !variable.is_function_static;
}

bool needs_guard(const Variable &variable) {
  return variable.is_function_static && variable.initializer && !is_invariant(*variable.initializer);
}

} // namespace

/// The resources in one struct take registers and bindings one after another.
struct Generator::NextBindings {
  std::array<std::optional<std::uint32_t>, rows<ResourceClass>.size()> registers, spaces;
  std::optional<std::uint32_t> vulkan_binding;
};

void Generator::declare_resources() {
  const StringRef profile = options_.stage ? info(*options_.stage).profile : "";
  for (const Variable *variable : program_.uniforms) {
    NextBindings next;
    next.vulkan_binding = variable->attributes.count(AttributeKind::Binding);
    // One that names this stage overrides one that names none.
    for (const bool names_stage : {false, true})
      for (const syntax::RegisterBinding &binding : variable->annotations.registers)
        for (const ResourceClassInfo &row : rows<ResourceClass>) {
          const bool applies = names_stage ? binding.profile.take_front(2) == profile : binding.profile.empty();
          if (!applies || (binding.letter != 0 && binding.letter != row.letter[0]))
            continue;
          next.spaces[static_cast<size_t>(row.id)] = binding.space;
          if (binding.letter != 0)
            next.registers[static_cast<size_t>(row.id)] = binding.number;
        }
    resource_trees_[variable] = declare_resources(*variable, *variable, variable->type, variable->name.str(), next);
  }
}

NumberTree Generator::declare_resources(const Variable &variable, const sema::Declared &declared, SourceType type,
                                        const std::string &name, NextBindings &next) {
  const SourceType leaf = type->innermost();
  if (!type->has_objects)
    return {};
  if (resources_.size() > resource_limit)
    give_up(variable.location, Message::TooManyResources, resource_limit);
  if (!leaf->is(Category::Resource)) {
    if (!leaf->is(Category::Struct))
      give_up(variable.location, Message::UnboundObject);
    SmallVector<NumberTree> parts;
    for (std::uint32_t i = 0; type->is(Category::Array) && i < type->length && !has_failed_; ++i)
      parts.push_back(
          declare_resources(variable, declared, type->element,
                            name + (options_.target == Target::SPIRV ? "[" + utostr(i) + "]" : "." + utostr(i)), next));
    if (type->is(Category::Struct))
      for (const sema::Field &member : type->record->fields)
        if (member.slot == parts.size())
          parts.push_back(declare_resources(variable, member, member.type,
                                            member.name.empty() ? name : name + "." + member.name.str(), next));
    return {.parts = arena_.copy(parts)};
  }

  const sema::Attributes &given = variable.attributes;
  Declaration result;
  result.name = name;
  result.resource = types_.describe_resource(leaf);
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
  result.register_number = next.registers[resource_class];
  result.space = next.spaces[resource_class];
  result.vulkan_binding = next.vulkan_binding;
  for (std::optional<std::uint32_t> *number : {&next.registers[resource_class], &next.vulkan_binding})
    if (*number)
      **number += result.array_length.value_or(1);
  result.vulkan_set = given.count(AttributeKind::Binding, 1);
  result.vulkan_counter_binding = given.count(AttributeKind::CounterBinding);
  result.input_attachment_index = given.count(AttributeKind::InputAttachment);
  result.combined_image_sampler = given.has(AttributeKind::CombinedImageSampler);
  result.location = variable.location;
  return {add_resource(result)};
}

unsigned Generator::add_resource(const Declaration &declaration) {
  return resources_.add(declaration, declare_resource(module_, declaration, options_.target, options_.convention));
}

Leaves Generator::heap_entry(const Expr &e) {
  Value *position = single(*e.operands[0]);
  if (!e.type->is(Category::Resource))
    return {};
  const auto [view, is_new] = heap_views_.try_emplace(e.type);
  if (is_new) {
    Declaration declaration;
    declaration.name = e.text;
    declaration.resource = types_.describe_resource(e.type);
    declaration.source = Source::Heap;
    declaration.array_length = Declaration::unbounded;
    declaration.location = e.site.caret;
    view->second = add_resource(declaration);
  }
  return {builder_.getInt32(view->second), position};
}

const Place &Generator::variable(const Variable &source) {
  if (source.storage == Storage::Local || source.storage == Storage::Parameter) {
    // A variable's own initializer may read it.
    if (!frame_->variables.contains(&source))
      frame_->variables[&source] = &places_.emplace_back(copy_of(source.type, zero(source.type)));
    return *frame_->variables[&source];
  }
  const bool is_per_function = source.storage == Storage::Static || source.storage == Storage::SpecializationConstant;
  note_requirements(source.attributes);
  if (const Place *known = (is_per_function ? output_.statics : globals_).lookup(&source))
    return *known;
  const Place *result = &places_.emplace_back(global(source));
  return *((is_per_function ? output_.statics : globals_)[&source] = result);
}

Place Generator::global(const Variable &source) {
  if (source.storage == Storage::Uniform)
    return uniform(source);
  if (source.storage == Storage::Static)
    return static_variable(source);
  if (source.storage == Storage::GroupShared)
    return whole(make_global(source.type, ir::GroupShared, source.name, source.location), source.type);
  if (source.storage == Storage::SpecializationConstant) {
    Value *result = nullptr;
    in_prologue(0, [&] {
      const ScalarValue usual = source.initializer->value;
      const ir::Operands operands{{Role::Id, builder_.getInt32(*source.attributes.count(AttributeKind::ConstantId))},
                                  {Role::Text, text(source.name)},
                                  {Role::Value, constant(source.type, usual)}};
      result = emit(Operation::SpecializationConstant, source.type->number.scalar, llvm_type(source.type), operands,
                    source.location);
    });
    return values(source.type, result);
  }

  ir::StageVariable &built_in = interface_.variables.emplace_back();
  built_in.is_output = source.attributes.has(AttributeKind::BuiltInOutput);
  built_in.name = source.name;
  built_in.type = types_.describe(source.type);
  built_in.vulkan_builtin_number =
      source.attributes.count(built_in.is_output ? AttributeKind::BuiltInOutput : AttributeKind::BuiltInInput);
  built_in.location = source.location;
  return {.kind = Place::Stage,
          .type = source.type,
          .tree = arena_.make(NumberTree{static_cast<unsigned>(interface_.variables.size() - 1)}),
          .is_readable = !built_in.is_output,
          .is_writable = built_in.is_output};
}

Place Generator::uniform(const Variable &source) {
  Place result{Place::Buffer, source.type};
  if (source.type->has_objects)
    result.tree = arena_.make(resource_trees_.lookup(&source));
  if (const Variable *block = source.block) {
    result.roots = arena_.copy(Leaves{builder_.getInt32(resource_trees_.lookup(block).number), builder_.getInt32(0)});
    result.resource = block->type;
    result.path.push_back(builder_.getInt32(source.slot));
  }
  return result;
}

Place Generator::static_variable(const Variable &source) {
  const SourceType type = source.type;
  const bool is_guarded = needs_guard(source);
  const Expr *initializer = is_guarded ? nullptr : source.initializer;
  if (initializer && initializer->kind == Expr::Constant && !source.is_written)
    return values(type, value(*initializer));
  // Until it has its value, anything that its initializer calls sees zeros.
  Place storage = allocate(type, source.name);
  storage.local = nullptr;
  storage.is_precise = source.has(Modifier::Precise);
  output_.statics[&source] = &places_.emplace_back(storage);

  Place result = storage;
  in_prologue(source.order, [&] {
    const Leaves leaves = initializer ? value(*initializer) : zero(type);
    const bool is_constant = all_of(leaves, IsaPred<Constant>);
    if (is_constant && !source.is_written && !is_guarded) {
      result = values(type, leaves);
    } else if (output_.is_export && source.is_written) {
      if (!is_constant || is_guarded)
        return report(source.location, Message::StaticInExport, source.name);
      result = exported_static(source, leaves);
    } else {
      store(storage, leaves);
      if (!initializer)
        make_ray_queries(storage);
    }
    if (is_guarded)
      output_.guards[&source] = copy_of(types_.scalar(Scalar::Bool), builder_.getFalse(), "is_initialized");
  });
  return result;
}

Place Generator::exported_static(const Variable &source, ArrayRef<Value *> leaves) {
  if (const Place *known = globals_.lookup(&source))
    return *known;
  ir::Values roots;
  for (Constant *initial : root_constants(source.type, leaves))
    roots.push_back(
        new GlobalVariable(module_, initial->getType(), false, GlobalValue::InternalLinkage, initial, source.name));
  const Place result{.kind = Place::Split, .type = source.type, .roots = arena_.copy(roots), .is_writable = true};
  return *(globals_[&source] = &places_.emplace_back(result));
}

void Generator::initialize_once(const Variable &source) {
  if (!needs_guard(source))
    return;
  const Place &storage = variable(source);
  if (!output_.guards.contains(&source))
    return;
  const Place guard = output_.guards[&source];
  BasicBlock *first_time = new_block("initialize"), *after = new_block("initialized");
  builder_.CreateCondBr(load(guard)[0], after, first_time);
  enter(first_time);
  store(guard, builder_.getTrue());
  store(storage, value(*source.initializer));
  builder_.CreateBr(after);
  enter(after);
}

void Generator::in_prologue(unsigned order, function_ref<void()> work) {
  const IRBuilderBase::InsertPointGuard position(builder_);
  Frame frame;
  const SaveAndRestore outer(frame_, &frame);
  const SaveAndRestore callers(active_functions_, {});
  const LineTable::Scope scope = lines_.exchange(lines_.outermost());
  BasicBlock *first = new_block("prologue");
  builder_.SetInsertPoint(first);
  work();
  output_.prologue.insert({order, {first, builder_.GetInsertBlock()}});
  lines_.exchange(scope);
}

void Generator::note_requirements(const sema::Attributes &attributes) {
  for (const sema::Attribute &attribute : attributes) {
    const bool is_capability = attribute.kind == AttributeKind::Capability;
    if (!is_capability && attribute.kind != AttributeKind::Extension)
      continue;
    const StringRef key = is_capability ? "spirv.capabilities" : "spirv.extensions";
    const std::string item = is_capability ? std::to_string(attribute.counts[0]) : attribute.text.str();
    const StringRef list = output_.function->getFnAttribute(key).getValueAsString();
    if (!is_contained(split(list, ','), item))
      output_.function->addFnAttr(key, list.empty() ? item : list.str() + "," + item);
  }
}

} // namespace bindery::irgen
