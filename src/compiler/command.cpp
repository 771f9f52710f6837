#include "compiler/command.hpp"

#include "compiler/arguments.hpp"
#include "compiler/recompile.hpp"

#include <bindery/generated/resources_rows.hpp>
#include <bindery/generated/targets_rows.hpp>

#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

#include <set>

namespace bindery::compiler {
namespace {

using llvm::StringRef;

constexpr int first_language_with_16_bits = 2018;

std::string with_extension(StringRef path, StringRef extension) {
  llvm::SmallString<128> changed(path);
  llvm::sys::path::replace_extension(changed, extension);
  return std::string(changed);
}

bool is_identifier(StringRef text) {
  return !text.empty() && !llvm::isDigit(text[0]) &&
         llvm::all_of(text, [](char c) { return llvm::isAlnum(c) || c == '_'; });
}

/// Makes a C variable's name from the value of `-E`, which may be a qualified name or, for a library, any text.
std::string variable_for(std::string entry_point) {
  std::ranges::replace_if(entry_point, [](char c) { return llvm::isASCII(c) && !llvm::isAlnum(c); }, '_');
  return "g_" + entry_point;
}

class CommandParser : Command {
public:
  CommandParser(const Client &asker, Diagnostics &diagnostics) : diagnostics_(diagnostics) { client = asker; }

  Command parse(const Request &request) && {
    for (const Argument &argument : split_arguments(request.arguments, diagnostics_, request.read_file))
      add(argument);
    if (input.empty() && request.source)
      input = client.default_input;
    choose_goal();
    choose_paths(request);
    if (!diagnostics_.has_errors())
      check();
    return std::move(*this);
  }

private:
  void add(const Argument &argument) {
    argument_ = &argument;
    const Flag flag = argument.flag;
    given_.insert(flag);
    record_argument(argument, options.directx.recorded_arguments);
    if (const FlagInfo &row = info(flag); !row.advice.empty())
      return diagnostics_.report(0, row.is_refused ? DriverMessage::RefusedFlag : DriverMessage::IgnoredFlag,
                                 argument.spelling(), row.advice);
    switch (info(flag).group) {
    case FlagGroup::Source: return set_source(flag);
    case FlagGroup::Output: return set_output(flag);
    case FlagGroup::Code:
    case FlagGroup::Toolchain: return set_code(flag);
    case FlagGroup::Message: return set_messages(flag);
    case FlagGroup::DirectX: return set_directx(flag);
    case FlagGroup::Container: return set_container(flag);
    case FlagGroup::Vulkan: return set_vulkan(flag);
    case FlagGroup::Program: return diagnostics_.report(0, DriverMessage::NotForACompile, flag);
    }
  }

  void set_input() {
    // DXC's program gives its library the input's name twice.
    if (client.is_dxc_library)
      input.clear();
    // A flag that we lack, written with a slash, has been taken for a path.
    const auto is_flag = [](StringRef word) { return word.find_last_of("/.") == 0 && word.starts_with('/'); };
    if (!input.empty() && (is_flag(input) || is_flag(value())))
      diagnostics_.report(0, DriverMessage::UnknownFlag, is_flag(value()) ? value() : StringRef(input));
    else if (!input.empty())
      diagnostics_.report(0, DriverMessage::SeveralInputs, input, value());
    if (input.empty() || !is_flag(value()))
      input = value();
  }

  void set_source(Flag flag) {
    switch (flag) {
    case Flag::Input: set_input(); break;
    case Flag::Profile: set_profile(); break;
    case Flag::EntryPoint: options.entry_point = value(); break;
    case Flag::Define: options.defines.emplace_back(value()); break;
    case Flag::Include: options.include_folders.push_back(llvm::sys::path::convert_to_slash(value(), windows)); break;
    case Flag::LanguageVersion: options.language_version = info(row<LanguageVersion>()).year; break;
    case Flag::Enable16BitTypes: options.enable_16bit_types = true; break;
    case Flag::BackwardCompatible: options.backward_compatible = true; break;
    case Flag::LegacyMacroExpansion: options.legacy_macro_expansion = true; break;
    case Flag::IgnoreLineDirectives: options.ignore_line_directives = true; break;
    case Flag::Encoding:
      if (!value().equals_insensitive("utf8"))
        refuse("utf8, with which a source in UTF-16 needs a byte order mark");
      break;
    case Flag::Exports: add_exports(); break;
    case Flag::ExportShadersOnly: options.exports_only_shaders = true; break;
    case Flag::DefaultLinkage:
      options.default_linkage = row_in<Linkage>({flag, {value().lower()}}, diagnostics_);
      break;
    case Flag::RowMajor: options.matrix_orientation = Orientation::RowMajor; break;
    case Flag::ColumnMajor: options.matrix_orientation = Orientation::ColumnMajor; break;
    default: break;
    }
  }

