#include "compiler/reflect.hpp"

#include "directx/registers.hpp"
#include "ir/functions.hpp"
#include "ir/registers.hpp"
#include "ir/sizes.hpp"
#include "ir/uses.hpp"
#include "spirv/locations.hpp"

#include <bindery/binding.hpp>
#include <bindery/generated/driver_messages_rows.hpp>
#include <bindery/generated/stages_rows.hpp>
#include <bindery/spelling.hpp>
#include <bindery/spirv.hpp>

#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Constants.h>

#include <map>
#include <set>

namespace bindery::compiler {
namespace {

reflection::DataType describe(const Type &type) {
  reflection::DataType described;
  described.spelling = spelling(type);
  const Type *leaf = &type;
  for (; leaf->form == Form::Array; leaf = leaf->element)
    described.array_lengths.push_back(leaf->length);
  if (leaf->is_numeric()) {
    described.scalar = info(leaf->scalar).name;
    described.rows = leaf->rows;
    described.columns = leaf->columns;
    described.row_major = leaf->form == Form::Matrix && leaf->orientation == Orientation::RowMajor;
  }
  return described;
}

std::pair<const Type &, const Layout &> without_arrays(const Type &type, const Layout &layout) {
  return type.form == Form::Array ? without_arrays(*type.element, layout.element())
                                  : std::pair<const Type &, const Layout &>(type, layout);
}

reflection::Placement placement(const Type &type, const Layout &layout) {
  const auto [leaf, leaf_layout] = without_arrays(type, layout);
  return {layout.offset, layout.size, type.form == Form::Array ? layout.stride : 0,
          leaf.form == Form::Matrix ? leaf_layout.stride : 0};
}

reflection::Member describe_element(const Declaration &declaration, Packing packing) {
  const Type &element = declaration.resource.element;
  const LayoutStyle directx = layout_style(DirectX, declaration);
  const LayoutStyle vulkan = layout_style(SPIRV, declaration, packing);
  std::vector<Layout> directx_nodes;
  std::vector<Layout> vulkan_nodes;
  reflection::Member member = reflect_member(declaration.name, element, lay_out(element, directx, directx_nodes),
                                             lay_out(element, vulkan, vulkan_nodes));
  const Payload payload = info(declaration.resource.kind).payload;
  if (payload == Payload::Structures) {
    member.directx.array_stride = stride_of(element, directx);
    member.vulkan.array_stride = stride_of(element, vulkan);
  } else if (payload == Payload::Texels) {
    member.directx = member.vulkan = {};
  }
  return member;
}

std::optional<reflection::DirectXBinding> directx_binding(const Declaration &declaration, const Binding &binding) {
  // An unused resource is given no register, but may have named one.
  const Optional<Slot> slot = binding.slot ? binding.slot : given_register(declaration);
  if (!dxil_resource(declaration.resource) || !slot)
    return std::nullopt;
  const ResourceClassInfo &row = info(info(declaration.resource.kind).resource_class);
  return {{row.letter[0], slot->number, slot->space, std::string(row.descriptor_range),
           static_cast<std::uint32_t>(row.number)}};
}

std::optional<reflection::VulkanBinding> vulkan_binding(const Declaration &declaration, const Binding &binding,
                                                        const Options &options) {
  const bindery::Result<SPIRVResource> resource = spirv_resource(declaration.resource);
  if (!resource || !binding.slot)
    return std::nullopt;
  const DescriptorInfo &descriptor = info(descriptor_of(declaration));
  const bool has_format =
      resource->image.format != Format::Unknown && (declaration.resource.format || !options.spirv.unknown_image_format);
  return {{binding.slot->space, binding.slot->number, std::string(descriptor.name),
           static_cast<std::uint32_t>(descriptor.number),
           binding.counter ? std::optional(binding.counter->number) : std::nullopt, declaration.input_attachment_index,
           std::string(has_format ? info(resource->image.format).name : "")}};
}

reflection::Resource describe(const Declaration &declaration, Packing packing) {
  const KindInfo &kind = info(declaration.resource.kind);
  reflection::Resource resource;
  resource.name = declaration.name;
  resource.type = kind.block ? kind.name : spelling(declaration.resource).view();
  resource.count = declaration.array_length == Declaration::unbounded ? 0 : declaration.array_length.value_or(1);
  resource.used = declaration.is_used;
  resource.writeable = has(kind.id, Trait::Writeable);
  resource.shape = info(kind.shape).name;
  resource.arrayed = kind.arrayed;
  resource.multisampled = kind.multisampled;
  resource.comparison = kind.comparison;
  if (declaration.resource.element.form != Form::Void)
    resource.element = describe_element(declaration, packing);
  return resource;
}

reflection::SpecializedSize describe(const Size &size) {
  std::set<std::uint32_t> ids;
  for (const Size::Term &term : size.terms)
    if (term.kind == Size::Term::Constant)
      ids.insert(term.id);
  return {size.text, {ids.begin(), ids.end()}};
}

bool is_flattened(const Declaration &declaration, const Options &options) {
  return options.spirv.flatten_resource_arrays &&
         declaration.array_length.value_or(Declaration::unbounded) != Declaration::unbounded;
}

/// Makes a resource of each element of the last one, as `-fspv-flatten-resource-arrays` binds them.
void flatten_last(std::vector<reflection::Resource> &resources) {
  const reflection::Resource array = std::move(resources.back());
  resources.pop_back();
  for (std::uint32_t i = 0; i < array.count; ++i) {
    reflection::Resource &element = resources.emplace_back(array);
    element.name += "[" + std::to_string(i) + "]";
    element.count = 1;
    if (element.directx)
      element.directx->register_number += i;
    if (element.vulkan)
      element.vulkan->binding += i;
    if (element.vulkan && element.vulkan->counter_binding)
      *element.vulkan->counter_binding += i;
  }
}

/// It gives the place in `shader.resources` at which each of the declarations of `directx` starts.
std::vector<std::uint32_t> add_resources(reflection::Shader &shader, const ir::Program &program,
                                         const ir::Registers &directx, const Options &options) {
  std::vector<std::uint32_t> places;
  const Span<Declaration> declarations = program.resources.declarations();
  const Bindings registers = directx::assign_registers(directx.declarations(), options);
  const Bindings bindings = assign_bindings(SPIRV, declarations, options.bindings());
  for (const auto [id, declaration] : llvm::enumerate(declarations)) {
    places.push_back(shader.resources.size());
    reflection::Resource &resource = shader.resources.emplace_back(describe(declaration, options.spirv.packing));
    resource.directx = directx_binding(declaration, registers[id]);
    resource.vulkan = vulkan_binding(declaration, bindings[id], options);
    if (const std::optional<Size> count = ir::specialized_count(program.resources.global(id)))
      resource.specialized_count = describe(*count);
    if (declaration.source == Source::PushConstant && resource.element)
      shader.push_constants.push_back(*resource.element);
    if (is_flattened(declaration, options))
      flatten_last(shader.resources);
  }
  for (std::size_t id = declarations.size(); id < directx.declarations().size(); ++id) {
    const Declaration &element = directx.declarations()[id];
    places.push_back(shader.resources.size());
    shader.resources.emplace_back(describe(element, options.spirv.packing)).directx =
        directx_binding(element, registers[id]);
  }
  return places;
}

std::vector<ir::ResourceUse> uses_of(const ir::Program &program, llvm::ArrayRef<llvm::Function *> roots) {
  std::vector<ir::ResourceUse> uses;
  for (llvm::Function *root : roots)
    if (root)
      for (llvm::Function *function : ir::with_callees(*root))
        llvm::append_range(uses, ir::resource_uses(program, *function));
  return uses;
}

auto exported_functions(const ir::Program &program) {
  return llvm::make_filter_range(
      program.module, [](const llvm::Function &function) { return function.hasFnAttribute(ir::key::exported); });
}

/// Which of the resources that stand for a declaration a use may reach. Only a flattened array has more than one.
llvm::iota_range<std::uint32_t> elements_of(const ir::ResourceOperand &use, const ir::Program &program,
                                            const Options &options) {
  const Declaration &declaration = program.resources[use.id];
  const std::uint32_t count = is_flattened(declaration, options) ? *declaration.array_length : 1;
  if (const auto *index = llvm::dyn_cast<llvm::ConstantInt>(use.index); index && index->getZExtValue() < count)
    return llvm::seq_inclusive<std::uint32_t>(index->getZExtValue(), index->getZExtValue());
  return llvm::seq<std::uint32_t>(0, count);
}

/// The number of the outermost member, if the use reads one from a buffer of constants.
std::optional<std::int64_t> member_of(const ir::ResourceUse &use, const ir::Program &program) {
  const Resource &resource = program.resources[use.resource.id].resource;
  if (info(resource.kind).payload != Payload::Constants || resource.element.members.empty())
    return std::nullopt;
  return use.call.constant(Role::Path);
}

void add_uses(reflection::Shader &shader, const ir::Program &program, const ir::Registers &directx,
              llvm::ArrayRef<std::uint32_t> places, const Options &options) {
  const auto list_uses = [&](auto &described, llvm::ArrayRef<llvm::Function *> roots) {
    std::map<std::uint32_t, std::set<std::int64_t>> members_by_place;
    for (const ir::ResourceUse &use : uses_of(program, roots)) {
      const auto note = [&, member = member_of(use, program)](std::uint32_t place) {
        std::set<std::int64_t> &members = members_by_place[place];
        if (member)
          members.insert(*member);
      };
      for (const std::uint32_t element : elements_of(use.resource, program, options))
        note(places[use.resource.id] + element);
      // An array in a struct has the Vulkan binding, and its element has the DirectX register.
      if (const unsigned element = directx.resolve(use.resource).id; element != use.resource.id)
        note(places[element]);
    }
    for (const auto &[place, members] : members_by_place) {
      const reflection::Resource &resource = shader.resources[place];
      described.uses.push_back({resource.name, place, {}});
      for (const std::int64_t member : members)
        described.uses.back().members.push_back(resource.element->members[member].name);
    }
  };
  for (auto [described, entry_point] : llvm::zip_equal(shader.entry_points, program.interface.entry_points))
    list_uses(described, {entry_point.function, entry_point.patch_constant_function});
  for (auto [described, function] : llvm::zip_equal(shader.exported_functions, exported_functions(program)))
    list_uses(described, &function);
}

void add_exported_functions(reflection::Shader &shader, const ir::Program &program) {
  TypeMetadata types(program.module.getContext());
  for (const llvm::Function &function : exported_functions(program)) {
    const llvm::ArrayRef<llvm::MDOperand> signature = function.getMetadata(ir::key::types)->operands();
    const auto type_at = [&](unsigned index) {
      return describe(types.read(llvm::cast<llvm::MDNode>(signature[index])));
    };
    reflection::ExportedFunction &described = shader.exported_functions.emplace_back();
    described.name = function.getFnAttribute(ir::key::exported).getValueAsString();
    described.symbol = function.hasFnAttribute(ir::key::symbol)
                           ? function.getFnAttribute(ir::key::symbol).getValueAsString()
                           : function.getName();
    described.result = type_at(0);
    for (const llvm::Argument &argument : function.args()) {
      const llvm::AttributeSet marks = function.getAttributes().getParamAttrs(argument.getArgNo());
      described.parameters.push_back({type_at(argument.getArgNo() + 1), marks.hasAttribute(ir::key::out)     ? "out"
                                                                        : marks.hasAttribute(ir::key::inout) ? "inout"
                                                                                                             : "in"});
    }
  }
}

void add_entry_points(reflection::Shader &shader, const ir::Interface &interface, const Options &options) {
  llvm::DenseMap<const llvm::Function *, std::size_t> places;
  for (const ir::EntryPoint &entry_point : interface.entry_points) {
    places[entry_point.function] = shader.entry_points.size();
    const bool is_renamed = options.stage && options.target == SPIRV && !options.spirv.entry_point_name.empty();
    shader.entry_points.push_back({is_renamed ? options.spirv.entry_point_name : entry_point.function->getName().str(),
                                   std::string(info(entry_point.stage).name),
                                   entry_point.thread_group,
                                   {},
                                   {}});
    if (entry_point.node)
      shader.entry_points.back().node = reflect_node(*entry_point.node);
    if (const std::vector<Size> sizes = ir::sizes_of(*entry_point.function); !sizes.empty())
      shader.entry_points.back().specialized_thread_group = {describe(sizes[0]), describe(sizes[1]),
                                                             describe(sizes[2])};
  }
  const std::vector<std::optional<std::uint32_t>> locations = spirv::locations_of(interface);
  for (const auto [variable, location] : llvm::zip(interface.variables, locations)) {
    if (!variable.entry_point)
      continue;
    reflection::EntryPoint &owner = shader.entry_points[places[variable.entry_point]];
    (variable.is_output ? owner.outputs : owner.inputs)
        .push_back({variable.name.str(), variable.semantic.str(), variable.semantic_index,
                    variable.system_value.has_value(), describe(variable.type), location,
                    spirv::component_of(variable)});
  }
}

std::string literal(const llvm::Value *value, Scalar scalar) {
  llvm::SmallString<32> text;
  if (const auto *real = llvm::dyn_cast<llvm::ConstantFP>(value))
    real->getValueAPF().toString(text);
  else if (const auto *integer = llvm::dyn_cast<llvm::ConstantInt>(value); integer && scalar == Scalar::Bool)
    text = llvm::toStringRef(!integer->isZero());
  else if (integer)
    integer->getValue().toString(text, 10, info(scalar).domain == Domain::Signed);
  return std::string(text);
}

void add_specialization_constants(reflection::Shader &shader, const ir::Program &program) {
  std::map<std::uint32_t, reflection::SpecializationConstant> by_id;
  const auto add = [&](llvm::StringRef name, std::uint32_t id, Scalar scalar, const llvm::Value *value) {
    by_id.insert({id, {name.str(), id, std::string(info(scalar).name), literal(value, scalar)}});
  };
  for (const ir::Call &call : program.calls.all(Operation::SpecializationConstant)) {
    llvm::StringRef name;
    llvm::getConstantStringInfo(call.operand(Role::Text), name);
    add(name, call.constant(Role::Id).value_or(0), call.scalar(), call.operand(Role::Value));
  }
  for (const llvm::GlobalObject &object : program.module.global_objects())
    for (const Size &size : ir::sizes_of(object))
      for (const Size::Term &term : size.terms)
        if (term.kind == Size::Term::Constant)
          add(term.name, term.id, term.scalar,
              llvm::ConstantInt::get(object.getContext(), llvm::APInt(32, term.value)));
  llvm::append_range(shader.specialization_constants, llvm::make_second_range(by_id));
}

} // namespace

reflection::Member reflect_member(std::string_view name, const Type &type, const Layout &directx,
                                  const Layout &vulkan) {
  reflection::Member member{std::string(name), describe(type), placement(type, directx), placement(type, vulkan), {}};
  const auto [leaf, directx_leaf] = without_arrays(type, directx);
  const Layout &vulkan_leaf = without_arrays(type, vulkan).second;
  for (std::size_t i = 0; i < leaf.members.size(); ++i)
    member.members.push_back(
        reflect_member(leaf.members[i].name, *leaf.members[i].type, directx_leaf.member(i), vulkan_leaf.member(i)));
  return member;
}

void check_reflection_size(const ir::Program &program, const Options &options, Diagnostics &diagnostics) {
  constexpr std::uint64_t most_entries = 1 << 19;
  std::uint64_t entries = 0;
  for (const Declaration &declaration : program.resources.declarations()) {
    const std::uint64_t copies = is_flattened(declaration, options) ? *declaration.array_length : 1;
    entries += copies * (1 + layout_nodes(declaration.resource.element));
    if (entries > most_entries)
      return diagnostics.report(declaration.location, DriverMessage::ReflectionTooLarge, most_entries);
  }
  for (const ir::EntryPoint &entry_point : program.interface.entry_points) {
    if (!entry_point.node)
      continue;
    entries += entry_point.node->input ? layout_nodes(entry_point.node->input->object.record) : 0;
    for (const ir::NodeParameter &output : entry_point.node->outputs)
      entries += layout_nodes(output.object.record);
    if (entries > most_entries)
      return diagnostics.report(entry_point.location, DriverMessage::ReflectionTooLarge, most_entries);
  }
  if (!options.spirv.flatten_resource_arrays)
    return;
  // An index that is not constant uses every element of a flattened array, in each entry point that has one.
  for (const ir::EntryPoint &entry_point : program.interface.entry_points) {
    std::set<unsigned> counted;
    for (const ir::ResourceUse &use : uses_of(program, {entry_point.function, entry_point.patch_constant_function}))
      if (const std::size_t elements = elements_of(use.resource, program, options).size();
          elements > 1 && counted.insert(use.resource.id).second)
        entries += elements;
    if (entries > most_entries)
      return diagnostics.report(entry_point.location, DriverMessage::ReflectionTooLarge, most_entries);
  }
}

reflection::Shader reflect(const ir::Program &program, const Options &options) {
  reflection::Shader shader;
  add_entry_points(shader, program.interface, options);
  add_exported_functions(shader, program);
  const ir::Registers directx(program);
  const std::vector<std::uint32_t> places = add_resources(shader, program, directx, options);
  add_uses(shader, program, directx, places, options);
  add_specialization_constants(shader, program);
  return shader;
}

} // namespace bindery::compiler
