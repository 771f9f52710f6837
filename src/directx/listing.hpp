// The text of `-Fc`.
#pragma once

#include "directx/tables.hpp"

#include <bindery/generated/resources_rows.hpp>
#include <bindery/generated/subobjects_rows.hpp>

#include <string>
#include <vector>

namespace llvm {
class Module;
}

namespace bindery::directx {

struct Shader;

/// What the comments at the top say, whether it comes from a compile or from a container.
struct Listing {
  struct Element {
    std::string name;
    std::vector<std::uint32_t> indices;
    /// It is negative for an element that has no register.
    int first_row;
    /// Masks of a register's four columns.
    unsigned columns, used_columns;
    std::string_view scalar;
    DXILInterpolation interpolation;
  };
  struct Signature {
    DXILSignature which;
    std::string entry_point;
    std::vector<Element> elements;
  };
  struct Resource {
    std::string name;
    ResourceClass resource_class;
    std::uint32_t first, space, count;
    std::string type;
  };
  struct Subobject {
    SubobjectKind kind;
    std::string name;
    std::vector<std::string> values;
  };

  Set<DXILFlag> flags;
  std::vector<Signature> signatures;
  std::vector<Resource> resources;
  std::vector<Subobject> subobjects;
};

/// What the shader needs, its signatures and bindings as comments, and then the module in today's LLVM syntax.
std::string write_listing(const Listing &listing, const llvm::Module &module);
std::string write_listing(Shader &shader);

} // namespace bindery::directx