  void add_exports() {
    // A mangled name starts with the byte 1, which a command line writes as `\01`.
    const auto unescaped = [](StringRef name) { return name.consume_front("\\01") ? "\01" + name.str() : name.str(); };
    for (const StringRef item : llvm::split(value(), ';')) {
      const auto [names, source] = item.split('=');
      if (names.empty() || item.ends_with("="))
        return refuse("a list such as 'first;new_name,copy=old_name'");
      for (const StringRef name : llvm::split(names, ','))
        if (!name.empty())
          options.exports.push_back({unescaped(name), unescaped(source.empty() ? name : source)});
    }
  }

  void set_profile() {
    root_profile_ = named<RootVersion>(value());
    if (root_profile_)
      return;
    const auto [kind, version] = value().split('_');
    const auto *stage =
        llvm::find_if(rows<Stage>, [kind = kind](const StageInfo &row) { return kind == StringRef(row.profile); });
    const bool is_library = kind == "lib";
    const bool is_stage = !kind.empty() && stage != rows<Stage>.end();
    const bool is_old = is_stage && llvm::is_contained({"4_0", "4_1", "5_0", "5_1"}, version);
    const std::optional<ShaderModel> model = is_library && version == "6_x" ? rows<ShaderModel>.end()[-1].id
                                             : is_old ? rows<ShaderModel>[0].id
                                                      : std::optional<ShaderModel>(named<ShaderModel>(version));
    if (!(is_library || is_stage) || !model || (is_stage && info(*model).number < stage->first_model))
      return refuse("a profile from shader model 6.0 to 6.9, such as ps_6_0, ms_6_5 or lib_6_3");
    if (is_old)
      diagnostics_.report(0, DriverMessage::OldProfile, value());
    options.stage = is_stage ? std::optional(stage->id) : std::nullopt;
    options.shader_model = info(*model).number;
    if (!has(Flag::DefaultLinkage))
      options.default_linkage = version == "6_x" ? Linkage::External : Linkage::Internal;
  }

  void set_output(Flag flag) {
    switch (flag) {
    case Flag::ObjectFile: paths.object = file_name(); break;
    case Flag::HeaderFile: paths.header = file_name(); break;
    case Flag::HeaderVariable: header_variable = identifier(); break;
    case Flag::ListingFile: paths.listing = file_name(); break;
    case Flag::Reflect: paths.reflection = file_name(); break;
    case Flag::Explain: paths.explanation = "-"; break;
    case Flag::EmitHeader: paths.host_header = file_name(); break;
    case Flag::IncludeTrace: paths.include_trace = "-"; break;
    case Flag::TimeReport: paths.time_report = "-"; break;
    case Flag::TimeTrace: paths.time_trace = "-"; break;
    case Flag::TimeTraceFile: paths.time_trace = file_name(); break;
    case Flag::PreprocessToFile: given_.insert(Flag::Preprocess); [[fallthrough]];
    case Flag::PreprocessedFile: paths.preprocessed = file_name(); break;
    case Flag::DependencyFile: paths.dependencies = file_name(); break;
    default: break;
    }
  }

