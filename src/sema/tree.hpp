// The typed tree: every name resolved, every conversion explicit, every template instantiated.
#pragma once

#include "sema/types.hpp"
#include "support/evaluate.hpp"
#include "support/subobject.hpp"
#include "syntax/tree.hpp"

#include <bindery/generated/intrinsics.hpp>
#include <bindery/generated/lowerings.hpp>

#include <deque>
#include <vector>

namespace bindery::sema {

using llvm::ArrayRef;
using llvm::StringRef;
using syntax::Identifier;

struct Expr;
struct Function;
struct Scope;
struct Stmt;
struct Template;

struct Attribute {
  AttributeKind kind{};
  Location location = 0;
  ArrayRef<std::uint32_t> counts{};
  double number = 0;
  StringRef text{};
  const Type *type = nullptr;
  ArrayRef<const Expr *> vectors{};

  bool is_decoration() const {
    return kind == AttributeKind::Decorate || kind == AttributeKind::DecorateId ||
           kind == AttributeKind::DecorateString;
  }
  /// For a thread group, what gives each count if the pipeline sets it.
  ArrayRef<const SpecializedSize *> specialized{};
};

struct Attributes : ArrayRef<Attribute> {
  const Attribute *find(AttributeKind kind) const {
    const auto *found = llvm::find_if(*this, [kind](const Attribute &attribute) { return attribute.kind == kind; });
    return found == end() ? nullptr : found;
  }
  bool has(AttributeKind kind) const { return find(kind) != nullptr; }
  std::optional<std::uint32_t> count(AttributeKind kind, size_t index = 0) const {
    const Attribute *found = find(kind);
    return found && index < found->counts.size() ? std::optional(found->counts[index]) : std::nullopt;
  }
};

/// What variables, members and functions all have. A function's type is its result.
struct Declared {
  StringRef name;
  Location location = 0;
  const Type *type = nullptr;
  Set<Modifier> modifiers;
  Attributes attributes;
  syntax::Annotations annotations;

  bool has(Modifier modifier) const { return modifiers.contains(modifier); }
};

enum class Storage : std::uint8_t {
  Local,
  Parameter,
  Static,
  GroupShared,
  /// A resource, or constants that the application gives: a global in a block or outside any.
  Uniform,
  SpecializationConstant,
  /// `[[vk::ext_builtin_input]]` or `[[vk::ext_builtin_output]]`.
  BuiltIn,
};

struct Variable : Declared {
  Storage storage = Storage::Local;
  /// Statics are initialized in this order.
  unsigned order = 0;
  const Expr *initializer = nullptr;
  bool is_const = false;
  bool is_written = false;
  /// True if an atomic operation works on the variable, which therefore cannot be replaced by a copy.
  bool needs_address = false;
  /// It is a static inside a function, initialized when control first reaches it.
  bool is_function_static = false;
  /// The `cbuffer`, `tbuffer` or loose globals that hold its data, and which of that struct's slots it is.
  const Variable *block = nullptr;
  unsigned slot = 0;
  /// The `cbuffer` or `tbuffer` that it is declared in, whether or not it has data.
  const Variable *declared_in = nullptr;
  /// Its value, once a constant expression has asked for it.
  mutable std::optional<ArrayRef<ScalarValue>> constant_value;

  bool is_input() const { return has(Modifier::In) || !has(Modifier::Out); }
  bool is_output() const { return has(Modifier::Out) || has(Modifier::InOut) || is_shared_parameter(); }
  /// A `groupshared` parameter is its argument's own memory.
  bool is_shared_parameter() const { return storage == Storage::Parameter && has(Modifier::GroupShared); }
};

/// One stored member of a struct: the base, a field, or a run of bit fields.
struct Slot {
  StringRef name;
  const Type *type = nullptr;
  bool is_base = false;
  bool is_precise = false;
  /// Its place among the slots that have data.
  unsigned data_index = 0;
  std::optional<std::uint32_t> pack_offset{};
  std::optional<std::uint32_t> vulkan_offset{};
};

/// A base is a field too. Like a nested struct whose members count as the outer one's, it has no name.
struct Field : Declared {
  unsigned slot = 0;
  /// How many scalars the fields before it have.
  std::uint64_t first_scalar = 0;
  std::uint8_t bit_offset = 0;
  /// 0 unless it is a bit field. One of width 0 lies at the end of the slot before it, which it closes.
  std::uint8_t bit_width = 0;

