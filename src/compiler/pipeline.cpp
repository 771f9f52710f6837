#include "compiler/pipeline.hpp"

#include "compiler/outputs.hpp"
#include "compiler/reflect.hpp"
#include "compiler/reflect_code.hpp"
#include "compiler/translation.hpp"
#include "directx/directx.hpp"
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
  Counterpart(const Request &request, const Command &original)
      : reporter_(request.read_file), command_(for_other_target(original)), translation_(request, command_, reporter_) {
    translation_.run_front_end();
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
  explicit Pipeline(const Request &request)
      : request_(request), reporter_(request.read_file), command_(parse_command(request, reporter_)),
        options_(command_.options), translation_(request, command_, reporter_) {
    reporter_.configure(command_.report);
  }

  Result run() {
    if (!failed())
      reach_goal();
    list_sources();
    if (!failed() && !command_.paths.dependencies.empty())
      products_.rule = make_rule(command_, sources_, reporter_);
    Result result;
    reporter_.finish(result);
    if (!command_.paths.include_trace.empty())
      result.include_trace = syntax::include_trace(reporter_.sources());
    products_.timeline.end_step("Output");
    add_outputs(result, command_, std::move(products_));
    return result;
  }

  const std::vector<std::string> &sources() const { return sources_; }

private:
  bool failed() const { return reporter_.has_errors(); }
  bool wants_reflection() const { return request_.reflect || !command_.paths.reflection.empty(); }

  void reach_goal() {
    if (command_.goal == Goal::Dependencies)
      return translation_.preprocessor().skip_all();
    if (command_.goal == Goal::Preprocessed) {
      products_.code = translation_.preprocessor().print();
      return;
    }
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
    if (!counterpart_ && translation_.preprocessor().may_depend_on_target())
      counterpart_.emplace(request_, command_);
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
    directx::Output output = directx::emit(translation_.program(), options_, reporter_);
    if (wants_reflection() && !failed())
      reflect_directx_code(products_.reflection, output, translation_.program().interface, reporter_);
    products_.code = std::move(output.container);
    products_.listing = std::move(output.listing);
    products_.debug = std::move(output.program_database);
    products_.debug_name = std::move(output.program_database_name);
  }

  void print_ir() {
    products_.code = translation_.dump();
    if (llvm::raw_string_ostream out(products_.code); products_.code.empty() && translation_.has_module())
      translation_.module().print(out, nullptr);
    products_.listing = products_.code;
  }

  const Request &request_;
  Reporter reporter_;
  const Command command_;
  const Options &options_;
  Translation translation_;
  std::optional<Counterpart> counterpart_;
  Products products_;
  std::vector<std::string> sources_;
};

} // namespace

void run_pipeline(const Request &request, const std::function<void(Result, std::vector<std::string>)> &finish) {
  Pipeline pipeline(request);
  Result result = pipeline.run();
  finish(std::move(result), pipeline.sources());
}

} // namespace bindery::compiler
