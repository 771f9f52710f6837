#include "external.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Program.h>

#include <filesystem>
#include <fstream>

namespace bindery::test {
namespace {

constexpr unsigned most_seconds = 60;

template <class Bytes> Bytes contents_of(const std::string &path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

} // namespace

compiler::Result compile_with(const std::string &program, const compiler::Request &request) {
  compiler::Result result;
  const llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(program);
  llvm::SmallString<128> folder;
  if (const std::error_code error = path ? llvm::sys::fs::createUniqueDirectory("bindery", folder) : path.getError()) {
    result.log = "cannot run " + program + ": " + error.message() + "\n";
    return result;
  }
  const std::string input = (folder + "/input.hlsl").str();
  const std::string output = (folder + "/output").str();
  const std::string log = (folder + "/log").str();
  std::vector<llvm::StringRef> words{*path, "-Fo", output};
  llvm::append_range(words, request.arguments);
  if (request.source) {
    std::ofstream(input, std::ios::binary) << *request.source;
    words.emplace_back(input);
  }
  std::string fault;
  const int status = llvm::sys::ExecuteAndWait(*path, words, std::nullopt, {"", log, log}, most_seconds, 0, &fault);
  result.succeeded = status == 0;
  result.code = contents_of<std::vector<std::uint8_t>>(output);
  result.log = contents_of<std::string>(log);
  if (status != 0 && status != 1)
    result.log.insert(0, "the compiler ended abnormally: " + (fault.empty() ? std::to_string(status) : fault) + "\n");
  std::filesystem::remove_all(folder.c_str());
  return result;
}

} // namespace bindery::test
