// Metadata nodes as lists of plain values.
#pragma once

#include <bindery/optional.hpp>

#include <llvm/ADT/SmallVector.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Metadata.h>

#include <optional>
#include <string_view>
#include <type_traits>

namespace bindery {

/// Builds a node: `NodeWriter(context).add(name, 4, is_used).node()`. A `bool` is an `i1`, any other integer or an enum
/// is an `i32`, and an empty optional or a null pointer is `null`.
class NodeWriter {
public:
  explicit NodeWriter(llvm::LLVMContext &context) : context_(context) {}

  template <class... Values> NodeWriter &add(const Values &...values) {
    (operands_.push_back(operand(values)), ...);
    return *this;
  }

  llvm::MDNode *node() const { return llvm::MDNode::get(context_, operands_); }

private:
  template <class T> llvm::Metadata *operand(const Optional<T> &value) const {
    return value ? operand(*value) : nullptr;
  }
  template <class T> llvm::Metadata *operand(const std::optional<T> &value) const {
    return operand(Optional<T>(value));
  }

  template <class T> llvm::Metadata *operand(const T &value) const {
    if constexpr (std::is_convertible_v<T, llvm::Metadata *>)
      return value;
    else if constexpr (std::is_convertible_v<T, llvm::Constant *>)
      return value ? llvm::ConstantAsMetadata::get(value) : nullptr;
    else if constexpr (std::is_floating_point_v<T>)
      return operand(llvm::ConstantFP::get(context_, llvm::APFloat(value)));
    else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
      return operand(llvm::ConstantInt::get(
          context_, llvm::APInt(std::is_same_v<T, bool> ? 1 : 32, static_cast<std::uint32_t>(value))));
    else
      return llvm::MDString::get(context_, llvm::StringRef(value));
  }

  llvm::LLVMContext &context_;
  llvm::SmallVector<llvm::Metadata *, 24> operands_;
};

/// Reads what a `NodeWriter` wrote, in the same order and as the same types. Text belongs to the node's context.
class NodeReader {
public:
  explicit NodeReader(const llvm::MDNode *node) : node_(node) {}

  bool at_end() const { return next_ == node_->getNumOperands(); }

  template <class... Values> NodeReader &read(Values &...values) {
    (convert(node_->getOperand(next_++).get(), values), ...);
    return *this;
  }

  template <class T> T next() {
    T value{};
    read(value);
    return value;
  }

private:
  template <class T> static void convert(llvm::Metadata *operand, Optional<T> &value) {
    std::optional<T> standard;
    convert(operand, standard);
    value = standard;
  }

  template <class T> static void convert(llvm::Metadata *operand, std::optional<T> &value) {
    value.reset();
    if (operand)
      convert(operand, value.emplace());
  }

  template <class T> static void convert(llvm::Metadata *operand, T &value) {
    using Pointee = std::remove_cv_t<std::remove_pointer_t<T>>;
    if constexpr (std::is_convertible_v<T, const llvm::Metadata *>)
      value = llvm::cast_or_null<Pointee>(operand);
    else if constexpr (std::is_pointer_v<T>)
      value = llvm::mdconst::extract_or_null<Pointee>(operand);
    else if constexpr (std::is_floating_point_v<T>)
      value = static_cast<T>(llvm::mdconst::extract<llvm::ConstantFP>(operand)->getValueAPF().convertToDouble());
    else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
      value = static_cast<T>(llvm::mdconst::extract<llvm::ConstantInt>(operand)->getZExtValue());
    else
      value = T(llvm::cast<llvm::MDString>(operand)->getString());
  }

  const llvm::MDNode *node_;
  unsigned next_ = 0;
};

} // namespace bindery
