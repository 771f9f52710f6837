#include "spirv/validation.hpp"

#include "spirv/spirv.hpp"

#include <spirv-tools/libspirv.hpp>

using namespace llvm;

namespace bindery::spirv {
namespace {

spv_target_env target_of(const Options &options) {
  spv_target_env target = SPV_ENV_UNIVERSAL_1_5;
  // The tools' names are the flag's, but for the universal environment.
  spvParseTargetEnv(std::string(info(options.spirv.environment).name).c_str(), &target);
  return info(options.spirv.environment).vulkan_version != 0 ? target : SPV_ENV_UNIVERSAL_1_5;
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
  // These are the device features that each layout asks for.
  const Packing packing = options.spirv.packing;
  settings.SetScalarBlockLayout(packing == Packing::DirectX || packing == Packing::Scalar);
  settings.SetRelaxBlockLayout(packing != Packing::OpenGL);
  spv_const_binary_t binary{words.data(), words.size()};
  verdict.is_valid = spvValidateWithOptions(context.CContext(), settings, &binary, nullptr) == SPV_SUCCESS;
  return verdict;
}

/// The validator warns of an extension that it does not know, and has no other way to tell.
bool is_known(StringRef extension, const Options &options) {
  Section probe{{spv::MagicNumber, 0x10000, /*generator*/ 0, /*bound*/ 1, /*schema*/ 0}};
  probe.add(spv::OpCapability, {spv::CapabilityShader});
  probe.add(spv::OpExtension, {}, extension);
  return !run_validator(probe.words, options).has_warning;
}

} // namespace

void validate(Words words, ModuleBuilder &module, const Options &options) {
  const Verdict verdict = run_validator(words, options);
  if (verdict.is_valid)
    return;
  for (const StringRef extension : module.extensions())
    if (!is_known(extension, options))
      return module.report(SPIRVMessage::NotValidated, extension);
  // Old versions take a mesh shader's array of rates for a variable of the wrong type.
  if (module.has(Capability::MeshShadingEXT) && StringRef(verdict.error).contains("PrimitiveShadingRateKHR-04486"))
    return module.report(SPIRVMessage::NotValidated, "a mesh shader's shading rate");
  module.report(SPIRVMessage::Invalid, verdict.error);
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
