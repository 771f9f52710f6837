#include "spirv/code_builder.hpp"

#include "spirv/memory_model.hpp"

#include <llvm/IR/Dominators.h>

using namespace llvm;

namespace bindery::spirv {

void CodeBuilder::start_block(Id label, const BasicBlock *block) {
  // A function's variables come straight after its first label.
  (variables_.words.empty() ? variables_ : body_).add(spv::OpLabel, label);
  block_ = block;
  line_ = written_line_ = {};
  if (!dominators_)
    known_.clear();
}

void CodeBuilder::add(spv::Op op, Words operands) {
  if (line_ != written_line_)
    body_.add(spv::OpLine, {line_.file, line_.line, line_.column});
  written_line_ = line_;
  body_.add(op, operands);
}

Typed CodeBuilder::add(spv::Op op, const DataType *type, Words operands) {
  const Typed result{module_.new_id(), type};
  WordList all{type->id, result};
  append_range(all, operands);
  add(op, all);
  return result;
}

Typed CodeBuilder::pure(spv::Op op, const DataType *type, Words operands) {
  WordList key{op, type->id};
  append_range(key, operands);
  const auto found = known_.find(key);
  // A sampled image may not be used outside its own block.
  if (found != known_.end() && (found->second.block == block_ ||
                                (op != spv::OpSampledImage && dominators_->dominates(found->second.block, block_))))
    return {found->second.id, type};
  const Typed result = add(op, type, operands);
  known_[module_.keep(key)] = {result, block_};
  return result;
}

Typed CodeBuilder::glsl(Word instruction, const DataType *type, Words operands) {
  WordList all{module_.instruction_set("GLSL.std.450"), instruction};
  append_range(all, operands);
  return add(spv::OpExtInst, type, all);
}

Typed CodeBuilder::extract(Typed composite, unsigned index) {
  if (!composite.type->element && composite.type->members.empty())
    return composite;
  return pure(spv::OpCompositeExtract, composite.type->part(index), {composite, index});
}

Typed CodeBuilder::splat(Typed scalar, unsigned components) {
  if (components == 1)
    return scalar;
  return pure(spv::OpCompositeConstruct, module_.vector_type(scalar.type, components), WordList(components, scalar.id));
}

Typed CodeBuilder::resize(Typed value, unsigned components) {
  const unsigned present = value.type->components();
  if (components == present)
    return value;
  if (components == 1)
    return extract(value, 0);
  const DataType *type = module_.vector_type(&value.type->scalar(), components);
  WordList operands{value};
  if (components > present) {
    operands.append(components - present, module_.constant(type->element, 0));
    return pure(spv::OpCompositeConstruct, type, operands);
  }
  operands.push_back(value);
  append_range(operands, seq(components));
  return pure(spv::OpVectorShuffle, type, operands);
}

Typed CodeBuilder::convert_components(Typed value, const DataType *type) {
  const DataType &from = value.type->scalar(), &to = type->scalar();
  if (&from == &to)
    return value;
  if (from.op == spv::OpTypeBool) {
    const Typed one = to.op == spv::OpTypeFloat ? module_.real(type, 1) : module_.constant(type, 1);
    return pure(spv::OpSelect, type, {value, one, module_.constant(type, 0)});
  }
  if (to.op == spv::OpTypeBool)
    return pure(from.op == spv::OpTypeFloat ? spv::OpFUnordNotEqual : spv::OpINotEqual, type,
                {value, module_.constant(value.type, 0)});
  if (from.op != to.op || from.size == to.size)
    return pure(spv::OpBitcast, type, value.id);
  if (to.op == spv::OpTypeFloat)
    return pure(spv::OpFConvert, type, value.id);
  return pure(to.is_signed ? spv::OpSConvert : spv::OpUConvert, type, value.id);
}

Typed CodeBuilder::convert(Typed value, const DataType *type) {
  if (value.type == type)
    return value;
  if (value.type->is_pointer() != type->is_pointer())
    return pure(type->is_pointer() ? spv::OpConvertUToPtr : spv::OpConvertPtrToU, type, value.id);
  if (type->is_pointer())
    return pure(spv::OpBitcast, type, value.id);
  return convert_components(resize(value, type->components()), type);
}

Typed CodeBuilder::convert_whole(Typed value, const DataType *type) {
  if (value.type == type || (!value.type->is_aggregate() && !type->is_aggregate()))
    return convert(value, type);
  const auto is_single = [](const DataType *array) { return array->op == spv::OpTypeArray && array->size == 1; };
  if (is_single(value.type) && !is_single(type))
    return convert_whole(extract(value, 0), type);
  WordList parts;
  for (const unsigned i : seq<unsigned>(type->element ? type->size : type->members.size()))
    parts.push_back(
        convert_whole(is_single(type) && !is_single(value.type) ? value : extract(value, i), type->part(i)));
  return pure(spv::OpCompositeConstruct, type, parts);
}

Typed CodeBuilder::select(Typed condition, Typed if_true, Typed if_false) {
  const DataType *type = if_true.type;
  // Before SPIR-V 1.4, OpSelect takes only scalars and vectors, and needs a condition for each component.
  if (module_.version() < 14 && type->op == spv::OpTypeMatrix) {
    WordList columns;
    for (const unsigned i : seq(type->size))
      columns.push_back(select(condition, extract(if_true, i), extract(if_false, i)));
    return add(spv::OpCompositeConstruct, type, columns);
  }
  if (module_.version() < 14 && !condition.type->is_vector())
    condition = splat(condition, type->components());
  return add(spv::OpSelect, type, {condition, if_true, if_false});
}

Typed CodeBuilder::local_variable(const DataType *type) {
  module_.check_limit(SPIRVLimit::Locals, ++variable_count_);
  const DataType *pointer = module_.pointer_type(spv::StorageClassFunction, type);
  const Typed variable{module_.new_id(), pointer};
  variables_.add(spv::OpVariable, {pointer->id, variable, spv::StorageClassFunction});
  return variable;
}

Typed CodeBuilder::pointer(const Place &place) {
  module_.use(place.variable);
  if (place.indices.empty())
    return place.variable;
  module_.check_limit(SPIRVLimit::Indices, place.indices.size());
  WordList operands{place.variable};
  append_range(operands, place.indices);
  const Typed chain =
      pure(spv::OpAccessChain, module_.pointer_type(place.variable.type->storage, place.type), operands);
  if (place.is_non_uniform)
    module_.decorate(chain, spv::DecorationNonUniform);
  return chain;
}

WordList CodeBuilder::with_memory_operands(WordList operands, const Place &place, bool is_write) {
  AccessOperands access = pointer_operands(module_, place.variable, is_write);
  if (place.variable.type->storage == spv::StorageClassPhysicalStorageBuffer) {
    // Vulkan demands at least the alignment of a component.
    const DataType &scalar = place.type->innermost();
    access.mask |= spv::MemoryAccessAlignedMask;
    access.scope.insert(access.scope.begin(),
                        std::max({place.alignment, scalar.is_pointer() ? 8 : scalar.size / 8, 1U}));
  }
  return with_access(std::move(operands), access);
}

Typed CodeBuilder::load(const Place &place) {
  const WordList operands = with_memory_operands({pointer(place)}, place, false);
  const Typed value =
      place.is_constant ? pure(spv::OpLoad, place.type, operands) : add(spv::OpLoad, place.type, operands);
  if (place.is_non_uniform)
    module_.decorate(value, spv::DecorationNonUniform);
  return value;
}

void CodeBuilder::store(const Place &place, Typed value) {
  add(spv::OpStore, with_memory_operands({pointer(place), convert(value, place.type)}, place, true));
}

void CodeBuilder::finish(Id function, const DataType *result, ArrayRef<Typed> parameters, Word control) {
  WordList signature{result->id};
  for (const Typed parameter : parameters)
    signature.push_back(parameter.type->id);
  const DataType *type = module_.type({.op = spv::OpTypeFunction}, signature);
  Section &out = module_.functions;
  out.add(spv::OpFunction, {result->id, function, control, type->id});
  for (const Typed parameter : parameters)
    out.add(spv::OpFunctionParameter, {parameter.type->id, parameter});
  append_range(out.words, variables_.words);
  append_range(out.words, body_.words);
  out.add(spv::OpFunctionEnd);
  out.overflowed |= body_.overflowed;
}

} // namespace bindery::spirv
