// A SPIR-V module under construction: its ids, types, constants, variables, and what it requires of a device.
#pragma once

#include "support/diagnostics.hpp"
#include "support/options.hpp"

#include <bindery/generated/capabilities_rows.hpp>
#include <bindery/generated/spirv_messages_rows.hpp>
#include <bindery/generated/spirv_tables_rows.hpp>

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/Allocator.h>
#include <spirv/unified1/spirv.hpp>

#include <vector>

namespace llvm {
class Instruction;
class Twine;
} // namespace llvm

namespace bindery::spirv {

using Word = std::uint32_t;
using Id = Word;
using Words = llvm::ArrayRef<Word>;
using WordList = llvm::SmallVector<Word, 12>;

/// A SPIR-V type. Equal types are the same object.
struct DataType {
  Id id = 0;
  spv::Op op = spv::OpTypeVoid;
  /// What a vector, matrix or array is made of, a pointer points to, or an image gives.
  const DataType *element = nullptr;
  /// A scalar's bits, or the number of elements.
  unsigned size = 0;
  bool is_signed = false;
  spv::StorageClass storage{};
  llvm::ArrayRef<const DataType *> members{};
  /// How many structs lie one inside another, starting with this.
  unsigned nesting = 0;

  bool is_vector() const { return op == spv::OpTypeVector; }
  unsigned components() const { return is_vector() ? size : 1; }
  const DataType &scalar() const { return is_vector() ? *element : *this; }
  const DataType *part(unsigned index) const { return element ? element : members[index]; }
  bool is_pointer() const { return op == spv::OpTypePointer; }
  bool is_aggregate() const { return op == spv::OpTypeArray || op == spv::OpTypeStruct; }
  const DataType &innermost() const { return element && !is_pointer() ? element->innermost() : *this; }
  bool holds_16_bits() const;
};

/// A result and its type.
struct Typed {
  Id id = 0;
  const DataType *type = nullptr;

  operator Id() const { return id; }
};

/// A run of instructions.
struct Section {
  void add(spv::Op op, Words operands = {}, Words more = {});
  void add(spv::Op op, Words operands, llvm::StringRef text, Words more = {});

  std::vector<Word> words;
  /// Some instruction was too long for its 16-bit word count.
  bool overflowed = false;
};

/// When other invocations see a write to a variable. A volatile one changes without any write.
enum class Sharing : std::uint8_t { None, AtBarriers, Coherent, Volatile };

class InlineTypes;

class ModuleBuilder {
public:
  ModuleBuilder(const Options &options, Diagnostics &diagnostics);

  /// The version is written as 13 for SPIR-V 1.3.
  int version() const { return version_; }
  bool has_vulkan_memory_model() const {
    return options_.spirv.vulkan_memory_model || has(Capability::VulkanMemoryModel);
  }
  Id new_id() { return next_id_++; }

  /// What messages point at: the instruction if it has a place in the source, and otherwise the location.
  struct Origin {
    const llvm::Instruction *instruction = nullptr;
    Location location = 0;
  } origin;
  Location location() const;
  template <class... Arguments> void report(SPIRVMessage message, const Arguments &...arguments) {
    report_at(location(), message, arguments...);
  }
  template <class... Arguments> void report_at(Location location, SPIRVMessage message, const Arguments &...arguments) {
    diagnostics_.report(location, message, arguments...);
  }

  void check_limit(SPIRVLimit limit, std::size_t count);

  /// These report an error if the options rule out the capability or extension.
  void require(Capability capability);
  void require(Span<Capability> capabilities);
  void require(Extension extension);
  /// For inline SPIR-V, which may name what no table knows.
  void declare_capability(Word number) { capabilities_.insert(number); }
  void declare_extension(llvm::StringRef name) { extensions_.insert(name); }
  bool has(Capability capability) const { return capabilities_.contains(info(capability).number); }
  llvm::ArrayRef<llvm::StringRef> extensions() const { return extensions_.getArrayRef(); }
  Id instruction_set(llvm::StringRef name);

