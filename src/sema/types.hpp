// Types as the language sees them. The library's Type describes only data; these are also objects and literals.
#pragma once

#include "support/arena.hpp"
#include "support/options.hpp"
#include "support/size.hpp"

#include <bindery/generated/language.hpp>
#include <bindery/generated/nodes.hpp>
#include <bindery/resource.hpp>

#include <llvm/ADT/DenseMap.h>

#include <array>
#include <map>
#include <string>

namespace bindery::sema {

struct Expr;
struct Field;
struct Record;
struct Slot;

enum class Flavor : std::uint8_t {
  Plain,
  /// A type that differs from its representation only in overload resolution: `half` without 16-bit types, and minimum
  /// precision with them.
  StandIn,
  /// The same for `min10float` and `min12int`, which overloads tell from `min16float` and `min16int`.
  NarrowStandIn,
  /// A literal without a suffix, which takes the type of what it meets.
  Literal,
  /// An enum as an operand or an argument, where its underlying type does not count. No type has this flavor.
  Enum,
};

struct Number {
  Scalar scalar = Scalar::Float;
  Flavor flavor = Flavor::Plain;

  Domain domain() const { return info(scalar).domain; }
  bool is_real() const { return domain() == Domain::Real; }
  bool is_bool() const { return scalar == Scalar::Bool; }
  bool is_integer() const { return !is_real() && !is_bool(); }
  bool is_literal() const { return flavor == Flavor::Literal; }
  /// How many places it ranks below the type that represents it.
  int steps_below() const { return flavor == Flavor::NarrowStandIn ? 2 : flavor == Flavor::StandIn; }
  bool is_stand_in() const { return steps_below() != 0; }
  bool is_minimum_precision() const { return is_stand_in() ? scalar != Scalar::Float : info(scalar).minimum_bits != 0; }
  bool operator==(const Number &) const = default;
};
inline constexpr Number literal_int{Scalar::Int64, Flavor::Literal};
inline constexpr Number any_enum{Scalar::Int, Flavor::Enum};
inline constexpr Number literal_float{Scalar::Double, Flavor::Literal};

enum class Category : std::uint8_t {
  /// The type of an expression whose error has been reported. It converts to everything, so that no more errors follow.
  Error,
  Void,
  /// Also an enum, which has a record.
  Scalar,
  Vector,
  Matrix,
  Array,
  Struct,
  Resource,
  Object,
  /// An element of a descriptor heap, before it is given a resource type.
  HeapEntry,
  String,
  Pointer,
  /// A type of inline SPIR-V, which its record defines.
  SpirvType,
};

/// A size that specialization constants give. Equal sizes are the same object.
struct SpecializedSize : Size {
  /// The size as a `uint`, for code that needs it.
  const Expr *expression = nullptr;
  std::uint32_t number = 0;
};

/// Interned: two types are the same to the language if their `canonical` pointers are equal.
struct Type {
  Category category = Category::Error;
  Number number{};
  std::uint8_t rows = 1;
  std::uint16_t columns = 1;
  Kind kind{};
  Object object{};
  Feedback feedback{};
  /// A heap entry comes from the heap of samplers.
  bool holds_samplers = false;
  /// The number of elements in an array or a patch. It is 0 if the array is unbounded.
  std::uint32_t length = 0;
  /// The number among the template arguments of a resource or an object, as in `Texture2DMS<float, 4>`.
  std::uint32_t constant_argument = 0;
  /// The second template argument of a ray query.
  std::uint8_t query_flags = 0;
  const Type *element = nullptr;
  Record *record = nullptr;
  /// If the pipeline sets an array's length, `length` is only its default.
  const SpecializedSize *specialized = nullptr;

  // These shape storage, and are absent from the canonical type.
  std::optional<Orientation> orientation{};
  std::optional<Normalization> normalization{};
  bool is_coherent = false, is_reorder_coherent = false;