  void set_code(Flag flag) {
    switch (flag) {
    case Flag::NoOptimization: options.optimize = false; break;
    case Flag::Optimization:
      if (!llvm::is_contained({"0", "1", "2", "3"}, value()))
        refuse("0, 1, 2 or 3");
      options.optimize = value() != "0";
      break;
    case Flag::PrintSyntax: options.dump = Dump::SyntaxTree; break;
    case Flag::PrintTyped: options.dump = Dump::TypedTree; break;
    case Flag::PrintPasses: options.dump = Dump::Passes; break;
    case Flag::VerifyIr: options.verify_ir = true; break;
    case Flag::IeeeStrict: options.ieee_strict = true; break;
    case Flag::DenormalMode:
      options.denormal_mode = row_in<DenormalMode>({flag, {value().lower()}}, diagnostics_);
      break;
    case Flag::PreferFlowControl: options.flow_control = FlowControl::Branch; break;
    case Flag::AvoidFlowControl: options.flow_control = FlowControl::Flatten; break;
    case Flag::PackOptimized: options.pack_optimized = true; break;
    case Flag::DebugInfo: options.debug_info = true; break;
    case Flag::Convention: options.convention = row<Convention>(); break;
    case Flag::NoValidation: options.validate = false; break;
    default: break;
    }
  }

  void set_messages(Flag flag) {
    switch (flag) {
    case Flag::WarningsAreErrors: report.warnings_are_errors = true; break;
    case Flag::NoWarnings: report.no_warnings = true; break;
    case Flag::Warning: set_warning(value()); break;
    case Flag::MessageFile: paths.messages = file_name(); break;
    case Flag::ErrorLimit: report.error_limit = number(0); break;
    case Flag::MessageFormat: report.format = row<MessageFormat>(); break;
    case Flag::ShowOption: report.shows_warning_names = true; break;
    case Flag::NoShowOption: report.shows_warning_names = false; break;
    case Flag::Color: report.color = true; break;
    case Flag::NoColor: report.color = false; break;
    default: break;
    }
  }

  void set_warning(StringRef name) {
    if (name == "error" || name == "no-error" || name == "X-")
      report.warnings_are_errors = name == "error";
    else if (name.consume_front("error="))
      report.warnings[name.str()] = WarningAction::Fail;
    else if (name.consume_front("no-error="))
      report.warnings[name.str()] = WarningAction::OnlyWarn;
    else if (name.consume_front("no-"))
      report.warnings[name.str()] = WarningAction::Ignore;
    else
      report.warnings[name.str()] = WarningAction::Warn;
  }

  void set_directx(Flag flag) {
    switch (flag) {
    case Flag::ResourcesMayAlias: options.directx.resources_may_alias = true; break;
    case Flag::UnusedBindings: options.directx.unused_bindings = row<UnusedBindings>(); break;
    case Flag::LegacyReservation: options.directx.unused_bindings = UnusedBindings::ReserveExplicit; break;
    case Flag::ValidatorVersion: set_validator_version(); break;
    case Flag::AllResourcesBound: options.directx.all_resources_bound = true; break;
    case Flag::AutoBindingSpace: options.auto_binding_space = number(0); break;
    case Flag::RootSignatureMacro: root_signature_macro = identifier(); break;
    case Flag::HashSources: options.directx.hashes_sources = true; break;
    case Flag::RootVersion: options.directx.root_version = row<RootVersion>(); break;
    case Flag::EnablePayloadQualifiers:
      options.directx.payload_qualifiers = !has(Flag::DisablePayloadQualifiers);
      break;
    case Flag::DisablePayloadQualifiers: options.directx.payload_qualifiers = false; break;
    case Flag::StripReflection: edits.strips_reflection = options.directx.strip_reflection = true; break;
    case Flag::StripRootSignature: edits.strips_root_signature = true; break;
    case Flag::StripPrivate: edits.strips_private_data = true; break;
    case Flag::Validator: options.directx.validator = value(); break;
    default: break;
    }
  }

