// An addition to the bindery.hpp beside this file. Generated: edit the library, not this.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#pragma once
#include "bindery.hpp"
// Checks at compile time that a C++ struct has the layout that a shader gives it.


#include <array>
#include <cstddef>

/// Describes a struct by its members, in their order: `BINDERY_STRUCT(Light, (position)(range));`. Leave out those that
/// are only padding. It must stand outside any namespace.
#define BINDERY_STRUCT(Struct, names)                                                                                  \
  template <> struct bindery::HostType<Struct> {                                                                       \
    using Self = Struct;                                                                                               \
    static constexpr auto fields = ::bindery::detail::Fields<> {}                                                      \
    BINDERY_CLOSE(BINDERY_ODD names);                                                                                  \
    static constexpr ::bindery::Type type = ::bindery::struct_type(#Struct, fields.members());                         \
  }

// Each of these two takes one name and leaves the other macro in front of the next, so there is no limit on their
// number. The one that is left over at the end is turned into a macro that is empty.
#define BINDERY_ODD(name) .with<&Self::name, offsetof(Self, name)>(#name) BINDERY_EVEN
#define BINDERY_EVEN(name) .with<&Self::name, offsetof(Self, name)>(#name) BINDERY_ODD
#define BINDERY_ODD_END
#define BINDERY_EVEN_END
#define BINDERY_CLOSE(...) BINDERY_PASTE_END(__VA_ARGS__)
#define BINDERY_PASTE_END(...) __VA_ARGS__##_END

namespace bindery {

template <class T, std::size_t length> struct HostType<std::array<T, length>> {
  static constexpr Type type = array_type(&type_of<T>, length);
};

namespace detail {

template <class Struct, class T> struct Declared {
  using Type = std::remove_cv_t<T>;
};
template <class Struct, class T> Declared<Struct, T> declared(T Struct::*);

template <auto pointer, std::size_t offset> struct Field {};
template <auto pointer> using FieldType = typename decltype(declared(pointer))::Type;

template <class... All> struct Fields {
  /// The spare one at the end lets the list be empty.
  Member list[sizeof...(All) + 1]{};

  constexpr Span<Member> members() const { return {list, sizeof...(All)}; }

  template <auto pointer, std::size_t offset> constexpr auto with(std::string_view name) const {
    Fields<All..., Field<pointer, offset>> longer;
    for (std::size_t i = 0; i != sizeof...(All); ++i)
      longer.list[i] = list[i];
    longer.list[sizeof...(All)] = member<FieldType<pointer>>(name);
    return longer;
  }
};

// A failed assertion cannot have a name or a number in its text before C++26. But compilers print the arguments of the
// template that it is in, so these carry the member and both figures.

template <auto member, std::size_t in_cpp, std::size_t in_shader> struct OffsetOf {
  static_assert(in_cpp == in_shader, "the shader has this member at another offset");
};
template <auto member, std::size_t in_cpp, std::size_t in_shader> struct StrideOf {
  static_assert(in_cpp == in_shader, "the shader has another distance between this member's elements, rows or columns");
};
template <auto member, std::size_t in_cpp, std::size_t in_shader> struct SizeOf {
  static_assert(in_cpp == in_shader, "the shader has another size for this member");
};
template <class T, std::size_t in_cpp, std::size_t in_shader> struct WholeSizeOf {
  static_assert(in_cpp == in_shader, "the shader has another size for this type");
};

/// The checks give a null pointer to the first difference, which only fails to compile when it is made a complete type.
struct NoDifference {};
template <class Difference, bool agrees>
inline constexpr std::conditional_t<agrees, NoDifference, Difference> *unless = nullptr;
template <class Pointer> inline constexpr bool is_fine = std::is_same_v<Pointer, NoDifference *>;

template <class T, class = void> inline constexpr bool has_fields = false;
template <class T> inline constexpr bool has_fields<T, decltype(void(HostType<T>::fields))> = true;

template <Target target, Kind kind, Packing packing, Source source> class HostCheck {
public:
  template <class T> static constexpr auto whole() {
    constexpr bool is_repeated = has(kind, Trait::Structures);
    constexpr std::uint32_t size =
        is_repeated ? stride_of(type_of<T>, style(true)) : lay_out(type_of<T>, style(true)).size;
    // Nothing follows constants, so they may end in padding.
    constexpr bool is_padded = !is_repeated && sizeof(T) >= size &&
                               sizeof(T) <= round_up(size, greater<std::uint32_t>(register_size, alignof(T)));
    if constexpr (is_fine<decltype(contents<T, nullptr, true>())>)
      return unless < WholeSizeOf<T, sizeof(T), size>, sizeof(T) == size || is_padded > ;
    else
      return contents<T, nullptr, true>();
  }

private:
  static constexpr LayoutStyle style(bool is_outermost) {
    LayoutStyle chosen = layout_style(target, kind, packing, source);
    chosen.is_directx_block = chosen.is_directx_block && is_outermost;
    return chosen;
  }

  template <class T, bool is_outermost> static constexpr std::uint32_t offset_of(std::size_t index) {
    Layout storage[layout_nodes(type_of<T>)]{};
    return lay_out(type_of<T>, style(is_outermost), storage).member(index).offset;
  }

  /// `T` is the type of `member`, or of an element of it.
  template <class T, auto member, bool is_outermost = false> static constexpr auto contents() {
    constexpr Type type = type_of<T>;
    constexpr Layout layout = lay_out(type, style(is_outermost));
    if constexpr (type.form == Form::Struct) {
      static_assert(has_fields<T>, "describe this struct with BINDERY_STRUCT, which finds its members' offsets");
      return fields<T, is_outermost, 0>(HostType<T>::fields);
    } else if constexpr (type.form == Form::Array) {
      using Element = std::remove_cv_t<std::remove_reference_t<decltype(std::declval<T &>()[0])>>;
      if constexpr (is_fine<decltype(contents<Element, member>())>)
        return unless < StrideOf<member, sizeof(Element), layout.stride>,
               sizeof(Element) == layout.stride || type.length == 1 > ;
      else
        return contents<Element, member>();
    } else if constexpr (type.form == Form::Matrix && major_count(type) > 1) {
      constexpr std::size_t stride = sizeof(T) / major_count(type);
      return unless<StrideOf<member, stride, layout.stride>, stride == layout.stride>;
    } else {
      // Some libraries pad a vector of three components to four.
      constexpr bool is_padded = type.columns == 3 && 3 * sizeof(T) == 4 * std::size_t{layout.size};
      return unless < SizeOf<member, sizeof(T), layout.size>, sizeof(T) == layout.size || is_padded > ;
    }
  }

  /// It stops at the first member that differs, since those after it would mostly differ for the same reason.
  template <class T, bool is_outermost, std::size_t index, auto member, std::size_t offset, class... Rest>
  static constexpr auto fields(const Fields<Field<member, offset>, Rest...> &) {
    constexpr std::size_t in_shader = offset_of<T, is_outermost>(index);
    if constexpr (offset != in_shader)
      return unless<OffsetOf<member, offset, in_shader>, false>;
    else if constexpr (is_fine<decltype(contents<FieldType<member>, member>())>)
      return fields<T, is_outermost, index + 1>(Fields<Rest...>{});
    else
      return contents<FieldType<member>, member>();
  }
  template <class T, bool is_outermost, std::size_t index> static constexpr NoDifference *fields(const Fields<> &) {
    return nullptr;
  }
};

} // namespace detail

/// It is true if `T` has the offsets, strides and size that its `type_of` has as the element of such a buffer.
/// Otherwise it does not compile, and the message names the first member that differs.
template <class T, Target target, Kind kind, Packing packing = Packing::Default, Source source = Source::Descriptor>
inline constexpr bool has_layout_of =
    sizeof(*detail::HostCheck<target, kind, packing, source>::template whole<T>()) != 0;

} // namespace bindery
