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

/// The bitcode in a part that holds a program.
inline llvm::Expected<llvm::StringRef> bitcode_in(llvm::ArrayRef<std::uint8_t> bytes, llvm::StringRef name) {
  llvm::Expected container = llvm::object::DXContainer::create({llvm::toStringRef(bytes), "container"});
  if (!container)
    return container.takeError();
  // LLVM does not notice if the last part is cut short.
  if (container->getHeader().FileSize > bytes.size())
    return llvm::createStringError("the container is truncated");
  for (const auto &part : *container)
    if (part.Part.getName() == name)
      return part.Data.drop_front(sizeof(llvm::dxbc::ProgramHeader));
  return llvm::createStringError("the container has no " + name + " part");
}

inline llvm::Expected<std::unique_ptr<llvm::Module>>
parse_container(llvm::ArrayRef<std::uint8_t> bytes, llvm::LLVMContext &context, llvm::StringRef part = "DXIL") {
  llvm::Expected bitcode = bitcode_in(bytes, part);
  return bitcode ? parse_bitcode(*bitcode, context) : bitcode.takeError();
}

} // namespace bindery::test::dxil
