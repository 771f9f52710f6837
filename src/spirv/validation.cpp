#include "spirv/validation.hpp"

#include "spirv/spirv.hpp"

#include <spirv-tools/libspirv.hpp>

using namespace llvm;

namespace bindery::spirv {
namespace {

spv_target_env target_of(const Options &options) {
  spv_target_env target{};
  spvParseTargetEnv(std::string(info(options.spirv.environment).tools_name).c_str(), &target);
  return target;
}

struct Verdict {
  bool is_valid = false;
  bool has_warning = false;
  std::string error;
};

Verdict run_validator(Words words, const Options &options) {
  Verdict verdict;
  spvtools::Context context(target_of(options));
  context.SetMessageConsumer([&](spv_message_level_t level, const char *, const spv_position_t &, const char *text) {
    if (level == SPV_MSG_WARNING)
      verdict.has_warning = true;
    else if (verdict.error.empty())
      verdict.error = StringRef(text).trim();
  });
  spvtools::ValidatorOptions settings;
  settings.SetFriendlyNames(false);
  settings.SetUniversalLimit(spv_validator_limit_max_id_bound, options.spirv.max_id);
  // These are the device features that each layout asks for.
  const Packing packing = options.spirv.packing;
  settings.SetScalarBlockLayout(packing == Packing::DirectX || packing == Packing::Scalar);
  settings.SetRelaxBlockLayout(packing != Packing::OpenGL);
  spv_const_binary_t binary{words.data(), words.size()};
  verdict.is_valid = spvValidateWithOptions(context.CContext(), settings, &binary, nullptr) == SPV_SUCCESS;
  return verdict;
}

/// SPIRV-Tools cannot be asked whether it knows an extension, so this validates a tiny module and looks for a warning.
bool is_known(StringRef extension, const Options &options) {
  Section probe{{spv::MagicNumber, 0x10000, /*generator*/ 0, /*bound*/ 1, /*schema*/ 0}};
  probe.add(spv::OpCapability, {spv::CapabilityShader});
  probe.add(spv::OpExtension, {}, extension);
  return !run_validator(probe.words, options).has_warning;
}

/// The linked validator may be older than an extension that a module uses. It then stops at the first word that it does
/// not know, and says nothing of the rest. So it is given a copy of the module without the parts that it does not know.
class KnownPart {
public:
  KnownPart(Words words, const Options &options) : words_(words), options_(options) {}

  Words words() const { return words_; }
  /// The validator does not know one of the types, and so can say nothing of what uses it.
  bool lacks_type() const { return lacks_type_; }
  bool lacks_code() const { return lacks_code_; }

  /// An extension may have had another name before, with the same numbers.
  void leave_out(StringRef extension) {
    Section named, forerunner;
    named.add(spv::OpExtension, {}, extension);
    for (const SPIRVForerunnerInfo &row : rows<SPIRVForerunner>)
      if (extension == StringRef(info(row.extension).name))
        forerunner.add(spv::OpExtension, {}, row.name);
    replace(std::ranges::search(words_, named.words).begin() - words_.begin(), forerunner.words);
  }

  void leave_out_built_in(Word number) {
    for (size_t at = header_size; at < words_.size(); at += instruction_at(at).size())
      if (is_built_in(instruction_at(at)) && words_[at + 3] == number)
        leave_out(at);
  }

  void leave_out_derivatives() {
    for (size_t at = header_size; at < words_.size(); at += instruction_at(at).size())
      if (takes_derivatives(words_[at] & spv::OpCodeMask)) {
        Section instead;
        instead.add(spv::OpUndef, instruction_at(at).slice(1, 2));
        replace(at, instead.words);
      }
  }

  void leave_out_unknown_instructions() {
    while (const std::optional<size_t> at = first_unknown())
      leave_out(*at);
  }

private:
  static constexpr size_t header_size = 5;

  static bool is_built_in(Words instruction) {
    return (instruction[0] & spv::OpCodeMask) == spv::OpDecorate && instruction[2] == spv::DecorationBuiltIn;
  }

  static bool takes_derivatives(Word opcode) {
    return (opcode >= spv::OpDPdx && opcode <= spv::OpFwidthCoarse) ||
           is_contained<Word>({spv::OpImageSampleImplicitLod, spv::OpImageSampleDrefImplicitLod, spv::OpImageQueryLod,
                               spv::OpImageSparseSampleImplicitLod, spv::OpImageSparseSampleDrefImplicitLod},
                              opcode);
  }

