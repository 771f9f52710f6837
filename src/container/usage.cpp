#include "container/usage.hpp"

#include <llvm/ADT/DenseMap.h>

#include <map>

using namespace llvm;

namespace bindery::container {
namespace {

using bitcode::Value;

class UsageFinder {
public:
  explicit UsageFinder(const Program &program) : module_(program.module) {
    for (const ResourceRange &range : program.resources)
      if (range.resource_class == ResourceClass::CBV)
        buffers_[&module_.values[range.variable]] = range.id;
  }

  Usage find() {
    for (const Value &value : concat<const Value>(module_.values, module_.statements))
      visit(value);
    return std::move(usage_);
  }

private:
  static constexpr int create_handle = 57, cbuffer_load = 58, cbuffer_load_legacy = 59, create_handle_for_lib = 160;
  static constexpr uint32_t row_size = 16;

  const Value &argument(const Value &call, size_t index) const { return module_.operand(call, index + 1); }
  StringRef callee(const Value &call) const { return module_.operand(call, 0).name; }
  int64_t opcode(const Value &value) const {
    return value.form == Value::Call && callee(value).starts_with("dx.op.") ? argument(value, 0).number : -1;
  }
  uint32_t constant_part(const Value &value) const {
    return value.form == Value::Number ? value.number : constant_parts_.lookup(&value);
  }

  /// Notes that `value` leads to the same constant buffer as `source`, if that leads to one.
  void follow(const Value &value, const Value &source) {
    if (const auto found = buffers_.find(&source); found != buffers_.end())
      buffers_[&value] = found->second;
  }

  void add_read(const Value &load, uint32_t offset) {
    if (const auto found = buffers_.find(&argument(load, 1)); found != buffers_.end())
      usage_.constants.emplace(found->second, offset);
  }

  void visit(const Value &value) {
    const Value &first = module_.operand(value, 0), &second = module_.operand(value, 1);
    if (value.form == Value::Add)
      constant_parts_[&value] = constant_part(first) + constant_part(second);
    else if (value.form == Value::Or)
      constant_parts_[&value] = constant_part(first) | constant_part(second);
    else if (value.form == Value::Access)
      follow(value, first);
    else if (value.form == Value::Extract && opcode(first) == cbuffer_load_legacy)
      add_read(first, constant_part(argument(first, 2)) * row_size + value.number * scalar_size(first));
    else if (opcode(value) >= 0)
      visit_operation(value);
  }

  /// The result of a load is a struct with as many scalars as fill a row.
  static uint32_t scalar_size(const Value &load) { return row_size / std::clamp<int64_t>(load.number, 1, row_size); }

  void visit_operation(const Value &call) {
    const int64_t number = opcode(call);
    usage_.makes_handles |= number == create_handle;
    if (number == create_handle && argument(call, 1).number == info(ResourceClass::CBV).number)
      buffers_[&call] = argument(call, 2).number;
    else if (number == create_handle_for_lib)
      follow(call, argument(call, 1));
    else if (number == cbuffer_load)
      add_read(call, constant_part(argument(call, 2)));
    else if (const DXILOpInfo &op = row_or_first(&DXILOpInfo::opcode, number); op.reaches)
      usage_.elements.emplace(*op.reaches, argument(call, 1).number);
  }

  const bitcode::Module &module_;
  std::map<const Value *, uint32_t> buffers_;
  DenseMap<const Value *, uint32_t> constant_parts_;
  Usage usage_;
};

} // namespace

Usage find_usage(const Program &program) { return UsageFinder(program).find(); }

} // namespace bindery::container
