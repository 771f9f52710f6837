// Handles as `llvm::TargetExtType`s, and the globals that hold them.
#pragma once

#include <bindery/handle.hpp>

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/IR/DerivedTypes.h>
#include <llvm/IR/Module.h>

#include <numeric>
#include <string>
#include <vector>

namespace bindery {
namespace detail {

/// The struct of this name and body. Other bodies of the same name get a number, as LLVM would give them.
inline llvm::StructType *named_struct(llvm::LLVMContext &context, const std::string &name,
                                      llvm::ArrayRef<llvm::Type *> body, bool is_packed) {
  // Past a few, a fresh type is cheaper than the search.
  constexpr int most_tries = 16;
  for (int tries = 0; tries < most_tries; ++tries) {
    const std::string candidate = tries == 0 ? name : name + "." + std::to_string(tries - 1);
    llvm::StructType *known = llvm::StructType::getTypeByName(context, candidate);
    if (!known)
      return llvm::StructType::create(context, body, candidate, is_packed);
    if (!known->isOpaque() && known->isPacked() == is_packed && known->elements() == body)
      return known;
  }
  return llvm::StructType::create(context, body, name, is_packed);
}

/// Makes the type parameter of a handle.
class Contents {
public:
  Contents(llvm::LLVMContext &context, Target target) : context_(context), target_(target) {}

  llvm::Type *plain(const Type &type) {
    if (type.form == Form::Struct)
      return plain_struct(type);
    if (type.form == Form::Array)
      return llvm::ArrayType::get(plain(*type.element), type.length);
    if (type.form == Form::Matrix)
      return llvm::ArrayType::get(plain(major_vector(type)), major_count(type));
    if (type.form == Form::Vector)
      return llvm::FixedVectorType::get(plain(scalar_type(type.scalar)), type.columns);
    const ScalarInfo &scalar = info(type.scalar);
    if (scalar.domain != Domain::Real)
      return llvm::Type::getIntNTy(context_, scalar.bits);
    return scalar.bits == 16   ? llvm::Type::getHalfTy(context_)
           : scalar.bits == 32 ? llvm::Type::getFloatTy(context_)
                               : llvm::Type::getDoubleTy(context_);
  }

  llvm::Type *constants(const Type &type, LayoutStyle style) {
    std::vector<Layout> storage;
    return padded_struct(type, lay_out(type, style, storage), "__cblayout_").type;
  }

private:
  /// A type that ends with its last value, and its size.
  struct Padded {
    llvm::Type *type;
    std::uint32_t size;
  };

  llvm::Type *plain_struct(const Type &type) {
    const std::pair key(type.members.begin(), type.name.data());
    if (llvm::Type *known = structs_.lookup(key))
      return known;
    std::vector<llvm::Type *> body;
    for (const Member &member : type.members)
      body.push_back(plain(*member.type));
    return structs_[key] = named_struct(context_, "struct." + std::string(type.name), body, false);
  }

  llvm::Type *padding(std::uint32_t bytes) const {
    return llvm::TargetExtType::get(context_, target_ == DirectX ? "dx.Padding" : "spirv.Padding", {}, bytes);
  }

  Padded padded(const Type &type, const Layout &layout) {
    if (type.form == Form::Struct)
      return padded_struct(type, layout, "");
    if (type.form == Form::Array)
      return padded_array(padded(*type.element, layout.element()), type.length, layout.stride);
    if (type.form != Form::Matrix)
      return {plain(type), layout.size};
    const Type major = major_vector(type);
    return padded_array({plain(major), major.columns * scalar_size(type)}, major_count(type), layout.stride);
  }

  /// The last element has no padding after it, so it stands outside the array.
  Padded padded_array(Padded element, std::uint32_t length, std::uint32_t stride) const {
    if (length == 0 || stride == element.size)
      return {llvm::ArrayType::get(element.type, length), length * stride};
    llvm::Type *step = llvm::StructType::get(context_, {element.type, padding(stride - element.size)}, true);
    return {llvm::StructType::get(context_, {llvm::ArrayType::get(step, length - 1), element.type}, true),
            (length - 1) * stride + element.size};
  }

  Padded padded_struct(const Type &type, const Layout &layout, const std::string &prefix) {
    std::vector<std::size_t> order(type.members.size());
    std::iota(order.begin(), order.end(), 0);
    llvm::sort(order, [&](auto a, auto b) {
      return std::pair(layout.member(a).offset, a) < std::pair(layout.member(b).offset, b);
    });
    std::vector<llvm::Type *> body;
    std::uint32_t end = 0;
    for (const std::size_t i : order) {
      const Layout &place = layout.member(i);
      if (place.offset > end)
        body.push_back(padding(place.offset - end));
      const Padded member = padded(*type.members[i].type, place);
      body.push_back(member.type);
      end = greater(end, place.offset) + member.size;
    }
    return {named_struct(context_, prefix + std::string(type.name), body, true), end};
  }

  llvm::LLVMContext &context_;
  Target target_;
  llvm::DenseMap<std::pair<const Member *, const char *>, llvm::Type *> structs_;
};

} // namespace detail

/// A front end that has made the element's LLVM type itself may pass it.
inline llvm::TargetExtType *to_llvm(llvm::LLVMContext &context, const Handle &handle, llvm::Type *element = nullptr) {
  detail::Contents contents(context, handle.target());
  if (handle.payload == Payload::Bytes)
    element = llvm::Type::getInt8Ty(context);
  else if (!element && handle.has_contents())
    element = handle.payload == Payload::Constants ? contents.constants(handle.element, handle.style)
                                                   : contents.plain(handle.element);
  if (handle.has_runtime_array())
    element = llvm::ArrayType::get(element, 0);
  return llvm::TargetExtType::get(context, handle.name(), llvm::ArrayRef(&element, handle.has_contents() ? 1 : 0),
                                  llvm::ArrayRef<unsigned>(handle.integers.data(), handle.integers.size()));
}

/// Null if there is no handle.
inline llvm::TargetExtType *to_llvm(llvm::LLVMContext &context, const Result<Handle> &handle) {
  return handle ? to_llvm(context, *handle) : nullptr;
}

/// An external global with the resource's name, of type `%"class.hlsl::KIND" = type { handle }` or an array of it. The
/// struct is empty if the target cannot express the resource, which is no error while it is unused.
inline llvm::GlobalVariable *declare_resource(llvm::Module &module, const Declaration &declaration, Target target,
                                              Convention convention, unsigned address_space = 0,
                                              Packing packing = Packing::Default) {
  llvm::LLVMContext &context = module.getContext();
  llvm::SmallVector<llvm::Type *, 1> body;
  if (const Result<Handle> mapped = map(target, declaration.resource, convention, packing)) {
    Handle handle = *mapped;
    handle.style = layout_style(target, declaration, packing);
    body.push_back(to_llvm(context, handle));
  }
  llvm::Type *type =
      detail::named_struct(context, "class.hlsl::" + std::string(info(declaration.resource.kind).name), body, false);
  if (const Optional<std::uint32_t> length = declaration.array_length)
    type = llvm::ArrayType::get(type, *length == Declaration::unbounded ? 0 : *length);
  return new llvm::GlobalVariable(module, type, false, llvm::GlobalValue::ExternalLinkage, nullptr, declaration.name,
                                  nullptr, llvm::GlobalValue::NotThreadLocal, address_space);
}

} // namespace bindery
