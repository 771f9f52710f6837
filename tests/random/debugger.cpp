#include "debugger.hpp"

#include "bitcode.hpp"
#include "interpreter.hpp"
#include "state.hpp"

#include <llvm/ADT/Sequence.h>
#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/DebugProgramInstruction.h>
#include <spirv/unified1/spirv.hpp>

#include <cstring>

namespace bindery::random {
namespace {

using llvm::Constant;
using llvm::DILocalVariable;
using llvm::DILocation;
using test::dxil::Lane;

class Debugger {
public:
  Debugger(const Program &program, Watched &watched) : program_(program), watched_(watched) {}

  void before(const llvm::Instruction &instruction, Lane &lane) {
    Thread &thread = threads_[lane.id_in_group[0]];
    for (const llvm::DbgVariableRecord &record : filterDbgVars(instruction.getDbgRecordRange())) {
      Known &known = thread.variables[{record.getVariable(), record.getDebugLoc().getInlinedAt()}];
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
    const Value &memory = program_.notes[lane.id_in_group[0]].at(thread.stops++);
    for (const auto &[key, known] : thread.variables)
      if (key.second == place->getInlinedAt() && is_visible(*key.first, *place))
        check(*key.first, contents_of(known, lane), memory, *place);
  }

  bool has_seen_all_stops() const {
    return llvm::all_of(llvm::seq(threads), [&](int i) { return threads_[i].stops == program_.notes[i].size(); });
  }

private:
  /// A variable's scalars, by their offsets in bits.
  using Contents = std::map<std::uint64_t, Constant *>;
  struct Known {
    Contents values;
    std::vector<const llvm::DbgVariableRecord *> storage;
  };
  struct Thread {
    std::map<std::pair<const DILocalVariable *, const DILocation *>, Known> variables;
    std::size_t stops = 0;
  };

  static bool is_visible(const DILocalVariable &variable, const DILocation &place) {
    const llvm::DIScope *scope = place.getScope();
    while (scope && scope != variable.getScope())
      scope = scope->getScope();
    return scope && variable.getLine() < place.getLine();
  }

  static Contents contents_of(const Known &known, const Lane &lane) {
    Contents contents = known.values;
    for (const llvm::DbgVariableRecord *record : known.storage) {
      const auto *array = llvm::cast<llvm::AllocaInst>(record->getAddress());
      const llvm::Type *type = array->getAllocatedType();
      const std::uint64_t length = type->isArrayTy() ? type->getArrayNumElements() : 1;
      const std::uint64_t bits = (type->isArrayTy() ? type->getArrayElementType() : type)->getScalarSizeInBits();
      const auto piece = record->getFragmentOrEntireVariable();
      // LLVM's reader drops `dx.dbg.varlayout`, so the stride of a scattered array is known only outside structs.
      const bool is_scattered = piece.SizeInBits != length * bits;
      if (is_scattered && record->getVariable()->getType()->getTag() == llvm::dwarf::DW_TAG_structure_type)
        continue;
      const auto *list = llvm::dyn_cast<llvm::DICompositeType>(record->getVariable()->getType());
      if (is_scattered && list && list->getBaseType()->getTag() == llvm::dwarf::DW_TAG_structure_type)
        continue;
      const std::uint64_t stride = is_scattered ? *record->getVariable()->getSizeInBits() / length : bits;
      for (std::uint64_t i = 0; i < length; ++i)
        contents[piece.OffsetInBits + (i * stride)] = lane.memory.lookup({array, i * bits / 8});
    }
    return contents;
  }

  void check(const DILocalVariable &variable, const Contents &contents, const Value &memory, const DILocation &place) {
    const auto found = program_.variables.find(variable.getName().str());
    if (found == program_.variables.end())
      return;
    auto [address, type] = found->second;
    std::uint64_t offset = 0;
    for (const Scalar &scalar : type.scalars()) {
      const auto shown = contents.find(std::exchange(offset, offset + scalar.bits));
      const Cell expected = memory[address++];
      ++watched_.scalars;
      if (shown == contents.end() || !shown->second || llvm::isa<llvm::UndefValue>(shown->second))
        continue;
      ++watched_.available;
      Constant *value = shown->second;
      const bool is_right = scalar.is_real()
                                ? value->getType()->isFloatingPointTy() &&
                                      test::dxil::real_of(value) * real_one == static_cast<double>(expected)
                                : value == test::dxil::from_bits(value->getType(), expected);
      if (!is_right)
        test::dxil::fail("the debugger shows a wrong value for bit " + llvm::Twine(shown->first) + " of " +
                         variable.getName() + " in line " + llvm::Twine(place.getLine()));
    }
  }

  const Program &program_;
  Watched &watched_;
  std::array<Thread, threads> threads_;
};

/// The first word of each instruction in the functions. Debug information adds instructions of its own set, which is
/// the first that it imports, and extracts components for them.
std::vector<std::uint32_t> instructions_of(llvm::ArrayRef<std::uint8_t> bytes) {
  std::vector<std::uint32_t> words(bytes.size() / sizeof(std::uint32_t)), kept;
  std::memcpy(words.data(), bytes.data(), bytes.size());
  std::uint32_t debug_set = 0;
  constexpr std::size_t header_words = 5;
  for (std::size_t i = header_words; i < words.size(); i += words[i] >> spv::WordCountShift) {
    const std::uint32_t op = words[i] & spv::OpCodeMask;
    if (op == spv::OpExtInstImport && llvm::StringRef(reinterpret_cast<char *>(&words[i + 2])).contains("DebugInfo"))
      debug_set = words[i + 1];
    if ((op == spv::OpFunction || !kept.empty()) && op != spv::OpCompositeExtract &&
        !(op == spv::OpExtInst && words[i + 3] == debug_set))
      kept.push_back(words[i]);
  }
  return kept;
}

} // namespace

void add_stops(Shader &shader) {
  const std::string update = "hash = hash * 31 + v;";
  shader.source.insert(shader.source.find(update) + update.size(), " hashes[thread] = hash;");
}

test::Outcome debug(test::Job &job, const Program &program, Watched &watched) {
  Debugger debugger(program, watched);
  const test::Outcome outcome = test::dxil::interpret(
      job, [&](const llvm::Instruction &instruction, Lane &lane) { debugger.before(instruction, lane); });
  if (outcome.status == test::Outcome::Passed && !debugger.has_seen_all_stops())
    return test::failure_unless_empty("the debugger missed a call of note\n");
  return outcome;
}

bool has_same_code(llvm::ArrayRef<std::uint8_t> left, llvm::ArrayRef<std::uint8_t> right, Target target) {
  if (target == Target::SPIRV)
    return instructions_of(left) == instructions_of(right);
  return llvm::cantFail(test::dxil::bitcode_in(left, "DXIL")) == llvm::cantFail(test::dxil::bitcode_in(right, "DXIL"));
}

} // namespace bindery::random
