// HLSL's types as C++ types, for mapping at compile time. The generator gives each its name in `bindery::hlsl`.
#pragma once

#include <bindery/generated/refusals.hpp>
#include <bindery/handle.hpp>

#include <type_traits>

namespace bindery {

/// Specialize it with a `static constexpr Type type` to let a type of your own stand for one of HLSL's.
template <class T> struct HostType {};

namespace detail {

template <class T> constexpr Type describe();

template <class T, class = void> inline constexpr bool is_described = false;
template <class T> inline constexpr bool is_described<T, decltype(void(T::type))> = true;

/// True. If `is_refused`, it first fails to compile with the reason's text.
template <bool is_refused, Reason reason> inline constexpr bool require = sizeof(Refusal<reason>) != 0;
template <Reason reason> inline constexpr bool require<false, reason> = true;

} // namespace detail

/// The `Type` of a C++ arithmetic type, a type in `bindery::hlsl`, an array, an enum, a class with a `static constexpr
/// Type type`, or one that has a `HostType`.
template <class T> inline constexpr Type type_of = detail::describe<T>();

/// A member for `struct_type`.
template <class T> constexpr Member member(std::string_view name) { return {name, &type_of<T>}; }
/// The member would outlive a temporary name.
template <class T, class String, class = detail::IfTemporaryOwner<String>> void member(String &&) = delete;

// NOLINTBEGIN(readability-identifier-naming): these are spelt as in HLSL.
namespace hlsl {

template <Scalar id> struct scalar {
  static constexpr Type type = scalar_type(id);
};

template <class T, std::uint16_t components> struct vector {
  static_assert(type_of<T>.form == Form::Scalar && components >= 1 && components <= info(VectorLength::Long).most,
                "a vector has 1 to 1024 scalars");
  static constexpr Type type = vector_type(type_of<T>.scalar, components);
};

template <class T, std::uint8_t row_count, std::uint8_t column_count,
          Orientation orientation = Orientation::ColumnMajor>
struct matrix {
  static_assert(row_count >= 1 && row_count <= most_short_components && column_count <= most_short_components,
                "a matrix has 1 to 4 rows and columns");
  static constexpr Type type =
      matrix_type(type_of<vector<T, column_count>>.scalar, row_count, column_count, orientation);
};

template <class Matrix> struct row_major {
  static_assert(type_of<Matrix>.form == Form::Matrix, "only a matrix can be row_major");
  static constexpr Type type =
      matrix_type(type_of<Matrix>.scalar, type_of<Matrix>.rows, type_of<Matrix>.columns, Orientation::RowMajor);
};

template <Normalization normalization, class T> struct normal {
  static constexpr Type type = normalized(normalization, type_of<T>);
};

template <Kind kind, class Element = void, std::uint32_t sample_count = 0, Feedback feedback = Feedback{}>
struct resource {
  static constexpr Resource value{kind, type_of<Element>, sample_count, feedback};
  static_assert(detail::require<check(value).has_value(), check(value).value_or({})>);
};

template <class R, bool globally, bool reorder> struct coherent {
  static constexpr Resource value{R::value.kind,   R::value.element, R::value.sample_count, R::value.feedback, globally,
                                  R::value.format, reorder};
  static_assert(detail::require<check(value).has_value(), check(value).value_or({})>);
};
template <class R> struct globallycoherent : coherent<R, true, R::value.reorder_coherent> {};
template <class R> struct reordercoherent : coherent<R, R::value.globally_coherent, true> {};

/// As `[[vk::image_format]]`.
template <Format format, class R> struct image_format {
  static constexpr Resource value{
      R::value.kind, R::value.element,         R::value.sample_count, R::value.feedback, R::value.globally_coherent,
      format,        R::value.reorder_coherent};
  static_assert(detail::require<check(value).has_value(), check(value).value_or({})>);
};

} // namespace hlsl
// NOLINTEND(readability-identifier-naming)

template <class R> inline constexpr Resource resource_of = R::value;

namespace detail {

template <class T> constexpr Type describe() {
  if constexpr (is_described<HostType<T>>) {
    return HostType<T>::type;
  } else if constexpr (std::is_void_v<T>) {
    return {};
  } else if constexpr (std::is_enum_v<T>) {
    return type_of<std::underlying_type_t<T>>;
  } else if constexpr (std::is_array_v<T>) {
    return array_type(&type_of<std::remove_extent_t<T>>, std::extent_v<T>);
  } else if constexpr (std::is_same_v<T, bool>) {
    return scalar_type(Scalar::Bool);
  } else if constexpr (std::is_arithmetic_v<T>) {
    constexpr Domain domain = std::is_floating_point_v<T> ? Domain::Real
                              : std::is_signed_v<T>       ? Domain::Signed
                                                          : Domain::Unsigned;
    constexpr Scalar scalar = scalar_of(domain, 8 * sizeof(T), Scalar::Bool);
    static_assert(scalar != Scalar::Bool, "HLSL has no scalar of this width");
    return scalar_type(scalar);
  } else {
    static_assert(is_described<T>, "an element is an arithmetic type, a type in bindery::hlsl, an array, or a class "
                                   "with a `static constexpr Type type` or a `HostType`");
    return T::type;
  }
}

template <Target target, class R, Convention convention> constexpr Handle mapped() {
  constexpr Result<Handle> handle = map(target, resource_of<R>, convention);
  static_assert(require<!handle, (handle ? Reason{} : handle.reason())>);
  return handle ? *handle : Handle{};
}

} // namespace detail

/// The handle of a resource type. If the target has none, a `static_assert` says why.
template <Target target, class R, Convention convention = Convention::DXC>
inline constexpr Handle handle_of = detail::mapped<target, R, convention>();

} // namespace bindery