  void set_container(Flag flag) {
    switch (flag) {
    case Flag::DebugFile: paths.debug = llvm::sys::path::convert_to_slash(file_name(), windows); break;
    case Flag::ReflectionFile: paths.reflection_data = file_name(); break;
    case Flag::RootSignatureFile: paths.root_signature = file_name(); break;
    case Flag::HashFile: paths.hash = file_name(); break;
    case Flag::GetPrivate: paths.private_data = file_name(); break;
    case Flag::ExtractRootSignature: edits.extracts_root_signature = true; break;
    case Flag::SetRootSignature: edits.root_signature = file_name(); break;
    case Flag::VerifyRootSignature: edits.verified_root_signature = file_name(); break;
    case Flag::LinkVersion: edits.version = file_name(); break;
    case Flag::SetPrivate: edits.private_data = file_name(); break;
    default: break;
    }
  }

  void set_validator_version() {
    // Version 0.0 says that no validator will see the container, so any form of it will do.
    if (value() == "0.0")
      options.directx.validator_version = DirectXOptions::newest_validator;
    else if (value().size() == 3 && value().starts_with("1.") && llvm::isDigit(value().back()))
      options.directx.validator_version = 10 + (value().back() - '0');
    else
      refuse("a version from 1.5 to 1.9, or 0.0 for any");
  }

  void set_vulkan(Flag flag) {
    SpirvOptions &spirv = options.spirv;
    switch (flag) {
    case Flag::Spirv: options.target = Target::SPIRV; break;
    case Flag::Environment: spirv.environment = row<Environment>(); break;
    case Flag::Extension: spirv.extensions.emplace_back(value()); break;
    case Flag::EntryPointName: spirv.entry_point_name = value(); break;
    case Flag::SpirvReflect: spirv.reflect = true; break;
    case Flag::PreserveBindings: spirv.preserve_bindings = true; break;
    case Flag::PreserveInterface: spirv.preserve_interface = true; break;
    case Flag::FlattenResourceArrays: spirv.flatten_resource_arrays = true; break;
    case Flag::UnknownImageFormat: spirv.unknown_image_format = true; break;
    case Flag::MaximalReconvergence: spirv.maximal_reconvergence = true; break;
    case Flag::LegacyMatrixOrder: spirv.legacy_buffer_matrix_order = true; break;
    case Flag::InvertY: spirv.invert_y = true; break;
    case Flag::DxPositionW: spirv.dx_position_w = true; break;
    case Flag::BaseVertex: spirv.nonzero_base_vertex = true; break;
    case Flag::BaseInstance: spirv.nonzero_base_instance = true; break;
    case Flag::VulkanMemoryModel: spirv.vulkan_memory_model = true; break;
    case Flag::StageOrder: spirv.stage_order = row<StageOrder>(); break;
    case Flag::SpirvDebug: spirv.debug.insert(row<SPIRVDebug>()); break;
    case Flag::MaxId: spirv.max_id = number(0); break;
    case Flag::DxLayout: spirv.packing = Packing::DirectX; break;
    case Flag::GlLayout: spirv.packing = Packing::OpenGL; break;
    case Flag::ScalarLayout: spirv.packing = Packing::Scalar; break;
    default: set_bindings(flag);
    }
  }

  void set_bindings(Flag flag) {
    BindingOptions &bindings = options.binding_options;
    switch (flag) {
    case Flag::ConstantShift: add_shift(ResourceClass::CBV); break;
    case Flag::TextureShift: add_shift(ResourceClass::SRV); break;
    case Flag::SamplerShift: add_shift(ResourceClass::Sampler); break;
    case Flag::UnorderedShift: add_shift(ResourceClass::UAV); break;
    case Flag::AutoShift: bindings.shifts_implicit = true; break;
    case Flag::BindRegister: bind_register(); break;
    case Flag::BindGlobals: bindings.globals = slot(0); break;
    case Flag::BindResourceHeap: bindings.resource_heap = slot(0); break;
    case Flag::BindSamplerHeap: bindings.sampler_heap = slot(0); break;
    case Flag::BindCounterHeap: bindings.counter_heap = slot(0); break;
    default: break;
    }
  }

  void add_shift(ResourceClass resource_class) {
    options.shifts.push_back({resource_class, number(0), value(1) == "all" ? std::nullopt : std::optional(number(1))});
  }