  const DataType *plain_type(spv::Op op) { return type({.op = op}, {}); }
  const DataType *integer_type(unsigned bits = 32, bool is_signed = false);
  const DataType *float_type(unsigned bits = 32);
  const DataType *scalar_type(Scalar scalar);
  /// A vector of one component is the scalar.
  const DataType *vector_type(const DataType *scalar, unsigned components);
  const DataType *matrix_type(const DataType *column, unsigned columns);
  /// A length of 0 is unbounded, and a stride of 0 is none.
  const DataType *array_type(const DataType *element, unsigned length, unsigned stride = 0);
  /// Structs of different variants are different types, which may have names and decorations of their own.
  const DataType *struct_type(llvm::ArrayRef<const DataType *> members, Word variant = 0);
  Word new_variant() { return ++last_variant_; }
  const DataType *pointer_type(spv::StorageClass storage, const DataType *pointee);
  const DataType *sampled_image_type(const DataType *image);
  /// Any other type. `variant` sets apart types whose operands are the same.
  const DataType *type(const DataType &description, Words operands, Word variant = 0);
  /// Returns a type of the same shape with another scalar type.
  const DataType *with_scalar(const DataType *type, const DataType *scalar);
  /// Anything but integers and their vectors stays as it is.
  const DataType *with_sign(const DataType *type, bool is_signed);

  Typed constant(spv::Op op, const DataType *type, Words operands = {});
  /// A scalar from its bits, or a vector of them.
  Typed constant(const DataType *type, std::uint64_t bits);
  Typed real(const DataType *type, double value);
  Typed number(Word value) { return constant(integer_type(), value); }
  /// Each name is declared once.
  Typed specialization_constant(llvm::StringRef name, Word id, const DataType *type, std::uint64_t bits);

  Typed variable(spv::StorageClass storage, const DataType *type, Id initializer = 0);
  /// Notes that the current entry point refers to a global variable.
  void use(Typed variable);
  /// The variables that the current entry point must list. The next one starts with none.
  std::vector<Id> take_interface() { return interface_.takeVector(); }

  Id string(llvm::StringRef text);
  void name(Id id, const llvm::Twine &name);
  void name_member(Id id, Word member, llvm::StringRef name);
  void decorate(Id id, Word decoration, Words operands = {});
  /// Only for a decoration without operands.
  bool is_decorated(Id id, Word decoration) const { return flags_.contains({id, decoration}); }
  void decorate_with_text(Id id, spv::Decoration decoration, llvm::StringRef text);

  /// Keeps words for as long as the module lives.
  Words keep(Words words) { return words.copy(allocator_); }

  std::vector<Word> finish();

  Section entry_points, execution_modes, sources, names, annotations, globals, functions;
  InlineTypes *inline_types = nullptr;
  /// Of each variable, under Vulkan's memory model: see memory_model.hpp.
  llvm::DenseMap<Id, Sharing> sharing;

private:
  bool allows(llvm::StringRef extension) const;
  void add_constant(spv::Op op, Typed result, Words operands);

  const Options &options_;
  Diagnostics &diagnostics_;
  const int version_;
  Id next_id_ = 1;
  Word last_variant_ = 0;
  std::size_t variable_count_ = 0;
  Set<SPIRVLimit> exceeded_;
  llvm::BumpPtrAllocator allocator_;
  Section imports_, strings_;
  llvm::SmallSetVector<Word, 8> capabilities_;
  /// Those that `require` has been asked for. Inline SPIR-V may have declared one before, without its extension.
  llvm::SmallDenseSet<Word, 8> required_;
  llvm::SmallSetVector<llvm::StringRef, 4> extensions_;
  llvm::SmallDenseMap<llvm::StringRef, Id, 2> instruction_sets_, string_ids_;
  llvm::DenseMap<Words, const DataType *> types_;
  llvm::DenseMap<Words, Id> constants_;
  llvm::StringMap<Typed> specialization_constants_;
  llvm::DenseSet<std::pair<Id, Word>> flags_;
  llvm::SetVector<Id, std::vector<Id>> interface_;
};

} // namespace bindery::spirv
