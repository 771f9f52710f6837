// The three generations of IDxcCompiler, which all come down to one command line and one source.
#include "compiler/pipeline.hpp"
#include "container/disassemble.hpp"
#include "dxcompiler/arguments.hpp"
#include "dxcompiler/classes.hpp"
#include "dxcompiler/result.hpp"
#include "dxcompiler/version.hpp"

#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/Path.h>

namespace bindery::dxcompiler {
namespace {

using compiler::Goal;

/// Text that is not well-formed becomes a byte that no source has, so the compiler refuses it and names the file.
std::string source_of(const DxcBuffer &buffer) { return text_of(buffer).value_or(std::string("\0?", 2)); }

/// Asks an include handler for each file once, by the path that DXC would give it.
class Includes {
public:
  explicit Includes(IDxcIncludeHandler *handler) : handler_(handler) {}

  std::optional<std::string> read(llvm::StringRef path) {
    std::string asked = llvm::sys::path::convert_to_slash(path, llvm::sys::path::Style::windows);
    if (!llvm::sys::path::is_absolute(asked) && !asked.starts_with("./"))
      asked.insert(0, "./");
    const auto [file, is_new] = files_.try_emplace(asked);
    if (is_new && handler_)
      file->second = load(asked);
    if (!file->second)
      return std::nullopt;
    // A blob without a code page stays as it is, since it may be the binary file of -setrootsignature.
    const DxcBuffer buffer = buffer_of(*file->second);
    return buffer.code_page == code_page::unspecified ? bytes_of(buffer).str() : source_of(buffer);
  }

private:
  Ref<IDxcBlob> load(llvm::StringRef path) {
    llvm::SmallString<128> native(path);
    llvm::sys::path::make_preferred(native);
    IDxcBlob *loaded = nullptr;
    // Handlers throw when a file is missing, since DXC's library takes that for a failure.
    try {
      if (FAILED(handler_->LoadSource(widen(native).c_str(), &loaded)))
        return nullptr;
    } catch (...) {
      return nullptr;
    }
    const Ref<IDxcBlob> held(loaded);
    if (loaded)
      loaded->Release();
    return held;
  }

  IDxcIncludeHandler *handler_;
  llvm::StringMap<Ref<IDxcBlob>> files_;
};

Ref<IDxcBlob> unless_empty(std::string bytes) { return bytes.empty() ? nullptr : blob_of(std::move(bytes)); }

/// DXC's program puts the marks before each line of remarks itself.
std::string without_comment_marks(llvm::StringRef text) {
  std::string plain;
  for (llvm::StringRef line : llvm::split(text, '\n'))
    if (line.consume_front("; "))
      plain.append(line).append("\n");
  return plain;
}

Ref<Result> result_of(compiler::Compilation compilation) {
  auto &[compiled, command, products, inputs, has_bad_arguments] = compilation;
  const compiler::OutputPaths &paths = command.paths;
  const OutputKind primary = command.goal == Goal::Dependencies   ? OutputKind::Text
                             : command.goal == Goal::Preprocessed ? OutputKind::Hlsl
                                                                  : OutputKind::Object;
  Ref<Result> result = make<Result>(compiled.succeeded ? S_OK : has_bad_arguments ? E_INVALIDARG : E_FAIL, primary);
  result->add(OutputKind::Errors, utf8_blob(std::move(compiled.log)), paths.messages);
  result->add(OutputKind::Remarks, utf8_blob(without_comment_marks(compiled.include_trace)));
  // DXC gives an empty output after an error, and programs look at it without checking for null.
  if (!compiled.succeeded) {
    result->add(primary, utf8_blob(""));
    return result;
  }

  if (primary == OutputKind::Object)
    result->add(primary, blob_of(std::move(products.code)), paths.object);
  else
    result->add(primary, utf8_blob(primary == OutputKind::Text ? products.rule : products.code), paths.preprocessed);
  result->add(OutputKind::Pdb, unless_empty(std::move(products.debug)), products.debug_name);
  result->add(OutputKind::ShaderHash, unless_empty(std::move(products.hash)), paths.hash);
  result->add(OutputKind::Reflection, unless_empty(std::move(products.reflection_data)), paths.reflection_data);
  result->add(OutputKind::RootSignature, unless_empty(std::move(products.root_signature)), paths.root_signature);
  if (!paths.time_report.empty())
    result->add(OutputKind::TimeReport, utf8_blob(products.timeline.report()));
  if (!paths.time_trace.empty())
    result->add(OutputKind::TimeTrace, utf8_blob(products.timeline.trace()));
  result->add_extras(compiler::reports(command, products));
  return result;
}

/// Null if the arguments are not text.
Ref<Result> compile(const DxcBuffer &source, llvm::ArrayRef<LPCWSTR> arguments, IDxcIncludeHandler *handler,
                    bool embeds_debug_by_default, LPCWSTR name = nullptr) {
  compiler::Request request{.arguments = {}, .source = source_of(source), .reflect = false};
  for (const LPCWSTR argument : arguments) {
    std::optional<std::string> word = narrow(argument);
    if (!word)
      return nullptr;
    request.arguments.push_back(std::move(*word));
  }
  Includes includes(handler);
  const compiler::Client client{.is_dxc_library = true,
                                .embeds_debug_by_default = embeds_debug_by_default,
                                .default_input = name && *name ? narrow(name).value_or("") : "hlsl.hlsl"};
  if (!query<DiskIncludeHandler>(handler))
    request.read_file = [&](std::string_view path) { return includes.read(path); };
  return result_of(compiler::compile_for(request, client));
}

class Compiler final : public VersionInfo<IDxcCompiler3, IDxcCompiler2> {
public:
  HRESULT STDMETHODCALLTYPE Compile(const DxcBuffer *source, LPCWSTR *arguments, UINT32 argument_count,
                                    IDxcIncludeHandler *includes, REFIID wanted, void **result) override {
    if (FAILED(store(nullptr, result)) || !source || (!arguments && argument_count != 0))
      return E_INVALIDARG;
    const Ref<Result> compiled = compile(*source, {arguments, argument_count}, includes, false);
    return compiled ? compiled->QueryInterface(wanted, result) : E_INVALIDARG;
  }

