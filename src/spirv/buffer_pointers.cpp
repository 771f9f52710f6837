// Accesses through a `vk::BufferPointer`. They are access chains into the type that it points to, as in a buffer.
#include "ir/values.hpp"
#include "spirv/emitter.hpp"

using namespace llvm;

namespace bindery::spirv {
namespace {

/// The scalar, vector or matrix that a call's path leads into, and the steps that remain inside it.
struct Leaf {
  Place place;
  Type type;
  ArrayRef<Use> path;
};

/// Each access must state its alignment, which is what the pointer's own and the steps from there have in common. In
/// `p.Get().points[i].w` with a pointer aligned to 64, an array at offset 32 and a stride of 24, that is 8 for the
/// point.
Leaf follow(Emitter &emitter, const ir::Call &call) {
  const Pointee &pointee = emitter.unit.inline_types.pointee(*call.constant(Role::Id));
  Leaf leaf{emitter.values.get(call.operand(Role::Address), pointee.pointer), pointee.type, call.operands(Role::Path)};
  const Layout *layout = &pointee.layout;
  const auto given = static_cast<std::uint32_t>(*call.constant(Role::Alignment));
  std::uint64_t alignment = given != 0 ? given : layout->alignment;

  const auto step = [&](Value *index) {
    const auto *constant = dyn_cast<ConstantInt>(index);
    const unsigned member = constant ? constant->getZExtValue() : 1;
    const bool is_struct = leaf.type.form == Form::Struct;
    alignment = MinAlign(alignment, is_struct ? layout->member(member).offset : std::uint64_t{member} * layout->stride);
    layout = is_struct ? &layout->member(member) : &layout->element();
    leaf.place = leaf.place.at(emitter.values.get(index), member);
    leaf.type = ir::part_type(leaf.type, member);
  };
  if (pointee.is_wrapped)
    step(ConstantInt::get(llvm::Type::getInt32Ty(emitter.function.getContext()), 0));
  while (!leaf.path.empty() && !leaf.type.is_numeric())
    step(leaf.path.consume_front());
  leaf.place.alignment = alignment;
  return leaf;
}

/// Reads one component by loading its whole vector, since Mesa 22 gives wrong values for a pointer to a component.
bool try_load_component(Emitter &emitter, const ir::Call &call, const Leaf &leaf) {
  if (leaf.path.size() != (leaf.type.form == Form::Matrix ? 2U : 1U))
    return false;
  const Place vector = member_place(emitter, leaf.place, leaf.type, leaf.path.drop_back());
  if (!vector.type->is_vector())
    return false;
  const Typed whole = emitter.code.load(vector);
  Value *index = leaf.path.back();
  const auto *constant = dyn_cast<ConstantInt>(index);
  emitter.values.define_from(&call.instruction(),
                             constant ? emitter.code.extract(whole, constant->getLimitedValue(vector.type->size - 1))
                                      : emitter.code.add(spv::OpVectorExtractDynamic, vector.type->element,
                                                         {whole, emitter.values.get(index)}));
  return true;
}

} // namespace

Place pointee_place(Emitter &emitter, const ir::Call &call) {
  const Leaf leaf = follow(emitter, call);
  return member_place(emitter, leaf.place, leaf.type, leaf.path);
}

void emit_pointee_access(Emitter &emitter, const ir::Call &call) {
  const Leaf leaf = follow(emitter, call);
  if (!call.has(Role::Value) && try_load_component(emitter, call, leaf))
    return;
  access_member(emitter, call, leaf.place, leaf.type, leaf.path);
}

} // namespace bindery::spirv