  Words instruction_at(size_t at) const { return Words(words_).slice(at, words_[at] >> spv::WordCountShift); }

  void replace(size_t at, Words others) {
    const auto start = words_.begin() + at;
    words_.insert(words_.erase(start, start + instruction_at(at).size()), others.begin(), others.end());
  }

  /// Other instructions may refer to the one that is removed. So a result is replaced by OpUndef, and a BuiltIn
  /// decoration by a Location.
  void leave_out(size_t at) {
    const Words instruction = instruction_at(at);
    Section instead;
    if (is_built_in(instruction))
      instead.add(spv::OpDecorate, {instruction[1], spv::DecorationLocation, spare_location_ += 8});
    else if (is_in_function_ && instruction.size() >= 3 && types_.contains(instruction[1]))
      instead.add(spv::OpUndef, instruction.slice(1, 2));
    lacks_code_ |= is_in_function_;
    lacks_type_ |=
        !is_in_function_ && !is_contained<Word>({spv::OpCapability, spv::OpExecutionMode, spv::OpExecutionModeId,
                                                 spv::OpDecorate, spv::OpDecorateId, spv::OpMemberDecorate},
                                                instruction[0] & spv::OpCodeMask);
    replace(at, instead.words);
  }

  /// Where the first instruction is whose opcode, or an operand's value, the parser does not know.
  std::optional<size_t> first_unknown() {
    const auto note = [](void *self, const spv_parsed_instruction_t *instruction) {
      KnownPart &part = *static_cast<KnownPart *>(self);
      part.parsed_ += instruction->num_words;
      part.is_in_function_ |= instruction->opcode == spv::OpFunction;
      if (instruction->result_id != 0 && instruction->type_id == 0)
        part.types_.insert(instruction->result_id);
      return SPV_SUCCESS;
    };
    std::string fault;
    spvtools::Context context(target_of(options_));
    context.SetMessageConsumer(
        [&](spv_message_level_t, const char *, const spv_position_t &, const char *text) { fault = text; });
    parsed_ = header_size;
    is_in_function_ = false;
    spvBinaryParse(context.CContext(), this, words_.data(), words_.size(), nullptr, note, nullptr);
    const bool is_unknown = fault.starts_with("Invalid opcode") || StringRef(fault).contains(" operand: ");
    return is_unknown ? std::optional(parsed_) : std::nullopt;
  }

  SmallVector<Word, 0> words_;
  const Options &options_;
  size_t parsed_ = 0;
  bool is_in_function_ = false, lacks_code_ = false, lacks_type_ = false;
  DenseSet<std::uint64_t> types_;
  Word spare_location_ = 2048;
};

} // namespace

void validate(Words words, ModuleBuilder &module, const Options &options) {
  if (run_validator(words, options).is_valid)
    return;
  KnownPart known(words, options);
  // Old validators wrongly refuse a mesh shader's array of primitive shading rates, and its use of derivatives.
  if (module.has(Capability::MeshShadingEXT)) {
    known.leave_out_built_in(spv::BuiltInPrimitiveShadingRateKHR);
    known.leave_out_derivatives();
  }
  StringRef unknown;
  for (const StringRef extension : module.extensions())
    if (!is_known(extension, options))
      known.leave_out(unknown = extension);
  if (!unknown.empty())
    known.leave_out_unknown_instructions();
  if (known.lacks_type())
    return module.report(SPIRVMessage::NotValidatedAtAll, unknown);

  const Verdict verdict = run_validator(known.words(), options);
  if (!verdict.is_valid)
    module.report(SPIRVMessage::Invalid, verdict.error);
  if (!unknown.empty() && (!verdict.is_valid || known.lacks_code()))
    module.report(SPIRVMessage::NotValidated, unknown);
}

std::string disassemble(ArrayRef<std::uint32_t> words) {
  spvtools::SpirvTools tools(SPV_ENV_UNIVERSAL_1_6);
  std::string text, fault;
  tools.SetMessageConsumer(
      [&](spv_message_level_t, const char *, const spv_position_t &, const char *message) { fault = message; });
  const bool is_read = tools.Disassemble(words.data(), words.size(), &text,
                                         SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES | SPV_BINARY_TO_TEXT_OPTION_INDENT);
  return is_read ? text : "; The linked SPIRV-Tools cannot read this module: " + fault + "\n";
}

} // namespace bindery::spirv
