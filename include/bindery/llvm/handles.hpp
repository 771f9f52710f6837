// Handles as `llvm::TargetExtType`s, and the globals that hold them.
#pragma once

#include <bindery/handle.hpp>

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/IR/DerivedTypes.h>
#include <llvm/IR/Module.h>
#include <llvm/TargetParser/Triple.h>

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

/// The sizes from which a target's back end works out offsets. That of SPIR-V uses LLVM's defaults, not the module's.
inline llvm::DataLayout data_layout(Target target) {
  return llvm::DataLayout(target == DirectX ? llvm::Triple("dxil").computeDataLayout() : "");
}

/// The bytes of `dx.Padding`, `spirv.Padding` or an array of `i8`; 0 for any other type.
inline std::uint64_t padding_in(const llvm::Type *type) {
  if (const auto *gap = llvm::dyn_cast<llvm::TargetExtType>(type))
    return gap->getName().ends_with(".Padding") && gap->getNumIntParameters() == 1 ? gap->getIntParameter(0) : 0;
  return type->isArrayTy() && type->getArrayElementType()->isIntegerTy(8) ? type->getArrayNumElements() : 0;
}

/// Whether it is `<{ T }>` or `<{ T, padding }>`: an element of an array with the gap after it.
inline bool is_step(const llvm::Type *type) {
  const auto *step = llvm::dyn_cast<llvm::StructType>(type);
  return step && step->isLiteral() && step->isPacked() &&
         (step->getNumElements() == 1 || (step->getNumElements() == 2 && padding_in(step->getElementType(1)) != 0));
}

/// Whether it is `<{ [N x step], T }>`: an array whose last element has no gap after it.
inline bool has_last_apart(const llvm::Type *type) {
  const auto *pair = llvm::dyn_cast<llvm::StructType>(type);
  return pair && pair->isLiteral() && pair->isPacked() && pair->getNumElements() == 2 &&
         pair->getElementType(0)->isArrayTy() && !is_step(type);
}

/// Makes the types that `Contents` asks for.
class TypeMaker {
public:
  using Made = llvm::Type *;
  using Part = Sized<Made>;

  TypeMaker(llvm::LLVMContext &context, Target target, Payload payload)
      : context_(context), target_(target), holds_constants_(payload == Payload::Constants) {}

  llvm::Type *scalar(Scalar scalar) const {
    const std::string_view name = info(scalar).llvm_type;
    return name == "float"    ? llvm::Type::getFloatTy(context_)
           : name == "half"   ? llvm::Type::getHalfTy(context_)
           : name == "double" ? llvm::Type::getDoubleTy(context_)
           : name == "bfloat" ? llvm::Type::getBFloatTy(context_)
                              : llvm::Type::getIntNTy(context_, as_word(info(scalar).bits));
  }
  llvm::Type *vector(Scalar of, std::uint32_t count) const { return llvm::FixedVectorType::get(scalar(of), count); }
  llvm::Type *numeric(const Type &type) const {
    return type.form == Form::Scalar ? scalar(type.scalar) : vector(type.scalar, type.columns);
  }
  static llvm::Type *array(llvm::Type *element, std::uint32_t count) { return llvm::ArrayType::get(element, count); }
  llvm::Type *pair(llvm::Type *a, llvm::Type *b) const { return llvm::StructType::get(context_, {a, b}, true); }
  llvm::Type *padded(llvm::Type *element, std::uint32_t gap) const {
    return gap == 0 ? llvm::StructType::get(context_, llvm::ArrayRef(element), true) : pair(element, padding(gap));
  }

  Part structure(Contents<TypeMaker> &contents, const Type &type, LayoutStyle style) {
    const std::pair key(type.members.begin(), type.name.data());
    if (const auto known = structs_.find(key); known != structs_.end())
      return known->second;
    const Part made = structure(contents, type, style, false);
    return structs_[key] = made;
  }

  /// Nothing follows the outermost struct of constants.
  Part structure(Contents<TypeMaker> &contents, const Type &type, LayoutStyle style, bool is_outermost) {
    std::vector<Layout> storage;
    const Layout layout = lay_out(type, style, storage);
    const std::vector<Field> fields = fields_of(contents, type, layout, is_outermost ? Layout::too_large : layout.size);
    const std::string name = (is_outermost       ? "__cblayout_"
                              : holds_constants_ ? ""
                                                 : "struct.") +
                             std::string(type.name);
    std::vector<llvm::Type *> body;
    for (const Field &field : fields)
      body.push_back(field.part.type);
    if (!holds_constants_ && needs_no_padding(body, fields, layout.size))
      return {named_struct(context_, name, body, false), layout.size};

    body.clear();
    std::uint32_t end = 0;
    const auto pad_to = [&](std::uint32_t offset) {
      if (offset > end)
        body.push_back(padding(offset - std::exchange(end, offset)));
    };
    for (const Field &field : fields) {
      pad_to(field.offset);
      body.push_back(field.part.type);
      end += field.part.size;
    }
    if (!is_outermost && !info(style.rule).reuses_padding)
      pad_to(layout.size);
    return {named_struct(context_, name, body, true), end};
  }

private:
  struct Field {
    std::uint32_t offset;
    Part part;
  };

