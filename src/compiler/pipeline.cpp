#include "compiler/pipeline.hpp"

#include "compiler/container_outputs.hpp"
#include "compiler/recompile.hpp"
#include "compiler/reflect.hpp"
#include "compiler/reflect_code.hpp"
#include "compiler/translation.hpp"
#include "container/disassemble.hpp"
#include "directx/directx.hpp"
#include "directx/root_signature/root_signature.hpp"
#include "header/header.hpp"
#include "spirv/spirv.hpp"
#include "syntax/includes.hpp"

#include <bindery/generated/driver_messages_rows.hpp>

#include <llvm/ADT/StringSet.h>

namespace bindery::compiler {
namespace {

/// The same source for the other target, as far as reflection needs it.
class Counterpart {
public:
  Counterpart(const Request &request, const FileReader &reader, const Command &original)
      : reporter_(reader), command_(for_other_target(original)), translation_(request, command_, reporter_) {
    translation_.run_front_end();
    reporter_.take_errors_back();
    translation_.run_passes();
    if (!reporter_.has_errors())
      check_reflection_size(translation_.program(), command_.options, reporter_);
  }

  void complete(reflection::Shader &shader, const Options &options) {
    take_numbers(command_.options.target, shader,
                 reporter_.has_errors() ? reflection::Shader{} : reflect(translation_.program(), options));
  }

  /// Null if the source does not compile for this target.
  const ir::Program *program() { return reporter_.has_errors() ? nullptr : &translation_.program(); }

  std::vector<std::string> included_files() { return syntax::included_files(reporter_.sources()); }

private:
  static Command for_other_target(Command command) {
    command.options.target = command.options.target == SPIRV ? DirectX : SPIRV;
    command.options.debug_info = false;
    return command;
  }

  Reporter reporter_;
  const Command command_;
  Translation translation_;
};

class Pipeline {
public:
  Pipeline(const Request &request, const Client &client)
      : request_(request), reader_(make_reader()), reporter_(reader_),
        command_(parse_command(request, client, reporter_)), has_bad_arguments_(failed()), options_(command_.options),
        translation_(request, command_, reporter_) {
    reporter_.configure(command_.report);
  }

  /// For `-recompile`: the compile to run in place of this one.
  std::optional<Request> request_in_debug_file() {
    if (failed() || command_.input_kind != InputKind::DebugFile)
      return std::nullopt;
    const std::optional<std::string> bytes = binary_input();
    return bytes ? recorded_request(request_, command_.input, *bytes, reporter_) : std::nullopt;
  }

  const std::string &input() const { return command_.input; }

  Compilation run() {
    if (!failed())
      reach_goal();
    reporter_.take_errors_back();
    list_sources();
    if (!failed() && !command_.paths.dependencies.empty())
      products_.rule = make_rule(command_, sources_, reporter_);
    Result result;
    reporter_.finish(result);
    if (!command_.paths.include_trace.empty())
      result.include_trace = syntax::include_trace(reporter_.sources());
    products_.timeline.end_step("Output");
    return {std::move(result), command_, std::move(products_), sources_, has_bad_arguments_};
  }

private:
  FileReader make_reader() const {
    if (!request_.read_file)
      return {};
    return [this](std::string_view path) {
      const std::string plain = plain_path(path);
      // A source may include itself.
      if (request_.source && plain == plain_path(command_.input))
        return request_.source;
      return request_.read_file(command_.client.is_dxc_library ? path : plain);
    };
  }

  std::optional<std::string> binary_input() {
    llvm::ErrorOr<std::string> bytes = request_.source ? *request_.source : read_bytes(command_.input, reader_);
    if (bytes)
      return std::move(*bytes);
    reporter_.report(0, DriverMessage::CannotRead, command_.input, bytes.getError().message());
    return std::nullopt;
  }

  bool failed() const { return reporter_.has_errors(); }
  bool wants_reflection() const { return request_.reflect || !command_.paths.reflection.empty(); }

  void reach_goal() {
    if (command_.input_kind == InputKind::Container)
      return load_input();
    if (command_.goal == Goal::Dependencies)
      return translation_.preprocessor().skip_all();
    if (command_.goal == Goal::Preprocessed) {
      products_.code = translation_.preprocessor().print();
      return;
    }
    if (command_.input_kind == InputKind::RootSignature)
      return compile_root_signature();
    translation_.run_front_end();
    products_.timeline.end_step("Front end");
    if (command_.goal >= Goal::FinalIr)
      translation_.run_passes();
    products_.timeline.end_step("Passes");
    if (!failed() && command_.goal >= Goal::FinalIr)
      add_reflection();
    if (failed())
      return;
    if (command_.goal != Goal::Code)
      print_ir();
    else if (options_.target == SPIRV)
      emit_spirv();
    else
      emit_directx();
  }

  void add_reflection() {
    if (wants_reflection() || !command_.paths.explanation.empty() || !command_.paths.host_header.empty())
      check_reflection_size(translation_.program(), options_, reporter_);
    if (failed())
      return;
    if (wants_reflection())
      products_.reflection = reflect_both(options_.spirv.packing);
    if (!command_.paths.explanation.empty())
      products_.explanation = explain(reflect_both(options_.spirv.packing), reflect_both(Packing::DirectX));
    if (!command_.paths.host_header.empty())
      add_host_header();
  }