  bool is_bits() const { return bit_width != 0 || bit_offset != 0; }
  bool has_sign() const;
};

/// A type together with the qualifiers and orientation that a typedef or a template argument adds. Expressions have
/// plain types; these additions apply only to what is declared with the type.
struct QualifiedType {
  const Type *type = nullptr;
  /// `const`, `volatile` and `precise`.
  Set<Modifier> qualifiers{};
  /// From the `#pragma pack_matrix` that a typedef follows.
  std::optional<Orientation> orientation{};
};

struct TemplateArgument {
  const Type *type = nullptr;
  /// The value of a non-type argument, whose type is then `type`.
  std::optional<std::int64_t> value{};
  /// `Box<const float>` is another struct than `Box<float>`.
  Set<Modifier> qualifiers{};

  /// Whether two arguments are the same to the language, which ignores details such as a matrix's orientation.
  bool is_same_as(const TemplateArgument &other) const {
    return value == other.value && qualifiers.bits == other.qualifiers.bits && (value || same(type, other.type));
  }
  bool operator<(const TemplateArgument &other) const {
    return std::tuple(value, type, qualifiers.bits) < std::tuple(other.value, other.type, other.qualifiers.bits);
  }
};
/// Those of `modifiers` that tell one template argument from another.
Set<Modifier> type_qualifiers(Set<Modifier> modifiers);
using TemplateArguments = llvm::SmallVector<TemplateArgument, 3>;

/// The instruction that declares a type of inline SPIR-V. An opaque type has no size.
struct SpirvDefinition {
  std::uint32_t opcode = 0;
  std::uint32_t size = 0, alignment = 1;
  llvm::SmallVector<const Type *, 0> operands{};

  bool operator==(const SpirvDefinition &) const = default;
};

/// A struct, an enum, or an instance of a template of the namespace `vk`.
struct Record {
  std::string name;
  Location location = 0;
  Scope *scope = nullptr;
  Type *type = nullptr;
  Attributes attributes;
  bool is_complete = false;
  bool is_being_defined = false;
  bool is_interface = false;
  /// It was defined with `class`, which only shows in mangled names.
  bool is_class = false;
  bool is_scoped_enum = false;
  /// True for an enum with no explicit underlying type and no negative value. A bit field of such an enum is unsigned.
  bool is_natural_enum = false;
  /// Before HLSL 2021, a struct converts to any other with the same members.
  bool converts_by_layout = false;
  bool has_errors = false;
  bool has_data = false;
  bool has_precise = false;
  /// The number of members, including the members of nested structs.
  std::uint64_t member_count = 0;
  std::deque<Field> fields;
  std::vector<Slot> slots;
  std::vector<Function *> conversions;
  Template *origin = nullptr;
  TemplateArguments arguments;
  /// The template that this record stands for, as the argument of another.
  Template *stands_for = nullptr;
  std::optional<VulkanTemplate> vulkan_template;
  std::optional<SpirvDefinition> spirv_definition;
  /// Its place in `Program::spirv_records`, counted from 1; 0 if it is not there.
  std::uint32_t spirv_number = 0;

  const Type *base() const { return !slots.empty() && slots[0].is_base ? slots[0].type : nullptr; }
};

inline bool Field::has_sign() const {
  return type->number.domain() == Domain::Signed && !(type->is_enum() && type->record->is_natural_enum);
}

struct Function : Declared {
  ArrayRef<Variable *> parameters;
  const Stmt *body = nullptr;
  /// The struct of a non-static method; null for any other function.
  const Record *owner = nullptr;
  /// If the function is called and left for another library to define, its mangled name.
  StringRef external_symbol;
  bool writes_this = false;
  /// The methods that it calls on `this`, or on part of it.
  std::vector<const Function *> calls_on_this;

