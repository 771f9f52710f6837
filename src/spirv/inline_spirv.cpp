#include "spirv/inline_spirv.hpp"

#include "ir/values.hpp"
#include "spirv/emitter.hpp"

using namespace llvm;

namespace bindery::spirv {
namespace {

SmallVector<StringRef> listed_in(const Function &function, StringRef attribute) {
  SmallVector<StringRef> items;
  function.getFnAttribute(attribute).getValueAsString().split(items, ',', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  return items;
}

bool is_signed(const Type &type) { return type.is_numeric() && info(type.scalar).domain == Domain::Signed; }

/// If the tables describe this opcode, the module gets the requirements that they list for it.
void require_for_opcode(ModuleBuilder &module, Word opcode) {
  for (const SPIRVInstructionInfo &row : rows<SPIRVInstruction>)
    if (!row.extended && static_cast<Word>(row.opcode) == opcode)
      return module.require(row.capabilities);
}

void add_operand(Emitter &emitter, const CallInst &call, unsigned index, const Type &type, WordList &operands) {
  Value *argument = call.getArgOperand(index);
  if (argument->getType()->isPointerTy()) {
    llvm::Type *pointee = ir::value_type(call.getContext(), type, SPIRV);
    operands.push_back(emitter.code.pointer(place_of(emitter, argument, pointee)));
  } else if (!call.getCalledFunction()->getAttributes().hasParamAttr(index, ir::key::spirv_literal)) {
    operands.push_back(emitter.values.get_with_sign(argument, is_signed(type)));
  } else if (isa<ConstantInt, ConstantFP>(argument)) {
    const uint64_t bits = bits_of(*cast<Constant>(argument));
    operands.push_back(Lo_32(bits));
    if (argument->getType()->getScalarSizeInBits() == 64)
      operands.push_back(Hi_32(bits));
  } else {
    emitter.module.report(SPIRVMessage::LiteralOperand);
  }
}

} // namespace

void declare_requirements(ModuleBuilder &module, const Function &function) {
  for (const StringRef text : listed_in(function, ir::key::spirv_capabilities))
    if (Word number = 0; !text.getAsInteger(10, number))
      module.declare_capability(number);
  for (const StringRef name : listed_in(function, ir::key::spirv_extensions))
    module.declare_extension(name);
}

SmallVector<const Type *> signature_of(TypeMetadata &types, const Function &function) {
  SmallVector<const Type *> signature;
  for (const MDOperand &node : function.getMetadata(ir::key::types)->operands())
    signature.push_back(&types.read(cast<MDNode>(node)));
  return signature;
}

bool emit_inline_instruction(Emitter &emitter, CallInst &call) {
  const Function &function = *call.getCalledFunction();
  if (!function.hasFnAttribute(ir::key::spirv_instruction))
    return false;
  ModuleBuilder &module = emitter.module;
  declare_requirements(module, function);
  const auto number = static_cast<Word>(function.getFnAttributeAsParsedInteger(ir::key::spirv_instruction));
  const StringRef set = function.getFnAttribute(ir::key::spirv_set).getValueAsString();
  const SmallVector<const Type *> types = signature_of(emitter.unit.program.types, function);

  WordList operands;
  if (set.empty())
    require_for_opcode(module, number);
  else
    operands = {module.instruction_set(set), number};
  for (const unsigned i : seq(call.arg_size()))
    add_operand(emitter, call, i, *types[i + 1], operands);
  const spv::Op op = set.empty() ? static_cast<spv::Op>(number & spv::OpCodeMask) : spv::OpExtInst;
  if (set.empty() && call.getType()->isVoidTy())
    emitter.code.add(op, operands);
  else
    emitter.values.define(&call,
                          emitter.code.add(op, data_type(module, call.getType(), is_signed(*types[0])), operands));
  return true;
}

} // namespace bindery::spirv
