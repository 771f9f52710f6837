#include "directx/registers.hpp"
#include "directx/shader.hpp"

#include <bindery/binding.hpp>
#include <bindery/layout_check.hpp>

#include <llvm/IR/TypedPointerType.h>

using namespace llvm;

namespace bindery::directx {
namespace {

void report(Shader &shader, Location location, Reason reason, std::string_view subject, std::string_view other = "") {
  shader.error(location, other.empty() ? DirectXMessage::Resource : DirectXMessage::ResourcePair, subject, reason,
               other);
}

void lay_out_element(ResourceRecord &record, Shader &shader) {
  const Declaration &declaration = *record.declaration;
  const LayoutStyle style = layout_style(DirectX, declaration);
  record.layout = lay_out(record.element(), style, record.layout_nodes);
  record.used_members.resize(record.element().members.size());
  if (const std::optional<LayoutFault> fault = check_layout(record.element(), style, record.layout))
    report(shader, declaration.location, fault->reason, fault->member ? fault->member->name : declaration.name,
           fault->other ? fault->other->name : "");

  const uint32_t size = record.dxil.size;
  if (record.kind().resource_class == ResourceClass::CBV)
    shader.require(DXILLimit::ConstantBytes, size, declaration.location);
  else if (record.kind().payload == Payload::Structures)
    shader.require(DXILLimit::Stride, size, declaration.location);
}

bool fill_record(ResourceRecord &record, const Declaration &declaration, Shader &shader) {
  record.declaration = &declaration;
  const bool is_in_global_struct = declaration.member_order != 0 && !declaration.is_in_block;
  record.name = is_in_global_struct ? declaration.name : without_namespace(declaration.name);
  record.count = declaration.array_length.value_or(1);
  const Result<DXILResource> mapped = dxil_resource(declaration.resource, declaration.uses_counter);
  if (!mapped) {
    report(shader, declaration.location, mapped.reason(), declaration.name);
    return false;
  }
  record.dxil = *mapped;
  if (record.dxil.is_reorder_coherent)
    shader.require_model(info(DXILOp::MaybeReorderThread).first_model, "reordercoherent", declaration.location);
  if (record.kind().payload == Payload::Constants || record.kind().payload == Payload::Structures)
    lay_out_element(record, shader);
  if (record.dxil.is_rasterizer_ordered && shader.options.stage.value_or(Stage::Pixel) != Stage::Pixel)
    shader.error(declaration.location, DirectXMessage::WrongStage, record.kind().name,
                 info(*shader.options.stage).name);
  return !record.is_in_heap();
}

/// The validator has these rules only for resources that metadata lists.
void check_listed(const ResourceRecord &record, Shader &shader) {
  const Declaration &declaration = *record.declaration;
  if (record.dxil.has_counter && (record.dxil.is_globally_coherent || record.dxil.is_reorder_coherent))
    shader.error(declaration.location, DirectXMessage::CoherentCounter, declaration.name,
                 record.dxil.is_globally_coherent ? "globallycoherent" : "reordercoherent");
  const DXILComponentInfo &texel = info(record.dxil.stored_element);
  if (texel.normalization && texel.bits != 32)
    shader.error(declaration.location, DirectXMessage::NarrowNormalized, declaration.name);
}

/// Warns where DXC might give two resources their registers in the other order. Its order is predictable only between
/// different global structs, and between those resources of blocks that are not members of structs.
void warn_of_order(const Declaration &earlier, const Declaration &later, Shader &shader) {
  const auto is_part = [](const Declaration &member) { return StringRef(member.name).contains('.'); };
  const bool is_unsure = earlier.location == later.location ||
                         (earlier.is_in_block && later.is_in_block && (is_part(earlier) || is_part(later)));
  if (later.member_order != 0 && is_unsure && !given_register(later))
    shader.error(later.location, DirectXMessage::MemberOrder, earlier.name, later.name);
}

/// Outside a library nothing refers to a resource's variable, and only its type is recorded.
Constant *declare_symbol(const ResourceRecord &record, Shader &shader) {
  llvm::Type *type = record.type;
  if (record.declaration->array_length)
    type = ArrayType::get(type, record.count == Declaration::unbounded ? 0 : record.count);
  if (!shader.is_library())
    return UndefValue::get(TypedPointerType::get(type, 0));
  // DXC's linker takes two variables for the same resource only if their names and types are equal.
  const std::string_view plain_name =
      record.kind().payload == Payload::Constants ? record.name : record.declaration->name;
  const bool has_host_layout = shader.host_types.has_host_layout(record);
  const std::string name =
      std::string(record.mangled_name.empty() ? plain_name : record.mangled_name) + (has_host_layout ? "_legacy" : "");
  return new GlobalVariable(shader.module, type, /*isConstant=*/true, GlobalValue::ExternalLinkage, nullptr, name);
}

} // namespace

void ResourceTable::build(Shader &shader) {
  const Span<Declaration> declarations = registers.declarations();
  const std::optional<uint32_t> given_space = shader.options.auto_binding_space;
  const Bindings bindings = assign_registers(declarations, shader.options);
  const auto is_left_unbound = [&](const Declaration &declaration) {
    return shader.is_library() && !given_space && !given_register(declaration);
  };
  for (const BindingFault &fault : bindings.faults)
    if (!is_left_unbound(declarations[fault.resource]))
      report(shader, declarations[fault.resource].location, fault.reason, declarations[fault.resource].name,
             fault.other == fault.resource ? "" : declarations[fault.other].name);

  for (const unsigned id : registers.moved())
    shader.error(declarations[id].location, DirectXMessage::MemberMoved, declarations[id].name);

  records_.resize(declarations.size());
  for (unsigned index = 0; index < shader.program.resources.size(); ++index)
    if (GlobalVariable *global = shader.program.resources.global(index)) {
      global->setName("");
      if (const MDNode *names = global->getMetadata(ir::key::symbol)) {
        records_[index].mangled_name = cast<MDString>(names->getOperand(0))->getString();
        records_[index].written_type = cast<MDString>(names->getOperand(1))->getString();
      }
    }
  for (const size_t index : register_order(declarations)) {
    const Declaration &declaration = declarations[index];
    ResourceRecord &record = records_[index];
    if (!declaration.is_used || !fill_record(record, declaration, shader))
      continue;
    check_listed(record, shader);
    const uint32_t default_space = declaration.source == Source::LooseGlobals ? 0 : ResourceRecord::unbound;
    const Slot for_linker{ResourceRecord::unbound, declaration.space.value_or(default_space)};
    record.slot = is_left_unbound(declaration) ? for_linker : bindings[index].slot.value_or(for_linker);
    auto &siblings = classes_[static_cast<size_t>(record.dxil.resource_class)];
    if (!siblings.empty())
      warn_of_order(*siblings.back()->declaration, declaration, shader);
    record.id = siblings.size();
    siblings.push_back(&record);
    record.type = shader.host_types.of_resource(record);
    record.symbol = declare_symbol(record, shader);
  }
}

std::vector<const ResourceRecord *> ResourceTable::all() const {
  std::vector<const ResourceRecord *> records;
  for (const ResourceClass which : {ResourceClass::CBV, ResourceClass::Sampler, ResourceClass::SRV, ResourceClass::UAV})
    append_range(records, of_class(which));
  return records;
}

} // namespace bindery::directx
