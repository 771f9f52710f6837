// The handles through which operations reach resources.
#include "directx/lower/builder.hpp"

using namespace llvm;

namespace bindery::directx {

ResourceRecord &Builder::record(const ir::Call &call, Role role) const {
  return shader.resources[shader.resources.registers.resolve(call.resource(role)).id];
}

Value *Builder::handle(const ir::ResourceOperand &named) {
  const ir::ResourceOperand resource = shader.resources.registers.resolve(named);
  // A handle at a constant index is made once, in the last block outside loops that all its uses have in common.
  Instruction **known = isa<Constant>(resource.index) ? &handles_[{resource.id, resource.index}] : nullptr;
  if (known && *known) {
    hoist(**known, *outside_loops(dominators.findNearestCommonDominator((*known)->getParent(), GetInsertBlock())));
    return *known;
  }

  ResourceRecord &record = shader.resources[resource.id];
  Value *handle = create_handle(record, resource);
  if (shader.options.shader_model >= info(DXILOp::AnnotateHandle).first_model) {
    auto *type = cast<StructType>(shader.operations.type(DXILType::Properties));
    Constant *words = ConstantStruct::get(type, getInt32(record.dxil.annotation().basic),
                                          getInt32(record.dxil.annotation().extended));
    handle = call(DXILOp::AnnotateHandle, nullptr, {handle, words});
  }
  shader.resources.of_handle[handle] = &record;
  if (known) {
    *known = cast<Instruction>(handle);
    hoist(**known, *outside_loops(GetInsertBlock()));
  }
  return handle;
}

/// Proton's translator cannot carry a handle out of the loop that made it.
BasicBlock *Builder::outside_loops(BasicBlock *block) const {
  while (const Loop *loop = loops.getLoopFor(block))
    block = dominators[loop->getHeader()]->getIDom()->getBlock();
  return block;
}

void Builder::hoist(Instruction &instruction, BasicBlock &block) {
  if (instruction.getParent() == &block)
    return;
  for (Value *operand : instruction.operands())
    if (auto *earlier = dyn_cast<Instruction>(operand))
      hoist(*earlier, block);
  instruction.moveBefore(block.getTerminator()->getIterator());
}

Value *Builder::create_handle(const ResourceRecord &record, const ir::ResourceOperand &resource) {
  Value *is_non_uniform = getInt1(resource.is_non_uniform && !isa<Constant>(resource.index));
  if (record.is_in_heap())
    return call(DXILOp::HandleFromHeap, nullptr,
                {resource.index, getInt1(record.dxil.resource_class == ResourceClass::Sampler), is_non_uniform});

  // An index past the end gets only a warning, since it may come from an unrolled iteration that never runs.
  if (const auto *index = dyn_cast<ConstantInt>(resource.index); index && !record.has_element(index->getZExtValue())) {
    shader.error(location(), DirectXMessage::PastResources, record.declaration->name, index->getSExtValue());
    return create_handle(record, {resource.id, getInt32(0), false});
  }
  if (shader.is_library())
    return call(DXILOp::HandleForLibrary, record.type, {load_symbol(record, resource)});

  Sum number{nullptr, record.slot.number};
  add(number, resource.index);
  Constant *class_number = getInt8(static_cast<uint8_t>(record.dxil.resource_class));
  if (shader.options.shader_model < info(DXILOp::HandleFromBinding).first_model)
    return call(DXILOp::CreateHandle, nullptr, {class_number, getInt32(record.id), value(number), is_non_uniform});
  Constant *range =
      ConstantStruct::get(cast<StructType>(shader.operations.type(DXILType::Range)), getInt32(record.slot.number),
                          getInt32(record.last()), getInt32(record.slot.space), class_number);
  return call(DXILOp::HandleFromBinding, nullptr, {range, value(number), is_non_uniform});
}

/// A library leaves binding to the linker, and names the resource's variable.
Value *Builder::load_symbol(const ResourceRecord &record, const ir::ResourceOperand &resource) {
  Value *address = record.symbol;
  if (record.declaration->array_length) {
    llvm::Type *array = cast<GlobalVariable>(address)->getValueType();
    // To the validator, an unbounded array has no elements.
    const bool seems_past_end = record.count == Declaration::unbounded && isa<Constant>(resource.index);
    Value *index = seems_past_end ? disguised(resource.index) : resource.index;
    Instruction *element = Insert(GetElementPtrInst::CreateInBounds(array, address, {getInt32(0), index}));
    if (resource.is_non_uniform)
      element->setMetadata("dx.nonuniform", MDNode::get(Context, ConstantAsMetadata::get(getInt32(1))));
    address = element;
  }
  return CreateAlignedLoad(record.type, address, Align(4));
}

} // namespace bindery::directx
