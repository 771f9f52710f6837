// bench-dxcompiler LIBRARY EXAMPLES times IDxcCompiler3::Compile, beside the libdxcompiler that $DXCOMPILER names.
#include "dxcompiler/interfaces.hpp"
#include "inputs.hpp"

#include "support/text_table.hpp"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Process.h>

#include <chrono>
#include <dlfcn.h>
#include <filesystem>

namespace bindery::bench {
namespace {

using namespace dxcompiler;

struct Shader {
  const char *name;
  std::string source;
  std::vector<LPCWSTR> arguments;
};

class Library {
public:
  explicit Library(const std::string &path) {
    void *library = dlopen(path.c_str(), RTLD_NOW);
    if (!library)
      llvm::reportFatalUsageError(dlerror());
    const auto create = reinterpret_cast<CreateInstance>(dlsym(library, "DxcCreateInstance"));
    create(class_id::compiler, IDxcCompiler3::id, reinterpret_cast<void **>(&compiler_));
    IDxcUtils *utils = nullptr;
    create(class_id::utils, IDxcUtils::id, reinterpret_cast<void **>(&utils));
    utils->CreateDefaultIncludeHandler(&includes_);
  }

  double median_milliseconds(const std::string &source, std::vector<LPCWSTR> arguments) const {
    std::vector<double> times(31);
    for (double &time : times) {
      const auto start = std::chrono::steady_clock::now();
      const DxcBuffer buffer{source.data(), source.size(), code_page::utf8};
      IDxcResult *result = nullptr;
      HRESULT status = compiler_->Compile(&buffer, arguments.data(), arguments.size(), includes_, IDxcResult::id,
                                          reinterpret_cast<void **>(&result));
      if (FAILED(status) || FAILED(result->GetStatus(&status)) || FAILED(status))
        llvm::reportFatalUsageError("a compile failed");
      result->Release();
      time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    llvm::sort(times);
    return times[times.size() / 2];
  }

private:
  IDxcCompiler3 *compiler_ = nullptr;
  IDxcIncludeHandler *includes_ = nullptr;
};

std::string contents(const char *path) {
  return llvm::cantFail(llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(path)))->getBuffer().str();
}

void run(const Library &ours, const std::optional<Library> &theirs) {
  const Shader shaders[] = {{"blur", contents("blur.hlsl"), {L"-Tcs_6_0"}},
                            {"vertex", contents("mesh.hlsl"), {L"-Tvs_6_0", L"-Evertex"}},
                            {"pixel", contents("mesh.hlsl"), {L"-Tps_6_0", L"-Epixel"}},
                            {"large header", shader_with_large_header(), {L"-Tcs_6_0"}}};
  const auto figure = [](double value) -> std::string { return llvm::formatv("{0,8:f2}", value); };
  TextRows rows{{"Shader", "Target", "      ms"}};
  if (theirs)
    rows[0].insert(rows[0].end(), {"Other ms", "Speed-up"});
  for (const Shader &shader : shaders)
    for (const bool is_spirv : {false, true}) {
      std::vector<LPCWSTR> arguments = shader.arguments;
      if (is_spirv)
        arguments.push_back(L"-spirv");
      const double time = ours.median_milliseconds(shader.source, arguments);
      rows.push_back({shader.name, is_spirv ? "SPIR-V" : "DXIL", figure(time)});
      if (theirs) {
        const double other = theirs->median_milliseconds(shader.source, arguments);
        rows.back().insert(rows.back().end(), {figure(other), figure(other / time)});
      }
    }
  llvm::outs() << "Through libdxcompiler\n" << in_columns(rows);
}

} // namespace
} // namespace bindery::bench

int main(int argc, char **argv) {
  using bindery::bench::Library;
  if (argc != 3)
    llvm::reportFatalUsageError("usage: bench-dxcompiler LIBRARY EXAMPLES");
  const Library ours(argv[1]);
  const std::optional<Library> theirs(llvm::sys::Process::GetEnv("DXCOMPILER"));
  std::filesystem::current_path(argv[2]);
  bindery::bench::run(ours, theirs);
}