  HRESULT STDMETHODCALLTYPE Disassemble(const DxcBuffer *code, REFIID wanted, void **result) override {
    if (FAILED(store(nullptr, result)) || !code)
      return E_INVALIDARG;
    const Ref<IDxcBlobUtf8> listing = listing_of(bytes_of(*code));
    if (!listing)
      return error::container_invalid;
    const Ref<Result> made = make<Result>(S_OK, OutputKind::Disassembly);
    made->add(OutputKind::Disassembly, listing);
    return made->QueryInterface(wanted, result);
  }

  HRESULT STDMETHODCALLTYPE Compile(IDxcBlob *source, LPCWSTR name, LPCWSTR entry_point, LPCWSTR profile,
                                    LPCWSTR *arguments, UINT32 argument_count, const DxcDefine *defines,
                                    UINT32 define_count, IDxcIncludeHandler *includes,
                                    IDxcOperationResult **result) override {
    return CompileWithDebug(source, name, entry_point, profile, arguments, argument_count, defines, define_count,
                            includes, result, nullptr, nullptr);
  }

  HRESULT STDMETHODCALLTYPE CompileWithDebug(IDxcBlob *source, LPCWSTR name, LPCWSTR entry_point, LPCWSTR profile,
                                             LPCWSTR *arguments, UINT32 argument_count, const DxcDefine *defines,
                                             UINT32 define_count, IDxcIncludeHandler *includes,
                                             IDxcOperationResult **result, LPWSTR *debug_name,
                                             IDxcBlob **debug_file) override {
    const Ref<Arguments> all =
        build_arguments(nullptr, entry_point, profile, arguments, argument_count, defines, define_count);
    const Ref<Result> compiled = source && all && profile && result
                                     ? compile(buffer_of(*source), all->list(), includes, !debug_file, name)
                                     : nullptr;
    hand_out(compiled, result);
    const Ref<IDxcBlob> debug = compiled ? query<IDxcBlob>(compiled->find(OutputKind::Pdb)) : nullptr;
    hand_out(debug, debug_file);
    if (SUCCEEDED(store(nullptr, debug_name)) && debug)
      return hand_out_copy(widen(compiled->name_of(OutputKind::Pdb)), debug_name);
    return compiled ? S_OK : E_INVALIDARG;
  }

  HRESULT STDMETHODCALLTYPE Preprocess(IDxcBlob *source, LPCWSTR name, LPCWSTR *arguments, UINT32 argument_count,
                                       const DxcDefine *defines, UINT32 define_count, IDxcIncludeHandler *includes,
                                       IDxcOperationResult **result) override {
    const Ref<Arguments> all =
        build_arguments(nullptr, nullptr, nullptr, arguments, argument_count, defines, define_count);
    if (FAILED(hand_out(nullptr, result)) || !source || !all)
      return E_INVALIDARG;
    all->add(L"-P");
    const Ref<Result> preprocessed = compile(buffer_of(*source), all->list(), includes, false, name);
    return preprocessed ? hand_out(preprocessed, result) : E_INVALIDARG;
  }

  HRESULT STDMETHODCALLTYPE Disassemble(IDxcBlob *code, IDxcBlobEncoding **listing) override {
    if (!code || !listing)
      return E_INVALIDARG;
    hand_out(listing_of(bytes_of(*code)), listing);
    return *listing ? S_OK : error::container_invalid;
  }

private:
  static Ref<IDxcBlobUtf8> listing_of(llvm::StringRef code) {
    std::optional<std::string> listing = llvm::expectedToOptional(container::disassemble(code));
    return listing ? utf8_blob(std::move(*listing)) : nullptr;
  }
};

} // namespace

Ref<IDxcCompiler3> make_compiler() { return make<Compiler>(); }

} // namespace bindery::dxcompiler
