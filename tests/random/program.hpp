// Random HLSL programs whose results are known.
#pragma once

#include "layout.hpp"

#include <array>
#include <map>
#include <set>

namespace bindery::random {

/// Each thread runs the program on its own row of inputs, and its own element of what is written.
inline constexpr int threads = 4;
inline constexpr Cell inputs[threads][4] = {{0, 1, 2, 3}, {7, -3, 0, 12}, {-1, 5, 100, -8}, {2, 2, -77, 1}};

enum class Target : std::uint8_t { SPIRV, DXIL };

/// A layout of buffers for Vulkan. DirectX has only one.
struct Packing {
  const char *name;
  const char *flag;
  Rule uniform;
  Rule storage;

  /// Its programs also run as DXIL that is translated for Vulkan, so they have no texture buffers, counters or push
  /// constants, which a translator binds in other ways.
  bool serves_dxil() const { return uniform == Rule::Registers; }
};

inline constexpr Packing packings[] = {{"default", "", Rule::Relaxed140, Rule::Relaxed430},
                                       {"dx", "-fvk-use-dx-layout", Rule::Registers, Rule::Packed},
                                       {"gl", "-fvk-use-gl-layout", Rule::Std140, Rule::Std430},
                                       {"scalar", "-fvk-use-scalar-layout", Rule::Packed, Rule::Packed}};

struct Buffer {
  enum Kind : std::uint8_t { Uniform, Storage, Texels, WriteableTexels, Texture, Pushed, Counter, Pointee };
  /// A counter follows its buffer, and the elements of an array follow each other.
  std::string name;
  Kind kind;
  /// The register's letter. Its number is the binding.
  char register_class;
  int binding;
  Type element;
  /// As in `DATA` and `EXPECT` directives. `after` is empty if it is only read.
  std::string before;
  std::string after{};
};

struct Recipe {
  std::uint32_t seed = 0;
  const Packing *packing = packings;
  /// It decides where values lie in the buffers, and what the source may use.
  Target target = Target::SPIRV;
  int first_binding = 0;
  /// The serial numbers of statements to leave out, and of expressions to replace by constants.
  std::set<int> omitted{};
  /// Other compilers refuse a choice between separate resources.
  bool may_choose_resources = true;

  /// A shader has one block of push constants, so only one of its programs may.
  bool may_push_constants() const { return seed % 4 == 0; }
  /// Only one of a shader's programs has one, since some devices have few descriptors.
  bool has_resource_array() const { return seed % 4 == 1; }
  /// Separate resources take the place of that array's elements.
  bool chooses_resources() const { return may_choose_resources && seed % 8 == 5; }
  /// For Vulkan, its writeable structured buffers are arrays behind buffer pointers.
  bool has_buffer_pointers() const { return seed % 4 >= 2 && !packing->serves_dxil(); }
  /// These programs are compiled for shader model 6.9.
  bool has_long_vectors() const { return target == Target::DXIL && seed / 4 % 5 == 4; }
  Rule uniform_rule() const { return target == Target::DXIL ? Rule::Registers : packing->uniform; }
  Rule storage_rule() const { return target == Target::DXIL ? Rule::Packed : packing->storage; }
};

struct Program {
  /// Declarations that end with the function `entry`, and use `thread`, `input` and `note`.
  std::string source;
  std::string entry;
  /// Statements for all threads to run together, before and after `entry`.
  std::string before, after;
  std::vector<Buffer> buffers;
  /// Of all that each thread passes to `note`.
  std::array<std::uint32_t, threads> hashes{};
  /// Each thread's memory at each number that it notes.
  std::array<std::vector<Value>, threads> notes;
  /// The address and the type of each variable.
  std::map<std::string, std::pair<int, Type>> variables;
  bool has_16_bit_types = false;
  /// The greatest serial number.
  int pieces = 0;
};

/// No program has more. Each may have a counter.
inline constexpr int most_buffers = 2;
/// No loop's counter gets as far. In DirectX each element takes a register.
inline constexpr int resource_array_length = 4;
inline constexpr int most_bindings = 2 * most_buffers + resource_array_length;

/// Omits whatever turns out to be undefined for some thread, besides what the recipe omits.
Program generate(Recipe recipe);

} // namespace bindery::random