  void bind_register() {
    std::uint32_t index = 0;
    for (const ResourceClassInfo &row : rows<ResourceClass>)
      if (StringRef text = value(); text.consume_front_insensitive(row.letter) && llvm::to_integer(text, index, 10))
        return options.bound_registers.push_back({row.id, {index, number(1)}, slot(2)});
    refuse("a register, such as t0");
  }

  void choose_goal() {
    const bool wants_tree = options.dump == Dump::SyntaxTree || options.dump == Dump::TypedTree;
    const bool wants_only_rule = has(Flag::PrintDependencies) ||
                                 (client.is_dxc_library && (has(Flag::WriteDependencies) || has(Flag::DependencyFile)));
    goal = wants_only_rule                                      ? Goal::Dependencies
           : has(Flag::Preprocess)                              ? Goal::Preprocessed
           : has(Flag::FrontEndOnly) || wants_tree              ? Goal::FrontEndIr
           : has(Flag::PrintIr) || options.dump == Dump::Passes ? Goal::FinalIr
                                                                : Goal::Code;
    options.front_end_only = goal == Goal::FrontEndIr;
    input_kind = has(Flag::Recompile)                                      ? InputKind::DebugFile
                 : has(Flag::DumpBinary) || has(Flag::VerifyRootSignature) ? InputKind::Container
                 : root_profile_                                           ? InputKind::RootSignature
                                                                           : InputKind::Source;
    if (input_kind == InputKind::RootSignature) {
      options.directx.root_version = *root_profile_;
      root_signature_macro = options.entry_point;
    }
  }

  void choose_paths(const Request &request) {
    if (paths.dependencies.empty() && has(Flag::WriteDependencies))
      paths.dependencies = with_extension(input, "d");
    if (paths.dependencies.empty() && goal == Goal::Dependencies)
      paths.dependencies = "-";
    if (paths.preprocessed.empty() && goal == Goal::Preprocessed)
      paths.preprocessed = input == "-" ? input : with_extension(input, "i");
    if (header_variable.empty())
      header_variable = variable_for(options.entry_point);
    if (paths.listing.empty() && paths.object.empty() && paths.header.empty() && paths.reflection.empty() &&
        paths.explanation.empty() && paths.host_header.empty() && paths.private_data.empty() &&
        !has(Flag::VerifyRootSignature) && request.list_by_default)
      paths.listing = "-";
    options.listing = !paths.listing.empty();
    // In `-Fe a.hlsl`, the file was likely meant as the input.
    if (input.empty())
      paths.messages.clear();
    report.color &= paths.messages.empty();

    if (options.debug_info && options.spirv.debug.empty())
      options.spirv.debug.insert(SPIRVDebug::Line);
    options.debug_info = options.spirv.debug_has(&SPIRVDebugInfo::has_files);
    DirectXOptions &directx = options.directx;
    directx.has_debug_file = options.debug_info || has(Flag::SlimDebug);
    const bool embeds_debug = has(Flag::EmbedDebug) || input_kind == InputKind::Container ||
                              (paths.debug.empty() && client.embeds_debug_by_default);
    edits.strips_debug = has(Flag::StripDebug) || !embeds_debug;
    if (!paths.debug.ends_with('/'))
      directx.debug_name = paths.debug;
  }

