// Resources as LLVM target extension types, and back, without LLVM.
#pragma once

#include <bindery/contents.hpp>
#include <bindery/directx.hpp>
#include <bindery/spirv.hpp>

namespace bindery {

/// A type such as `target("dx.TypedBuffer", i32, 1, 0, 1)`.
struct Handle {
  HandleType type = HandleType::No;
  /// It goes by its type's `signed_name`.
  bool has_signed_name = false;
  /// Says whether there is a type parameter, and how it is made from `element`.
  Payload payload = Payload::Sampler;
  Type element;
  /// Of structures and constants, whose type parameter spells out their layout.
  LayoutStyle style;
  /// In the order of the type's `parameters`.
  List<std::uint32_t, 8> integers;

  constexpr Target target() const { return info(type).target; }
  constexpr std::string_view name() const { return has_signed_name ? info(type).signed_name : info(type).name; }

  constexpr bool has_contents() const { return element.form != Form::Void || payload == Payload::Bytes; }
  /// Its type parameter is `[0 x …]`.
  constexpr bool has_runtime_array() const {
    return target() == SPIRV && (payload == Payload::Structures || payload == Payload::Bytes);
  }

  /// An integer parameter by its meaning, if this type has it.
  constexpr Optional<std::uint32_t> operator[](HandleParameter parameter) const {
    for (std::size_t i = 0; i < integers.size(); ++i)
      if (info(type).parameters[i] == parameter)
        return integers[i];
    return {};
  }

