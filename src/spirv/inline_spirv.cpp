#include "spirv/inline_spirv.hpp"

#include "ir/access_path.hpp"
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

bool is_signed(const Type &type) {
  return type.element ? is_signed(*type.element) : type.is_numeric() && info(type.scalar).domain == Domain::Signed;
}

/// A buffer pointer is an integer inside a struct, but by itself it is a pointer.
const DataType *operand_type(InlineTypes &types, const Type &type) {
  return type.is_numeric() && type.spirv_number != 0 ? types[type.spirv_number] : types.exact(type);
}

bool is_constant_opcode(spv::Op op) { return op >= spv::OpConstantTrue && op <= spv::OpSpecConstantOp; }

/// If the tables describe this opcode, the module gets the requirements that they list for it.
void require_for_opcode(ModuleBuilder &module, Word opcode) {
  for (const SPIRVInstructionInfo &row : rows<SPIRVInstruction>)
    if (!row.extended && static_cast<Word>(row.opcode) == opcode)
      return module.require(row.capabilities);
}

void add_operand(Emitter &emitter, const CallInst &call, unsigned index, const Type &type, WordList &operands) {
  Value *argument = call.getArgOperand(index);
  const AttributeSet attributes = call.getCalledFunction()->getAttributes().getParamAttrs(index);
  if (argument->getType()->isPointerTy()) {
    const Place place = place_of(emitter, argument, llvm::Type::getInt32Ty(call.getContext()));
    const bool is_loaded = place.variable.type->storage == spv::StorageClassUniformConstant &&
                           !attributes.hasAttribute(ir::key::spirv_reference);
    operands.push_back(is_loaded ? emitter.code.load(place) : emitter.code.pointer(place));
  } else if (!attributes.hasAttribute(ir::key::spirv_literal)) {
    const DataType *wanted = operand_type(emitter.unit.inline_types, type);
    operands.push_back(argument->getType()->isAggregateType()
                           ? emitter.code.convert_whole(emitter.values.get(argument), wanted)
                           : emitter.values.get(argument, wanted));
  } else if (type.is_opaque()) {
    operands.push_back(emitter.unit.inline_types[type.spirv_number]->id);
  } else if (isa<ConstantInt, ConstantFP>(argument)) {
    operands.append(literal_words(type, bits_of(*cast<Constant>(argument))));
  } else {
    emitter.module.report(SPIRVMessage::LiteralOperand);
  }
}

/// The members of a struct or an array are taken as they are, since each is read by itself.
void define_result(Emitter &emitter, CallInst &call, Typed result) {
  llvm::Type *type = call.getType();
  if (!type->isAggregateType())
    return emitter.values.define_from(&call, result);
  if (!result.type->is_aggregate() || ir::is_float_matrix(type))
    return emitter.values.define(&call, emitter.code.convert_whole(result, data_type(emitter.module, type)));
  Parts parts;
  for (const unsigned i : seq(ir::part_count(type)))
    if (llvm::Type *part = ir::part_type(type, i); part->isAggregateType())
      parts.push_back(emitter.code.convert_whole(emitter.code.extract(result, i), data_type(emitter.module, part)));
    else
      parts.emplace_back(result, i);
  emitter.values.define(&call, parts);
}

} // namespace

ReferencedVariables referenced_variables(ir::Program &program) {
  ReferencedVariables found;
  for (Function &function : program.module) {
    if (!function.hasFnAttribute(ir::key::spirv_instruction))
      continue;
    const SmallVector<const Type *> signature = signature_of(program.types, function);
    for (User *call : function.users())
      for (const auto [argument, type] : zip(cast<CallInst>(call)->args(), drop_begin(signature))) {
        const std::optional<ir::AccessPath> path = ir::access_path(argument);
        if (!path)
          continue;
        const auto *local = dyn_cast<AllocaInst>(path->variable);
        if (const MDNode *own = local ? local->getMetadata(ir::key::type)
                                      : cast<GlobalVariable>(path->variable)->getMetadata(ir::key::type))
          found.types[path->variable] = &program.types.read(own);
        else if (path->indices.empty())
          found.types[path->variable] = type;
        else if (is_signed(*type))
          found.signed_ones.insert(path->variable);
      }
  }
  return found;
}

WordList numbers_in(const Function &function, StringRef attribute) {
  WordList numbers;
  for (const StringRef text : listed_in(function, attribute))
    text.getAsInteger(10, numbers.emplace_back());
  return numbers;
}

void declare_requirements(ModuleBuilder &module, const Function &function) {
  // As in DXC, the capability for a width of number is declared only if a type has that width.
  for (const Word number : numbers_in(function, ir::key::spirv_capabilities))
    if (!is_contained<Word>(
            {spv::CapabilityFloat16, spv::CapabilityFloat64, spv::CapabilityInt16, spv::CapabilityInt64}, number))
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
  if (set.empty() && call.getType()->isVoidTy()) {
    if ((op == spv::OpExecutionMode || op == spv::OpExecutionModeId) && !operands.empty())
      emitter.entry.add_inline_mode(op, operands);
    else
      emitter.code.add(op, operands);
    return true;
  }
  const DataType *type = types[0]->form == Form::Void ? data_type(module, call.getType())
                                                      : operand_type(emitter.unit.inline_types, *types[0]);
  const Typed result =
      is_constant_opcode(op) ? module.constant(op, type, operands) : emitter.code.add(op, type, operands);
  add_decorations(module, result, call);
  if (!call.use_empty())
    define_result(emitter, call, result);
  return true;
}

} // namespace bindery::spirv
