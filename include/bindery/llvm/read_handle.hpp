// From an `llvm::TargetExtType` back to a handle.
#pragma once

#include <bindery/handle.hpp>
#include <bindery/type_store.hpp>

#include <llvm/ADT/STLExtras.h>
#include <llvm/IR/DerivedTypes.h>

namespace bindery {
namespace detail {

/// Reads the type parameter of a handle. A part that HLSL has no type for makes the whole void.
class ContentsReader {
public:
  /// With `has_offsets` the members of structs are given the offsets that the padding implies.
  ContentsReader(TypeStore &store, bool has_offsets) : store_(store), has_offsets_(has_offsets) {}

  struct Sized {
    Type type;
    std::uint64_t size = 0;
  };

  Sized read(const llvm::Type *type) {
    if (const auto *structure = llvm::dyn_cast<llvm::StructType>(type))
      return is_padded_array(*structure) ? padded_array(*structure) : members(*structure);
    if (const auto *array = llvm::dyn_cast<llvm::ArrayType>(type)) {
      const Sized element = read(array->getElementType());
      return repeated(element, array->getNumElements(), element.size);
    }
    const unsigned bits = type->getScalarSizeInBits();
    const Scalar scalar = scalar_of(type->isIntOrIntVectorTy() ? Domain::Unsigned : Domain::Real, bits, Scalar::Bool);
    const auto *vector = llvm::dyn_cast<llvm::FixedVectorType>(type);
    const unsigned components = vector ? vector->getNumElements() : 1;
    if (scalar == Scalar::Bool || type->getScalarType()->isBFloatTy() || type->isScalableTy() || components > 4)
      return {};
    return {vector ? vector_type(scalar, components) : scalar_type(scalar), components * bits / 8};
  }

  /// Whether a style gives each array that was read the stride that it has.
  bool has_strides_of(LayoutStyle style) const {
    return llvm::all_of(strides_, [&](const auto &array) { return stride_of(*array.first, style) == array.second; });
  }

private:
  /// The bytes of `dx.Padding`, `spirv.Padding` or an array of `i8`; 0 for any other type.
  static std::uint64_t padding(const llvm::Type *type) {
    if (const auto *gap = llvm::dyn_cast<llvm::TargetExtType>(type))
      return gap->getName().ends_with(".Padding") && gap->getNumIntParameters() == 1 ? gap->getIntParameter(0) : 0;
    return type->isArrayTy() && type->getArrayElementType()->isIntegerTy(8) ? type->getArrayNumElements() : 0;
  }

  /// `<{ [N x <{ T, padding }>], T }>`
  static bool is_padded_array(const llvm::StructType &type) {
    if (!type.isLiteral() || type.getNumElements() != 2 || !type.getElementType(0)->isArrayTy())
      return false;
    const auto *step = llvm::dyn_cast<llvm::StructType>(type.getElementType(0)->getArrayElementType());
    return step && step->getNumElements() == 2 && step->getElementType(0) == type.getElementType(1) &&
           padding(step->getElementType(1)) != 0;
  }

  Sized padded_array(const llvm::StructType &type) {
    const llvm::Type *steps = type.getElementType(0);
    const Sized element = read(type.getElementType(1));
    const std::uint64_t stride = element.size + padding(steps->getArrayElementType()->getStructElementType(1));
    return repeated(element, steps->getArrayNumElements() + 1, stride);
  }

  Sized repeated(const Sized &element, std::uint64_t length, std::uint64_t stride) {
    if (element.type.form == Form::Void || length >= Layout::too_large)
      return {};
    const Type *kept = strides_.emplace_back(store_.keep(element.type), stride).first;
    return {array_type(kept, static_cast<std::uint32_t>(length)),
            length == 0 ? 0 : capped((length - 1) * capped(stride) + element.size)};
  }

  Sized members(const llvm::StructType &type) {
    if (type.isOpaque())
      return {};
    std::vector<Member> members;
    std::uint64_t end = 0;
    for (const llvm::Type *element : type.elements()) {
      if (const std::uint64_t gap = padding(element)) {
        end += gap;
        continue;
      }
      const Sized member = read(element);
      if (member.type.form == Form::Void)
        return {};
      members.push_back({"", store_.keep(member.type), has_offsets_ ? capped(end) : Optional<std::uint32_t>()});
      end += member.size;
    }
    llvm::StringRef name = type.hasName() ? type.getName() : "";
    name.consume_front(has_offsets_ ? "__cblayout_" : "struct.");
    return {struct_type(store_.keep(name.str()), store_.keep(std::move(members))), end};
  }

  TypeStore &store_;
  bool has_offsets_;
  std::vector<std::pair<const Type *, std::uint64_t>> strides_;
};

/// Completes a handle whose type is known, if the parameters fit it and the kind.
inline bool read_parameters(const llvm::TargetExtType &type, Kind kind, TypeStore &store, Handle &handle) {
  const bool has_element = handle.payload == Payload::Texels || handle.payload == Payload::Structures ||
                           handle.payload == Payload::Constants;
  if (type.getNumIntParameters() != info(handle.type).parameters.size() ||
      type.getNumTypeParameters() != (has_element || handle.payload == Payload::Bytes ? 1U : 0U))
    return false;
  for (const unsigned integer : type.int_params())
    handle.integers.push_back(integer);
  if (type.getNumTypeParameters() == 0)
    return true;

  const llvm::Type *contents = type.getTypeParameter(0);
  if (handle.has_runtime_array() && !(contents->isArrayTy() && contents->getArrayNumElements() == 0))
    return false;
  if (handle.has_runtime_array())
    contents = contents->getArrayElementType();
  if (handle.payload == Payload::Bytes)
    return contents->isIntegerTy(8);
  ContentsReader reader(store, handle.payload == Payload::Constants);
  handle.element = reader.read(contents).type;
  if (handle.payload != Payload::Constants)
    return handle.element.form != Form::Void;
  for (const PackingInfo &packing : rows<Packing>)
    if (const LayoutStyle style = layout_style(handle.target(), kind, packing.id); reader.has_strides_of(style)) {
      handle.style = style;
      break;
    }
  return handle.element.form == Form::Struct;
}

} // namespace detail

/// The handle that an LLVM type is, for `unmap`. Its integers are unsigned, its matrices arrays of vectors and its
/// members nameless, since LLVM's types say no more. Constants keep their offsets, and get the first packing that has
/// their arrays' strides, or else the default. `store` owns its arrays and structs.
inline Result<Handle> from_llvm(const llvm::Type *type, TypeStore &store) {
  const auto *extension = llvm::dyn_cast<llvm::TargetExtType>(type);
  if (!extension)
    return Reason::UnknownHandle;
  const std::string_view name = extension->getName();
  for (const KindInfo &kind : rows<Kind>)
    for (const HandleType candidate : {kind.dx_handle, kind.spirv_handle}) {
      Handle handle;
      handle.type = candidate;
      handle.has_signed_name = !name.empty() && name == info(candidate).signed_name;
      handle.payload = kind.payload;
      handle.style = layout_style(handle.target(), kind.id);
      if (candidate != HandleType::No && handle.name() == name &&
          detail::read_parameters(*extension, kind.id, store, handle) &&
          handle[HandleParameter::StorageClass].value_or(info(kind.descriptor).storage_class) ==
              static_cast<std::uint32_t>(info(kind.descriptor).storage_class))
        return handle;
    }
  return Reason::UnknownHandle;
}

} // namespace bindery