  void check() {
    if (input.empty())
      diagnostics_.report(0, DriverMessage::NoInput);
    else if (!has(Flag::Profile) && goal > Goal::Preprocessed && input_kind == InputKind::Source)
      diagnostics_.report(0, DriverMessage::NoProfile);
    for (const Flag flag : given_)
      if (info(flag).target.value_or(options.target) != options.target)
        diagnostics_.report(0, DriverMessage::FlagForOtherTarget, flag, info(*info(flag).target).name);
    if (!options.shifts.empty() && !options.bound_registers.empty())
      diagnostics_.report(0, DriverMessage::FlagsConflict, Flag::BindRegister, "-fvk-*-shift");
    for (const Flag flag : {Flag::Reflect, Flag::Explain, Flag::EmitHeader})
      require(flag, goal >= Goal::FinalIr && (input_kind == InputKind::Source || input_kind == InputKind::DebugFile),
              "a whole compile");
    for (const Flag flag : {Flag::DumpBinary, Flag::VerifyRootSignature})
      require(flag, goal == Goal::Code, "a whole compile");
    for (const Flag flag : {Flag::ObjectFile, Flag::HeaderFile, Flag::ListingFile})
      if (has(flag) && goal == Goal::Preprocessed)
        diagnostics_.report(0, DriverMessage::OutputIgnored, flag);
    check_debug_flags();
    require(Flag::EnablePayloadQualifiers, options.model_has(ModelFeature::PayloadQualifiers) || !has(Flag::Profile),
            "shader model 6.6");
    for (const Flag flag : {Flag::Exports, Flag::ExportShadersOnly, Flag::DefaultLinkage, Flag::LinkVersion})
      require(flag, !options.stage, "a library profile");
    require(Flag::PreprocessedFile, has(Flag::Preprocess), "'-P'");
    require(Flag::Enable16BitTypes, options.model_has(ModelFeature::SixteenBitTypes) || !has(Flag::Profile),
            "shader model 6.2");
    require(Flag::Enable16BitTypes, options.language_version >= first_language_with_16_bits, "HLSL 2018");
    require(Flag::DenormalMode, options.model_has(ModelFeature::DenormalMode) || !has(Flag::Profile),
            "shader model 6.2");
    if (has(Flag::PackOptimized) && has(Flag::PrefixStable))
      diagnostics_.report(0, DriverMessage::FlagsConflict, Flag::PackOptimized, Flag::PrefixStable);
    if (options.target == Target::DirectX)
      check_validator_version();
  }

  void check_debug_flags() {
    for (const auto &[one, other] :
         {std::pair{Flag::DebugInfo, Flag::SlimDebug}, {Flag::HashSources, Flag::HashBinary}})
      if (has(one) && has(other))
        diagnostics_.report(0, DriverMessage::FlagsConflict, one, other);
    // The other kinds of input bring their own debug information.
    if (input_kind != InputKind::Source)
      return;
    // Programs pass -Fd to DXC's library whether or not they ask for debug information.
    require(Flag::DebugFile, options.directx.has_debug_file || client.is_dxc_library, "'-Zi' or '-Zs'");
    require(Flag::HashSources, options.directx.has_debug_file, "'-Zi' or '-Zs'");
    require(Flag::EmbedDebug, options.debug_info, "'-Zi'");
  }

  /// Shader model 6.N came with validator 1.N.
  void check_validator_version() {
    const ValidatorFeature output = options.stage ? ValidatorFeature::Shaders : ValidatorFeature::Libraries;
    const int least = std::max(info(output).first_version % 10, options.shader_model % 10);
    if (options.directx.validator_version % 10 < least && has(Flag::Profile))
      diagnostics_.report(0, DriverMessage::OldValidator, least);
  }

  void require(Flag flag, bool is_met, StringRef need) {
    if (has(flag) && !is_met)
      diagnostics_.report(0, DriverMessage::FlagNeedsFlag, flag, need);
  }

  bool has(Flag flag) const { return given_.contains(flag); }
  StringRef value(std::size_t index = 0) const { return argument_->values[index]; }
  std::uint32_t number(std::size_t index) { return number_in(*argument_, index, diagnostics_); }
  Slot slot(std::size_t index) { return {number(index), number(index + 1)}; }
  void refuse(StringRef wanted) { diagnostics_.report(0, DriverMessage::BadValue, argument_->flag, wanted, value()); }

  StringRef file_name() {
    if (value().empty())
      refuse("a file's name");
    return value();
  }

  StringRef identifier() {
    if (!is_identifier(value()))
      refuse("an identifier");
    return value();
  }

  template <class Id> Id row() { return row_in<Id>(*argument_, diagnostics_); }

  static constexpr auto windows = llvm::sys::path::Style::windows;

  Diagnostics &diagnostics_;
  const Argument *argument_ = nullptr;
  std::set<Flag> given_;
  std::optional<RootVersion> root_profile_;
};

} // namespace

Command parse_command(const Request &request, const Client &client, Diagnostics &diagnostics) {
  return CommandParser(client, diagnostics).parse(request);
}

} // namespace bindery::compiler
