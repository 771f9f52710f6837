// Follows the debug records while the DXIL interpreter runs a container's debug module.
#include "bitcode.hpp"
#include "debugger.hpp"
#include "interpreter.hpp"
#include "state.hpp"

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/DebugProgramInstruction.h>

namespace bindery::random {
namespace {

using llvm::Constant;
using llvm::DILocalVariable;
using llvm::DILocation;
using test::dxil::Lane;

class Debugger {
public:
  explicit Debugger(Watch &watch) : watch_(watch) {}

  void before(const llvm::Instruction &instruction, Lane &lane) {
    Variables &variables = threads_[lane.id_in_group[0]];
    for (const llvm::DbgVariableRecord &record : filterDbgVars(instruction.getDbgRecordRange())) {
      Known &known = variables[{record.getVariable(), record.getDebugLoc().getInlinedAt()}];
      if (record.isDbgDeclare())
        known.storage.push_back(&record);
      else
        known.values[record.getFragmentOrEntireVariable().OffsetInBits] = lane.value_of(record.getValue());
    }
    const DILocation *place = instruction.getDebugLoc();
    const auto is_in_note = [&] { return place && place->getScope()->getSubprogram()->getName() == "note"; };
    if (!is_in_note() || !llvm::isa<llvm::CallInst>(instruction) || !instruction.getType()->isVoidTy())
      return;
    while (is_in_note())
      place = place->getInlinedAt();
    watch_.stop(static_cast<int>(lane.id_in_group[0]), place->getLine());
    for (const auto &[key, known] : variables)
      if (llvm::StringRef name = key.first->getName();
          name.consume_front("global.") ? watch_.shows_statics(place->getScope()->getSubprogram()->getName())
                                        : key.second == place->getInlinedAt() && is_visible(*key.first, *place))
        watch_.show(name, contents_of(known, lane));
  }

private:
  struct Known {
    /// By their offsets in bits.
    std::map<std::uint64_t, Constant *> values;
    std::vector<const llvm::DbgVariableRecord *> storage;
  };
  using Variables = std::map<std::pair<const DILocalVariable *, const DILocation *>, Known>;

  static bool is_visible(const DILocalVariable &variable, const DILocation &place) {
    const llvm::DIScope *scope = place.getScope();
    while (scope && scope != variable.getScope())
      scope = scope->getScope();
    return scope && variable.getLine() < place.getLine();
  }

  /// The length of the vector or the row that lies at an offset in a type.
  static std::uint64_t columns_at(const llvm::DIType *type, std::uint64_t offset) {
    if (const auto *derived = llvm::dyn_cast<llvm::DIDerivedType>(type))
      return columns_at(derived->getBaseType(), offset - derived->getOffsetInBits());
    const auto *whole = llvm::dyn_cast<llvm::DICompositeType>(type);
    if (!whole)
      return 1;
    if (const llvm::DITemplateParameterArray parameters = whole->getTemplateParams())
      return llvm::mdconst::extract<llvm::ConstantInt>(
                 llvm::cast<llvm::DITemplateValueParameter>(parameters[parameters.size() - 1])->getValue())
          ->getZExtValue();
    if (const llvm::DIType *element = whole->getBaseType())
      return columns_at(element, offset % std::max<std::uint64_t>(element->getSizeInBits(), 1));
    const llvm::DIType *member = nullptr;
    for (const llvm::DINode *node : whole->getElements())
      if (const auto *next = llvm::cast<llvm::DIType>(node); next->getOffsetInBits() <= offset)
        member = next;
    return columns_at(member, offset);
  }

  static Contents contents_of(const Known &known, const Lane &lane) {
    Contents contents;
    const auto add = [&](std::uint64_t offset, Constant *value) {
      if (value && !llvm::isa<llvm::UndefValue>(value))
        contents[offset] = test::dxil::bits_of(value).getZExtValue();
    };
    for (const auto &[offset, value] : known.values)
      add(offset, value);
    for (const llvm::DbgVariableRecord *record : known.storage) {
      const auto *array = llvm::cast<llvm::AllocaInst>(record->getAddress());
      const llvm::Type *type = array->getAllocatedType();
      const std::uint64_t length = type->isArrayTy() ? type->getArrayNumElements() : 1;
      const std::uint64_t bits = (type->isArrayTy() ? type->getArrayElementType() : type)->getScalarSizeInBits();
      const auto piece = record->getFragmentOrEntireVariable();
      // LLVM's reader drops `dx.dbg.varlayout`. An array that has it holds one component of each vector.
      const std::uint64_t stride =
          bits *
          (piece.SizeInBits == length * bits ? 1 : columns_at(record->getVariable()->getType(), piece.OffsetInBits));
      for (std::uint64_t i = 0; i < length; ++i)
        add(piece.OffsetInBits + (i * stride), lane.memory.lookup({array, i * bits / 8}));
    }
    return contents;
  }

  Watch &watch_;
  std::array<Variables, threads> threads_;
};

} // namespace

void add_dxil_stops(Shader &shader) { add_to_note(shader, "hashes[thread] = hash;"); }

test::Outcome debug_dxil(test::Job &job, Watch watch) {
  Debugger debugger(watch);
  return watch.verdict(test::dxil::interpret(
      job, [&](const llvm::Instruction &instruction, Lane &lane) { debugger.before(instruction, lane); }));
}

bool has_same_dxil(llvm::ArrayRef<std::uint8_t> left, llvm::ArrayRef<std::uint8_t> right) {
  return llvm::cantFail(test::dxil::bitcode_in(left, "DXIL")) == llvm::cantFail(test::dxil::bitcode_in(right, "DXIL"));
}

} // namespace bindery::random
