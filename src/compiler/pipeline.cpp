#include "compiler/pipeline.hpp"

#include "compiler/command.hpp"
#include "compiler/front_end.hpp"
#include "compiler/outputs.hpp"
#include "compiler/reflect.hpp"
#include "directx/directx.hpp"
#include "ir/program.hpp"
#include "passes/passes.hpp"
#include "spirv/spirv.hpp"
#include "syntax/preprocessor.hpp"

#include <bindery/generated/driver_messages_rows.hpp>

#include <clang/Basic/FileManager.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/thread.h>

namespace bindery::compiler {
namespace {

/// Address space only: a page costs nothing until it is touched.
constexpr unsigned stack_size = 256 << 20;

class Pipeline {
public:
  explicit Pipeline(const Request &request)
      : request_(request), reporter_(request.read_file), command_(parse_command(request, reporter_)),
        options_(command_.options) {
    reporter_.configure(command_.report);
  }

  Result run() {
    if (!failed())
      open_input();
    if (!failed())
      translate();
    Result result;
    reporter_.finish(result);
    if (result.succeeded && !command_.paths.dependencies.empty())
      products_.included_files = preprocessor_->included_files();
    add_outputs(result, command_, std::move(products_));
    return result;
  }

private:
  bool failed() const { return reporter_.has_errors(); }

  void open_input() {
    clang::SourceManager &sources = reporter_.sources();
    const auto refuse = [&](std::error_code error) {
      reporter_.report(0, DriverMessage::CannotRead, command_.input, error.message());
    };
    if (!request_.source) {
      llvm::Expected<clang::FileEntryRef> file = sources.getFileManager().getFileRef(command_.input, /*OpenFile=*/true);
      if (!file)
        return refuse(llvm::errorToErrorCode(file.takeError()));
      return sources.setMainFileID(sources.createFileID(*file, {}, clang::SrcMgr::C_User));
    }
    auto text = as_utf8(llvm::MemoryBuffer::getMemBuffer(*request_.source, command_.input));
    if (!text)
      return refuse(text.getError());
    const clang::FileEntryRef file = sources.getFileManager().getVirtualFileRef(command_.input, 0, 0);
    sources.overrideFileContents(file, std::move(*text));
    sources.setMainFileID(sources.createFileID(file, {}, clang::SrcMgr::C_User));
  }

  void translate() {
    preprocessor_.emplace(options_, reporter_);
    if (command_.goal == Goal::Preprocessed) {
      products_.code = preprocessor_->print();
      return;
    }
    preprocessor_->start();
    if (command_.goal == Goal::Dependencies)
      return preprocessor_->skip_to_end();

    run_front_end();
    if (failed())
      return;
    if (command_.goal == Goal::FrontEndIr)
      return print_ir();

    program_.emplace(*module_);
    apply_root_signature_macro();
    run_passes();
    if (failed())
      return;
    add_reflection();
    if (command_.goal == Goal::FinalIr)
      return print_ir();

    if (options_.target == Target::SPIRV)
      emit_spirv();
    else
      emit_directx();
  }

  void run_front_end() { module_ = bindery::run_front_end(*preprocessor_, context_, options_, reporter_); }

  void run_passes() { passes::run(*program_, options_, reporter_); }

  void apply_root_signature_macro() {
    if (command_.root_signature_macro.empty())
      return;
    const auto macro = preprocessor_->string_macro(command_.root_signature_macro);
    if (!macro)
      return reporter_.report(0, DriverMessage::NoRootSignatureMacro, command_.root_signature_macro);
    for (ir::EntryPoint &entry_point : program_->interface.entry_points) {
      entry_point.root_signature = llvm::MDString::get(context_, macro->first)->getString();
      entry_point.root_signature_location = macro->second;
    }
  }

  void add_reflection() {
    if (request_.reflect || !command_.paths.reflection.empty())
      products_.reflection = reflect(*program_, options_);
    if (!command_.paths.explanation.empty())
      products_.explanation = explain(*program_, options_);
  }

  void emit_spirv() {
    const std::vector<std::uint32_t> words = spirv::emit(*program_, options_, reporter_);
    products_.code.assign(reinterpret_cast<const char *>(words.data()), words.size() * sizeof(words[0]));
    if (options_.listing && !failed())
      products_.listing = spirv::disassemble(words);
  }

  void emit_directx() {
    directx::Output output = directx::emit(*program_, options_, reporter_);
    products_.code = std::move(output.container);
    products_.listing = std::move(output.listing);
    products_.debug = std::move(output.program_database);
    products_.debug_name = std::move(output.program_database_name);
  }

  void print_ir() {
    llvm::raw_string_ostream out(products_.code);
    module_->print(out, nullptr);
    products_.listing = products_.code;
  }

  const Request &request_;
  Reporter reporter_;
  const Command command_;
  const Options &options_;
  std::optional<syntax::Preprocessor> preprocessor_;
  llvm::LLVMContext context_;
  std::unique_ptr<llvm::Module> module_;
  std::optional<ir::Program> program_;
  Products products_;
};

} // namespace

void run_pipeline(const Request &request, const std::function<void(Result)> &finish) {
  Pipeline pipeline(request);
  finish(pipeline.run());
}

void on_deep_stacks(std::size_t threads, const std::function<void()> &work) {
  std::vector<llvm::thread> running(threads);
  for (llvm::thread &thread : running)
    thread = llvm::thread(std::optional(stack_size), work);
  for (llvm::thread &thread : running)
    thread.join();
}

Result compile(const Request &request) {
  Result result;
  on_deep_stacks(1, [&] { run_pipeline(request, [&](Result finished) { result = std::move(finished); }); });
  return result;
}

} // namespace bindery::compiler