  /// As LLVM prints it, but for the quotes that LLVM puts around a struct's name if it has unusual characters.
  constexpr Text spelling() const;
};

namespace detail {

constexpr HandleType handle_type(Target target, const KindInfo &kind, Convention convention) {
  const HandleType usual = target == SPIRV ? kind.spirv_handle : kind.dx_handle;
  for (const HandleType own : info(convention).handle_types)
    if (info(own).replaces == usual)
      return own;
  return usual;
}

constexpr std::uint32_t parameter_value(HandleParameter parameter, const Resource &resource, const SPIRVImage &image,
                                        bool is_signed) {
  const KindInfo &kind = info(resource.kind);
  const std::uint32_t described = detail::as_word(info(parameter).value);
  switch (parameter) {
  case HandleParameter::Writeable: return kind.access != Access::ReadOnly;
  case HandleParameter::Ordered: return kind.access == Access::RasterizerOrdered;
  case HandleParameter::Signed: return is_signed;
  case HandleParameter::DXILKind: return detail::as_word(info(kind.dxil_kind).number);
  case HandleParameter::SampleCount: return resource.sample_count;
  case HandleParameter::Feedback: return detail::as_word(info(resource.feedback).number);
  case HandleParameter::Comparison: return kind.comparison;
  case HandleParameter::Dim: return image.dim;
  case HandleParameter::Depth: return image.depth;
  case HandleParameter::Arrayed: return image.arrayed;
  case HandleParameter::Multisampled: return image.multisampled;
  case HandleParameter::Sampled: return image.sampled;
  case HandleParameter::Format: return detail::as_word(info(image.format).number);
  case HandleParameter::StorageClass: return detail::as_word(info(kind.descriptor).storage_class);
  case HandleParameter::AccessQualifier: return kind.access == Access::ReadOnly ? 0 : info(kind.access).reads ? 2 : 1;
  default: return described;
  }
}

constexpr Type directx_texel(const Type &element) {
  const Domain domain = info(element.scalar).domain;
  const Scalar scalar =
      scalar_of(domain == Domain::Boolean ? Domain::Unsigned : domain, narrow_bits(element.scalar), element.scalar);
  return element.form == Form::Scalar ? scalar_type(scalar) : vector_type(scalar, element.columns);
}

} // namespace detail

constexpr Text Handle::spelling() const {
  Text text;
  text << "target(\"" << name() << "\"";
  if (has_contents()) {
    text << (has_runtime_array() ? ", [0 x " : ", ");
    detail::TextMaker maker{target()};
    if (payload == Payload::Bytes)
      text << "i8";
    else if (payload == Payload::Constants)
      text << "%__cblayout_" << element.name;
    else if (payload == Payload::Structures)
      text << detail::Contents(maker, target(), style).structure(element);
    else
      text << (element.form == Form::Scalar ? maker.scalar(element.scalar)
                                            : maker.vector(element.scalar, element.columns));
    text << (has_runtime_array() ? "]" : "");
  }
  for (const std::uint32_t integer : integers)
    text << ", " << integer;
  return text << ")";
}

constexpr Text spelling(const Handle &handle) { return handle.spelling(); }

/// Integers that differ only in sign are the same element, as they are to LLVM.
constexpr bool operator==(const Handle &a, const Handle &b) {
  for (std::size_t i = 0; i < a.integers.size() && i < b.integers.size(); ++i)
    if (a.integers[i] != b.integers[i])
      return false;
  if (a.type != b.type || a.has_signed_name != b.has_signed_name || a.payload != b.payload)
    return false;
  const Type *leaf = &a.element;
  while (leaf->element)
    leaf = leaf->element;
  if (leaf->form == Form::Struct)
    return a.element == b.element && a.style.rule == b.style.rule;
  // The spelling says all of any other element, and several layouts may have the same.
  return a.spelling() == b.spelling().view();
}
constexpr bool operator!=(const Handle &a, const Handle &b) { return !(a == b); }

/// The handle type of a resource, or why the target has none for it.
constexpr Result<Handle> map(Target target, const Resource &resource, Convention convention = Convention::DXC,
                             Packing packing = Packing::Default) {
  SPIRVImage image;
  if (target == SPIRV) {
    const Result<SPIRVResource> spirv = spirv_resource(resource, convention);
    if (!spirv)
      return spirv.reason();
    image = spirv->image;
  } else if (const Optional<Reason> fault = detail::check_for_directx(resource)) {
    return *fault;
  }

  const KindInfo &kind = info(resource.kind);
  const bool is_signed = kind.payload == Payload::Texels && info(resource.element.scalar).domain == Domain::Signed;
  Handle handle;
  handle.type = detail::handle_type(target, kind, convention);
  handle.has_signed_name = is_signed && info(convention).signed_images && !info(handle.type).signed_name.empty();
  if (info(convention).only_llvm_types &&
      (info(handle.type).ours || (handle.has_signed_name && info(handle.type).signed_name_is_ours)))
    return Reason::NoLLVMHandle;
  handle.payload = kind.payload;
  handle.element = kind.payload != Payload::Texels ? resource.element
                   : target == SPIRV               ? scalar_type(image.sampled_type)
                                                   : detail::directx_texel(resource.element);
  handle.style = layout_style(target, resource.kind, packing);
  const bool says_signed = is_signed && (resource.element.form == Form::Scalar || info(convention).signed_vectors);
  for (const HandleParameter parameter : info(handle.type).parameters)
    handle.integers.push_back(detail::parameter_value(parameter, resource, image, says_signed));
  return handle;
}

template <Target target>
constexpr Result<Handle> map(const Resource &resource, Convention convention = Convention::DXC,
                             Packing packing = Packing::Default) {
  return map(target, resource, convention, packing);
}

namespace detail {

/// All that a handle says of its resource, but for the kind.
constexpr Resource arguments_of(const Handle &handle) {
  Resource resource;
  resource.element = handle.element;
  resource.sample_count = handle[HandleParameter::SampleCount].value_or(0);
  for (const FeedbackInfo &row : rows<Feedback>)
    if (handle[HandleParameter::Feedback] == detail::as_word(row.number))
      resource.feedback = row.id;
  if (handle.payload != Payload::Texels)
    return resource;

  Type &element = resource.element;
  for (const FormatInfo &row : rows<Format>)
    if (handle[HandleParameter::Format] == detail::as_word(row.number)) {
      resource.format = row.id;
      const int channels = row.channels != 0 ? row.channels : info(element.scalar).bits == 64 ? 1 : 4;
      if (channels != 1)
        element = vector_type(element.scalar, static_cast<std::uint8_t>(channels));
    }
  if (handle.has_signed_name || handle[HandleParameter::Signed] == 1 ||
      (resource.format && info(info(*resource.format).scalar).domain == Domain::Signed))
    element.scalar = scalar_of(Domain::Signed, detail::as_word(info(element.scalar).bits), element.scalar);
  return resource;
}

} // namespace detail

/// A resource that maps to this handle. Where several do, it has the first such kind, and an image's element has as
/// many components as its format, or four. Normalization, minimum precision and counters are not in a handle.
constexpr Result<Resource> unmap(const Handle &handle, Convention convention = Convention::DXC) {
  Resource resource = detail::arguments_of(handle);
  const Optional<Format> format = resource.format;
  for (const KindInfo &kind : rows<Kind>)
    for (const bool names_format : {false, true}) {
      resource.kind = kind.id;
      resource.format = names_format ? format : Optional<Format>();
      const Result<Handle> mapped = map(handle.target(), resource, convention);
      if (!mapped)
        continue;
      Handle candidate = *mapped;
      candidate.style = handle.style;
      if (candidate == handle)
        return resource;
    }
  return Reason::UnknownHandle;
}

} // namespace bindery
