// What a DXIL program's metadata says of its entry points and resources.
#pragma once

#include "container/bitcode.hpp"
#include "container/container.hpp"
#include "directx/metadata_tags.hpp"
#include "directx/tables.hpp"

#include <bindery/generated/resources_rows.hpp>

namespace bindery::container {

using directx::entry_tag::EntryTag;

struct SignatureElement {
  llvm::StringRef name;
  DXILComponent component;
  /// DXIL's number for the system value, or zero.
  std::uint32_t kind;
  std::vector<std::uint32_t> indices;
  DXILInterpolation interpolation;
  /// It is -1 for an element that has no register.
  std::int32_t first_row;
  /// Masks of a register's four columns.
  std::uint8_t columns, used_columns;
  std::uint32_t stream;
};

struct EntryPoint {
  llvm::StringRef name;
  /// In the order of `DXILSignature`.
  std::array<std::vector<SignatureElement>, 3> signatures;
  Set<DXILFlag> flags;
  const bitcode::Metadata *properties;

  const bitcode::Metadata &property(EntryTag tag) const { return properties->tagged(tag); }
};

struct ResourceRange {
  ResourceClass resource_class;
  DXILKind kind;
  llvm::StringRef name;
  std::uint32_t id, space, first, count;
  /// The type of its variable, which is a struct or an array of them, and that variable's index among the values.
  const bitcode::Type *type;
  std::uint32_t variable;
  DXILComponent component = DXILComponent::Invalid;
  std::uint32_t samples = 0, constant_bytes = 0;
  bool has_counter = false, is_comparison = false;
};

/// The text and the pointers lead into `module`.
struct Program {
  bitcode::Module module;
  /// DXIL's number for the stage, and the word in which containers give it together with the shader model.
  unsigned kind = 0;
  std::uint32_t version = 0;
  /// The first of a library's stands for the whole library, so there is always one.
  std::vector<EntryPoint> entry_points;
  /// Constant buffers, samplers, SRVs and then UAVs.
  std::vector<ResourceRange> resources;

  bool is_library() const { return kind == directx::library_kind; }
  /// Since validator 1.5 the metadata says which members and signature elements are used. Before it, only the code
  /// does.
  bool records_usage() const;
  std::string profile() const;
};

/// Takes the contents of the part DXIL, ILDB or STAT, or bare bitcode.
llvm::Expected<Program> read_program(llvm::StringRef part, bitcode::Depth depth = bitcode::Depth::Declarations);

/// Finds the parts in a container, in a program database, or in the file of `-Fre`, which has parts but no header.
/// A bare program counts as a part named `bare_name`. The parts point into `bytes` or `storage`. A container whose
/// signature shows that it has changed is refused.
llvm::Expected<Container> open(llvm::StringRef bytes, std::string &storage, llvm::StringRef bare_name);

/// The row whose `field` equals `key`. A number that no row has gives the first row.
template <class Info, class Field> const Info &row_or_first(Field Info::*field, auto key) {
  for (const Info &row : rows<decltype(Info::id)>)
    if (row.*field == static_cast<Field>(key))
      return row;
  return *rows<decltype(Info::id)>.begin();
}

inline DXILComponent component_of(const bitcode::Metadata &number) {
  return row_or_first(&DXILComponentInfo::number, number.word()).id;
}

} // namespace bindery::container
