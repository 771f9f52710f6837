#include "directx/validator.hpp"

#include <bindery/generated/directx_messages_rows.hpp>

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Program.h>

using namespace llvm;

namespace bindery::directx {

void run_validator(StringRef program, StringRef container, Diagnostics &diagnostics) {
  const auto cannot_run = [&](StringRef why) { diagnostics.report(0, DirectXMessage::CannotValidate, program, why); };
  const ErrorOr<std::string> path = sys::findProgramByName(program);
  if (!path)
    return cannot_run(path.getError().message());

  SmallString<128> input, log;
  std::error_code error = sys::fs::createTemporaryFile("bindery", "cso", input);
  if (!error)
    error = sys::fs::createTemporaryFile("bindery", "log", log);
  const FileRemover input_remover(input), log_remover(log);
  if (!error)
    error = sys::writeFileWithEncoding(input, container);
  if (error)
    return cannot_run(error.message());

  std::string failure;
  const int status = sys::ExecuteAndWait(*path, {program, input}, std::nullopt, {"", log, log}, 0, 0, &failure);
  if (status < 0)
    return cannot_run(failure);
  if (status == 0)
    return;
  const auto said = MemoryBuffer::getFile(log);
  diagnostics.report(0, DirectXMessage::Refused, program, said ? (*said)->getBuffer().trim() : "");
}

} // namespace bindery::directx
