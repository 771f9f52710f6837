// The types, constants and metadata of a DXIL module, read without building it.
//
// LLVM's own reader trusts its input, and forgets what a pointer points to, which reflection needs. This one checks
// every reference, and passes over the code unless it is asked for.
#pragma once

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/Error.h>

#include <optional>
#include <vector>

namespace bindery::container::bitcode {

struct Type {
  enum Form : std::uint8_t { Other, Void, Scalar, Vector, Array, Struct, Pointer, Function };
  Form form = Other;
  std::string name;
  /// The elements of a vector or an array.
  std::uint32_t count = 0;
  /// A struct's members, a function's result and parameters, or the one type that the others hold or point to.
  std::vector<const Type *> members;
  /// The layout in a structured buffer.
  std::uint32_t size = 0, alignment = 1;
  std::vector<std::uint32_t> offsets;
  /// How many types lie one within another here.
  unsigned depth = 0;

  const Type &element() const { return *members.front(); }
  const Type &without_arrays() const { return form == Array ? element().without_arrays() : *this; }
};

struct Value {
  /// An `Access` is a load or an address, whose operand is the pointer.
  enum Form : std::uint8_t { Other, Number, Global, Call, Extract, Add, Or, Access };
  Form form = Other;
  /// A constant's value, the index that is extracted, or the number of members in a call's result.
  std::int64_t number = 0;
  /// Indices of values. A call's first is its function.
  llvm::SmallVector<std::uint32_t, 2> operands{};
  std::string name{};
};

struct Metadata {
  std::string string;
  std::vector<const Metadata *> operands;
  /// These three are for a constant.
  const Type *type = nullptr;
  std::uint32_t value = 0;
  std::int64_t number = 0;

  /// An operand that is null or missing is an empty node, so a path of any length can be followed unchecked.
  const Metadata &operator[](std::size_t index) const;
  /// In a list of tags and values, the value of this tag.
  const Metadata &tagged(std::int64_t tag) const;
  std::uint32_t word() const { return number; }
};

/// Its parts point to one another, so it can be moved but not copied.
struct Module {
  Module() = default;
  Module(Module &&) = default;
  Module &operator=(Module &&) = default;

  std::vector<std::unique_ptr<Type>> types;
  std::vector<Value> values;
  /// The calls that give no value.
  std::vector<Value> statements;
  std::vector<Metadata> metadata;
  llvm::StringMap<Metadata> named_metadata;

  const Metadata &named(llvm::StringRef name) const;
  const Value &operand(const Value &user, std::size_t index) const;
};

enum class Depth : std::uint8_t { Declarations, Code };

llvm::Expected<Module> read(llvm::StringRef bitcode, Depth depth = Depth::Declarations);

/// The bitcode in a program, as the parts DXIL, ILDB and STAT hold it. Bare bitcode is given back as it is.
std::optional<llvm::StringRef> in_program(llvm::StringRef program);

} // namespace bindery::container::bitcode
