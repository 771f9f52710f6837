// Reads DXIL's bitcode with today's LLVM.
#pragma once

#include <llvm/ADT/StringExtras.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/Module.h>
#include <llvm/Object/DXContainer.h>

namespace bindery::test::dxil {

inline llvm::Expected<std::unique_ptr<llvm::Module>> parse_bitcode(llvm::StringRef bitcode,
                                                                   llvm::LLVMContext &context) {
  // LLVM refuses DXIL's data layout, in which a byte is aligned to four.
  const llvm::ParserCallbacks no_layout([](llvm::StringRef, llvm::StringRef) { return std::string(); });
  return llvm::parseBitcodeFile({bitcode, "bitcode"}, context, no_layout);
}

/// The module in the container's `DXIL` part.
inline llvm::Expected<std::unique_ptr<llvm::Module>> parse_container(llvm::ArrayRef<std::uint8_t> bytes,
                                                                     llvm::LLVMContext &context) {
  llvm::Expected container = llvm::object::DXContainer::create({llvm::toStringRef(bytes), "container"});
  if (!container)
    return container.takeError();
  if (!container->getDXIL())
    return llvm::createStringError("the container has no DXIL part");
  const auto &[header, start] = *container->getDXIL();
  return parse_bitcode({start, header.Bitcode.Size}, context);
}

} // namespace bindery::test::dxil
