// From an `llvm::TargetExtType` back to a handle.
#pragma once

#include <bindery/llvm/handles.hpp>
#include <bindery/type_store.hpp>

namespace bindery {
namespace detail {

/// Reads the type parameter of a handle. A part that HLSL has no type for makes the whole void.
class ContentsReader {
public:
  /// With `keeps_tails`, the gap at the end of a struct becomes a member.
  ContentsReader(TypeStore &store, Target target, bool keeps_tails)
      : store_(store), sizes_(data_layout(target)), keeps_tails_(keeps_tails) {}

  Type read(llvm::Type *type) {
    if (is_step(type))
      return read(as_vector(type->getStructElementType(0)));
    if (has_last_apart(type))
      return array(type->getStructElementType(0), 1);
    if (auto *structure = llvm::dyn_cast<llvm::StructType>(type))
      return members(*structure);
    if (type->isArrayTy())
      return array(type, 0);
    const Scalar scalar = scalar_in(type->getScalarType());
    const auto *vector = llvm::dyn_cast<llvm::FixedVectorType>(type);
    if (scalar == Scalar::Bool || type->isScalableTy() || (vector && vector->getNumElements() > 4))
      return {};
    return vector ? vector_type(scalar, static_cast<std::uint8_t>(vector->getNumElements())) : scalar_type(scalar);
  }

  /// Reads what an array or a structured buffer repeats, and notes its stride.
  const Type *repeated(llvm::Type *type) {
    const Type *element = store_.keep(read(type));
    if (element->form != Form::Void)
      strides_.emplace_back(element,
                            type->isVectorTy() ? sizes_.getTypeStoreSize(type) : sizes_.getTypeAllocSize(type));
    return element;
  }

  /// Whether a style gives all that was repeated the stride that it has.
  bool has_strides_of(LayoutStyle style) const {
    return llvm::all_of(strides_, [&](const auto &array) { return stride_of(*array.first, style) == array.second; });
  }

private:
  /// `bool` if there is none.
  static Scalar scalar_in(const llvm::Type *type) {
    for (const ScalarInfo &row : rows<Scalar>)
      if (type->isBFloatTy() && row.encoding == Encoding::BFloat16)
        return row.id;
    const unsigned bits = type->isBFloatTy() ? 0 : type->getScalarSizeInBits();
    return scalar_of(type->isIntegerTy() ? Domain::Unsigned : Domain::Real, bits, Scalar::Bool);
  }

  /// An array of three scalars that stands apart in another was a vector with no room for a fourth.
  static llvm::Type *as_vector(llvm::Type *type) {
    const bool is_split = type->isArrayTy() && type->getArrayNumElements() == 3 &&
                          llvm::VectorType::isValidElementType(type->getArrayElementType());
    return is_split ? llvm::FixedVectorType::get(type->getArrayElementType(), 3) : type;
  }

  Type array(llvm::Type *type, unsigned more) {
    // The stride of a single element says nothing of the packing.
    llvm::Type *step = type->getArrayElementType();
    const Type *element = type->getArrayNumElements() + more == 1 ? store_.keep(read(step)) : repeated(step);
    if (element->form == Form::Void || type->getArrayNumElements() >= Layout::too_large)
      return {};
    return array_type(element, static_cast<std::uint32_t>(type->getArrayNumElements() + more));
  }

  Type members(llvm::StructType &type) {
    if (!type.isSized())
      return {};
    std::vector<Member> members;
    for (unsigned i = 0; i < type.getNumElements(); ++i) {
      const std::uint64_t gap = padding_in(type.getElementType(i));
      if (gap != 0 && !(keeps_tails_ && i + 1 == type.getNumElements()))
        continue;
      const Type member = gap != 0 ? array_type(store_.keep(scalar_type(Scalar::UInt16)), capped(gap / 2))
                                   : read(type.getElementType(i));
      if (member.form == Form::Void)
        return {};
      members.push_back({"", store_.keep(member), capped(sizes_.getStructLayout(&type)->getElementOffset(i))});
    }
    llvm::StringRef name = type.hasName() ? type.getName() : "";
    if (!name.consume_front("__cblayout_"))
      name.consume_front("struct.");
    return struct_type(store_.keep(name.str()), store_.keep(std::move(members)));
  }

  TypeStore &store_;
  llvm::DataLayout sizes_;
  bool keeps_tails_;
  std::vector<std::pair<const Type *, std::uint64_t>> strides_;
};

/// Reads structures or constants, with the first packing that gives them their strides.
inline void read_laid_out(llvm::Type *contents, Kind kind, TypeStore &store, Handle &handle) {
  const bool is_repeated = handle.payload == Payload::Structures;
  for (const bool keeps_tails : {false, is_repeated}) {
    ContentsReader reader(store, handle.target(), keeps_tails);
    handle.element = is_repeated ? *reader.repeated(contents) : reader.read(contents);
    for (const PackingInfo &packing : rows<Packing>)
      if (const LayoutStyle style = layout_style(handle.target(), kind, packing.id); reader.has_strides_of(style)) {
        handle.style = style;
        return;
      }
  }
}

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

  llvm::Type *contents = type.getTypeParameter(0);
  if (handle.has_runtime_array() && !(contents->isArrayTy() && contents->getArrayNumElements() == 0))
    return false;
  if (handle.has_runtime_array())
    contents = contents->getArrayElementType();
  if (handle.payload == Payload::Bytes)
    return contents->isIntegerTy(8);
  if (handle.payload == Payload::Texels)
    handle.element = ContentsReader(store, handle.target(), false).read(contents);
  else
    read_laid_out(contents, kind, store, handle);
  return handle.payload == Payload::Constants ? handle.element.form == Form::Struct : handle.element.form != Form::Void;
}

} // namespace detail

/// The handle that an LLVM type is, for `unmap`. Its integers are unsigned, its matrices arrays of vectors and its
/// members nameless, since LLVM's types say no more. Members keep their offsets, and the handle gets the first
/// packing that has its strides, or else the default. `store` owns its arrays and structs.
inline Result<Handle> from_llvm(const llvm::Type *type, TypeStore &store, Convention convention = Convention::DXC) {
  const auto *extension = llvm::dyn_cast<llvm::TargetExtType>(type);
  if (!extension)
    return Reason::UnknownHandle;
  const std::string_view name = extension->getName();
  for (const KindInfo &kind : rows<Kind>)
    for (const Target target : {DirectX, SPIRV}) {
      const HandleType candidate = detail::handle_type(target, kind, convention);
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