  // What its body is analysed from, and when.
  const syntax::Decl *source = nullptr;
  Scope *scope = nullptr;
  Template *origin = nullptr;
  TemplateArguments arguments;
  /// The order of the last symbol that its body can see.
  unsigned horizon = ~0U;
  /// Where it was first called.
  Location needed_at = 0;
  /// How many templates deep that call was.
  unsigned depth = 0;
};

/// One overload of an intrinsic, with its patterns filled in.
struct IntrinsicUse {
  const IntrinsicInfo *intrinsic = nullptr;
  Scalar scalar{};
  /// The parameter for each operand, except for a method's object and variadic operands.
  ArrayRef<const Parameter *> parameters;
  ArrayRef<const Type *> types;
};

struct Expr {
  enum Kind : std::uint8_t {
    Error,
    Constant,
    String,
    Variable,
    This,
    Member,   ///< `field` of the operand.
    Index,    ///< Into an array, a patch, a matrix or a vector.
    Swizzle,  ///< `components` of a scalar, a vector or a matrix.
    Element,  ///< Of a resource or a node's records: the object, the location, and any level or sample.
    Pointee,  ///< What a buffer pointer points to.
    Contents, ///< The struct in a constant buffer.
    HeapEntry,
    Convert,   ///< Between scalars, vectors and matrices.
    Construct, ///< From the operands' scalars in order.
    Recast,    ///< Reinterprets the operand's leading stored scalars. A run of bit fields is one scalar.
    Splat,     ///< One scalar into every stored scalar of an array or a struct.
    Unary,
    Binary,
    Conditional,    ///< It evaluates only the operand that is chosen.
    Select,         ///< It evaluates both, and chooses each component.
    Assign,         ///< With an `operation`, it is worked out in the type of the second operand.
    AssignOldValue, ///< The same, but gives the value from before.
    Comma,
    Call,      ///< The object of a method comes first.
    Intrinsic, ///< As for `Call`, the object of a method comes first.
  };

  Kind kind = Error;
  std::optional<Primitive> operation{};
  /// Evaluating it may write something.
  bool has_effects = false;
  const Type *type = nullptr;
  Site site{0};
  ArrayRef<const Expr *> operands{};

  ScalarValue value{};
  StringRef text{};
  /// A swizzle's components, each encoded as 4 * row + column.
  ArrayRef<std::uint8_t> components{};
  union {
    sema::Variable *variable = nullptr;
    const Field *field;
    const Function *function;
    const IntrinsicUse *intrinsic;
  };

  bool is_error() const { return type->is(Category::Error); }
};

/// What a chain of members, indices and swizzles starts from.
const Expr *root_of(const Expr *expression);

struct Stmt {
  enum Kind : std::uint8_t { Block, Declare, Evaluate, If, Loop, Switch, Case, Break, Continue, Return, Discard };

  Kind kind = Block;
  Location location = 0;
  Attributes attributes{};
  /// The condition, the value, or a case's constant; null for `default` and for a loop without end.
  const Expr *expression = nullptr;
  const Expr *step = nullptr;
  const Stmt *body = nullptr;
  const Stmt *otherwise = nullptr;
  /// True for a `do` loop.
  bool tests_last = false;
  /// The contents of a block or a switch.
  ArrayRef<const Stmt *> statements{};
  const Variable *variable = nullptr;
};

struct EntryPoint {
  const Function *function;
  Stage stage;
  const Function *patch_constant_function;
  /// The function's name, unless `-exports` gives another.
  StringRef name = function->name;
  /// For a ray tracing shader in DXIL, the mangled name.
  StringRef symbol{};
};

/// A function that a library offers to others.
struct Export {
  const Function *function;
  StringRef name;
  /// Only the default linkage asks for it, so it is no error if it cannot be exported.
  bool is_implicit = false;
  /// In DXIL, the mangled name.
  StringRef symbol{};
};

struct Program {
  Program(Arena &arena, const Options &options) : types(arena, options) {}

  Types types;
  std::deque<Record> records;
  std::deque<Function> functions;
  /// The globals of Uniform storage in the order written, with the blocks.
  std::vector<const Variable *> uniforms;
  const Variable *loose_globals = nullptr;
  /// The statics whose initializers run even if nothing reads them.
  std::vector<const Variable *> statics_with_effects;
  std::vector<EntryPoint> entry_points;
  /// In a library, the functions that are neither methods, templates nor entry points.
  std::vector<const Function *> library_functions;
  std::vector<Export> exports;
  std::vector<Subobject> subobjects;
  /// Buffer pointers, the types of inline SPIR-V, and the structs whose members have decorations.
  std::vector<const Record *> spirv_records;
  /// The capabilities and extensions that a type's declaration, its members or its aliases ask for.
  llvm::DenseMap<const Type *, std::vector<Attribute>> type_requirements;
  bool uses_wave_operations = false;
};

} // namespace bindery::sema