  /// The two targets are not merged as in reflection, since a source may give them different members.
  void add_host_header() {
    std::vector<header::View> views;
    for (const Target target : {DirectX, SPIRV}) {
      const bool is_own = target == options_.target || !counterpart();
      const ir::Program *program = is_own ? &translation_.program() : counterpart()->program();
      if (!program)
        continue;
      Options options = options_;
      options.target = target;
      options.spirv.flatten_resource_arrays &= target == SPIRV;
      views.push_back({target, *program, reflect(*program, options)});
    }
    const std::string &path = command_.paths.host_header;
    products_.host_header = header::write(path == "-" ? command_.input : path, views, options_, reporter_);
  }

  /// Null unless the source tells the targets apart.
  Counterpart *counterpart() {
    if (!counterpart_ && translation_.may_depend_on_target())
      counterpart_.emplace(request_, reader_, command_);
    return counterpart_ ? &*counterpart_ : nullptr;
  }

  /// Reflects the shader for both targets. One compile is enough, unless the source may differ between the targets.
  reflection::Shader reflect_both(Packing packing) {
    Options options = options_;
    options.spirv.packing = packing;
    reflection::Shader shader = reflect(translation_.program(), options);
    if (Counterpart *other = counterpart())
      other->complete(shader, options);
    return shader;
  }

  void list_sources() {
    sources_ = syntax::included_files(reporter_.sources());
    // After a bad flag the input is not opened.
    if (sources_.empty())
      sources_.push_back(command_.input);
    llvm::append_range(sources_, other_inputs_);
    if (!counterpart_)
      return;
    const llvm::StringSet<> own(llvm::from_range, sources_);
    for (std::string &path : counterpart_->included_files())
      if (!own.contains(path))
        sources_.push_back(std::move(path));
  }

  void emit_spirv() {
    const std::vector<std::uint32_t> words = spirv::emit(translation_.program(), options_, reporter_);
    products_.code.assign(reinterpret_cast<const char *>(words.data()), words.size() * sizeof(words[0]));
    if (options_.listing && !failed())
      products_.listing = spirv::disassemble(words);
    if (wants_reflection() && !failed())
      products_.reflection.vulkan = reflect_spirv_code(words);
  }

  void emit_directx() {
    const std::vector<SourceText> sources =
        options_.directx.has_debug_file ? syntax::source_texts(reporter_.sources()) : std::vector<SourceText>();
    directx::Output output = directx::emit(translation_.program(), sources, options_, reporter_);
    reporter_.take_errors_back();
    if (failed())
      return;
    if (wants_reflection())
      reflect_directx_code(products_.reflection, output);
    products_.listing = std::move(output.listing);
    container::Builder parts(std::move(output.parts));
    // With -Zi the debug module holds the sources.
    if (options_.directx.has_debug_file && !options_.debug_info)
      parts.set("SRCI", source_info(sources, options_.directx.recorded_arguments));
    finish(std::move(parts));
  }

  void compile_root_signature() {
    translation_.preprocessor().skip_all();
    const auto macro = translation_.root_signature_text();
    const std::optional<directx::RootSignature> root =
        macro ? directx::parse_root_signature(macro->first, options_.directx.root_version, macro->second, reporter_)
              : std::nullopt;
    if (!root)
      return;
    directx::check_root_signature(*root, std::nullopt, macro->second, reporter_);
    products_.listing = macro->first + "\n";
    finish(container::Builder({{"RTS0", directx::serialize(*root)}}));
  }

  void load_input() {
    const std::optional<std::string> bytes = binary_input();
    if (std::optional<container::Builder> parts =
            bytes ? load_container(command_.input, *bytes, reporter_) : std::nullopt)
      finish(std::move(*parts));
    if (failed() || !options_.listing)
      return;
    if (llvm::Error error = container::disassemble(*bytes).moveInto(products_.listing))
      reporter_.report(0, DriverMessage::CannotRead, command_.input, llvm::toString(std::move(error)));
  }

  void finish(container::Builder parts) {
    finish_container(std::move(parts), command_, reader_, products_, other_inputs_, reporter_);
  }

  void print_ir() {
    products_.code = translation_.dump();
    if (llvm::raw_string_ostream out(products_.code); products_.code.empty() && translation_.has_module())
      translation_.module().print(out, nullptr);
    products_.listing = products_.code;
  }

  const Request &request_;
  const FileReader reader_;
  Reporter reporter_;
  const Command command_;
  const bool has_bad_arguments_;
  const Options &options_;
  Translation translation_;
  std::optional<Counterpart> counterpart_;
  Products products_;
  std::vector<std::string> sources_, other_inputs_;
};

} // namespace

Result Compilation::with_outputs() && {
  add_outputs(result, command, std::move(products));
  return std::move(result);
}

void run_pipeline(const Request &request, const Client &client, const std::function<void(Compilation)> &finish) {
  Pipeline pipeline(request, client);
  const std::optional<Request> recorded = pipeline.request_in_debug_file();
  if (!recorded)
    return finish(pipeline.run());
  run_pipeline(*recorded, client, [&](Compilation compilation) {
    compilation.inputs.push_back(pipeline.input());
    finish(std::move(compilation));
  });
}

} // namespace bindery::compiler