  llvm::Type *padding(std::uint32_t bytes) const {
    return llvm::TargetExtType::get(context_, padding_name(target_), {}, bytes);
  }

  /// In the order of their offsets.
  std::vector<Field> fields_of(Contents<TypeMaker> &contents, const Type &type, const Layout &layout,
                               std::uint32_t end) {
    std::vector<std::pair<std::uint32_t, std::size_t>> order;
    for (std::size_t i = 0; i < type.members.size(); ++i)
      order.emplace_back(layout.member(i).offset, i);
    llvm::sort(order);
    std::vector<Field> fields;
    for (std::size_t i = 0; i < order.size(); ++i) {
      const std::uint32_t offset = order[i].first, room = (i + 1 < order.size() ? order[i + 1].first : end) - offset;
      const Type &member = *type.members[order[i].second].type;
      // Vulkan does not allow a tight array among constants, so here the components are members.
      for (std::uint32_t component = 0; contents.is_split(member, room) && component < 3; ++component)
        fields.push_back({offset + component * scalar_size(member), {scalar(member.scalar), scalar_size(member)}});
      if (!contents.is_split(member, room))
        fields.push_back({offset, contents.part(member, room)});
    }
    return fields;
  }

  bool needs_no_padding(llvm::ArrayRef<llvm::Type *> body, llvm::ArrayRef<Field> fields, std::uint32_t size) const {
    const llvm::DataLayout sizes = data_layout(target_);
    const llvm::StructLayout &theirs = *sizes.getStructLayout(llvm::StructType::get(context_, body));
    for (unsigned i = 0; i < fields.size(); ++i)
      if (theirs.getElementOffset(i) != fields[i].offset)
        return false;
    return theirs.getSizeInBytes() == size;
  }

  llvm::LLVMContext &context_;
  Target target_;
  bool holds_constants_;
  llvm::DenseMap<std::pair<const Member *, const char *>, Part> structs_;
};

/// `back_end` is the one whose idea of sizes the type must suit.
inline llvm::Type *contents_of(llvm::LLVMContext &context, const Handle &handle, Target back_end) {
  TypeMaker maker(context, handle.target(), handle.payload);
  Contents contents(maker, back_end, handle.style);
  if (handle.payload == Payload::Constants)
    return maker.structure(contents, handle.element, handle.style, true).type;
  return handle.payload == Payload::Structures ? contents.structure(handle.element) : maker.numeric(handle.element);
}

} // namespace detail

/// A front end that has made the element's LLVM type itself may pass it.
inline llvm::TargetExtType *to_llvm(llvm::LLVMContext &context, const Handle &handle, llvm::Type *element = nullptr) {
  if (handle.payload == Payload::Bytes)
    element = llvm::Type::getInt8Ty(context);
  else if (!element && handle.has_contents())
    element = detail::contents_of(context, handle, handle.target());
  if (handle.has_runtime_array())
    element = llvm::ArrayType::get(element, 0);
  return llvm::TargetExtType::get(context, handle.name(), llvm::ArrayRef(&element, handle.has_contents() ? 1 : 0),
                                  llvm::ArrayRef<unsigned>(handle.integers.data(), handle.integers.size()));
}

/// Null if there is no handle.
inline llvm::TargetExtType *to_llvm(llvm::LLVMContext &context, const Result<Handle> &handle) {
  return handle ? to_llvm(context, *handle) : nullptr;
}

/// The handle through which LLVM updates a buffer's counter. On Vulkan that is a buffer of its own, with one integer.
inline llvm::TargetExtType *counter_type(llvm::TargetExtType *buffer, Target target) {
  llvm::LLVMContext &context = buffer->getContext();
  return target == DirectX ? buffer
                           : llvm::TargetExtType::get(context, buffer->getName(), llvm::Type::getInt32Ty(context),
                                                      buffer->int_params());
}

/// An external global with the resource's name, of type `%"class.hlsl::KIND" = type { handle }` or an array of it. The
/// struct is empty if the target cannot express the resource, which is no error while it is unused.
inline llvm::GlobalVariable *declare_resource(llvm::Module &module, const Declaration &declaration, Target target,
                                              Convention convention, unsigned address_space = 0,
                                              Packing packing = Packing::Default) {
  llvm::LLVMContext &context = module.getContext();
  llvm::SmallVector<llvm::Type *, 2> body;
  if (const Result<Handle> mapped = map(target, declaration.resource, convention, packing)) {
    Handle handle = *mapped;
    handle.style = layout_style(target, declaration, packing);
    llvm::TargetExtType *own = to_llvm(context, handle);
    body.push_back(own);
    if (info(convention).counter_handles && has_counter(declaration.resource.kind, true))
      body.push_back(counter_type(own, target));
  }
  llvm::Type *type =
      detail::named_struct(context, "class.hlsl::" + std::string(info(declaration.resource.kind).name), body, false);
  if (const Optional<std::uint32_t> length = declaration.array_length)
    type = llvm::ArrayType::get(type, *length == Declaration::unbounded ? 0 : *length);
  return new llvm::GlobalVariable(module, type, false, llvm::GlobalValue::ExternalLinkage, nullptr, declaration.name,
                                  nullptr, llvm::GlobalValue::NotThreadLocal, address_space);
}

} // namespace bindery