  const Type *canonical = nullptr;
  /// The number of scalars and objects in the type, as an initializer list counts them.
  std::uint64_t scalar_count = 0;
  /// Like `scalar_count`, but a run of bit fields counts as one, as it does in a cast.
  std::uint64_t stored_count = 0;
  /// Like `scalar_count`, but an empty struct counts as one, since a walk over the type must visit it.
  std::uint64_t part_count = 0;
  /// How deep structs and arrays nest in it.
  std::uint16_t depth = 0;
  bool has_objects = false;
  bool has_spirv_types = false;
  /// The elements of resources and objects do not count.
  bool has_long_vector = false;

  bool is(Category other) const { return category == other; }
  bool is_numeric() const { return is(Category::Scalar) || is(Category::Vector) || is(Category::Matrix); }
  bool is_single() const { return is_numeric() && scalar_count == 1; }
  bool is_enum() const { return is(Category::Scalar) && record; }
  /// The scalar type to use when finding the common type with another operand.
  Number operand_number() const { return is_enum() ? any_enum : number; }
  bool is_patch() const;
  /// A ray query, a hit object or a node's object, which variables hold as they do a scalar.
  bool is_held() const;
  /// Returns null unless it is an input, an output or the records of a node.
  const NodeKindInfo *node_kind() const;
  bool is_instance_of(VulkanTemplate which) const;
  bool is_unsized() const { return is(Category::Array) && length == 0; }
  /// Whether the pipeline sets the length of any of its dimensions.
  bool is_specialized() const { return is(Category::Array) && (specialized || element->is_specialized()); }
  bool is_aggregate() const { return is(Category::Array) || is(Category::Struct); }
  /// The element of an array of any number of dimensions; otherwise the type itself.
  const Type *innermost() const { return is(Category::Array) ? element->innermost() : this; }
  Set<Trait> traits() const;
  bool has_writeable_contents() const {
    return node_kind() ? node_kind()->writeable : traits().contains(Trait::Writeable);
  }
};

inline bool same(const Type *a, const Type *b) { return a->canonical == b->canonical; }
std::string spelling(const Type *type);

class Types {
public:
  Types(Arena &arena, const Options &options) : arena_(arena), options_(options) {}

  Type *get(const Type &description);
  const Type *simple(Category category) { return get({.category = category}); }
  const Type *scalar(Number number) { return numeric(Category::Scalar, number, 1, 1); }
  const Type *scalar(Scalar scalar) { return this->scalar(Number{scalar}); }
  const Type *vector(Number number, unsigned components) { return numeric(Category::Vector, number, 1, components); }
  const Type *numeric(Category category, Number number, unsigned row_count, unsigned column_count);
  /// The same shape, of another scalar.
  const Type *like(const Type *shape, Number number) {
    return numeric(shape->category, number, shape->rows, shape->columns);
  }
  const Type *array(const Type *element, std::uint32_t length, const SpecializedSize *specialized = nullptr) {
    return get({.category = Category::Array, .length = length, .element = element, .specialized = specialized});
  }
  const SpecializedSize *specialized(const Size &size, const Expr *expression);

  /// The library's description of the data in a type, without any resources in it.
  const bindery::Type &describe(const Type *type);
  Resource describe_resource(const Type *type);

private:
  using Key = std::tuple<std::uint64_t, std::uint64_t, const void *>;

  Member describe_member(llvm::ArrayRef<const Field *> fields, const Slot &slot);

  Arena &arena_;
  const Options &options_;
  llvm::DenseMap<Key, Type *> interned_;
  /// Caches the numeric types, which nearly every expression has.
  llvm::DenseMap<std::uint64_t, const Type *> numerics_;
  llvm::DenseMap<const Type *, const bindery::Type *> descriptions_;
  std::map<std::vector<Size::Term>, SpecializedSize> sizes_;
};

/// Whether any part of a type would take room in a buffer.
bool has_data(const Type *type);

} // namespace bindery::sema
