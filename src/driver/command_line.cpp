#include "driver/command_line.hpp"

#include "driver/report.hpp"

#include <llvm/Support/CommandLine.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/StringSaver.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace bindery::driver {

std::optional<std::string> read_text(const std::string &path, compiler::Result &result) {
  auto text = path == "-" ? llvm::MemoryBuffer::getSTDIN() : make_source_files({})->getBufferForFile(path);
  if (text && path == "-")
    text = as_utf8(std::move(*text));
  if (!text) {
    report(result, DriverMessage::CannotRead, path, text.getError().message());
    return std::nullopt;
  }
  llvm::StringRef characters = (*text)->getBuffer();
  characters.consume_front("\xEF\xBB\xBF");
  return characters.str();
}

Words split_words(llvm::StringRef text) {
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver saver(memory);
  llvm::SmallVector<const char *> words;
  llvm::cl::TokenizeWindowsCommandLine(text, saver, words);
  return {words.begin(), words.end()};
}

bool append_expanded(CommandLine &line, Words words, compiler::Result &result) {
  constexpr std::size_t most_files = 1024, most_bytes = 16 << 20;
  std::size_t bytes = 0;
  std::ranges::reverse(words);
  while (!words.empty()) {
    std::string word = std::move(words.back());
    words.pop_back();
    if (!word.starts_with('@')) {
      line.words.push_back(std::move(word));
      continue;
    }
    const std::string &path = line.files.emplace_back(word.substr(1));
    const std::optional<std::string> text = read_text(path, result);
    if (!text)
      return false;
    bytes += text->size();
    if (line.files.size() > most_files || bytes > most_bytes) {
      report(result, DriverMessage::TooManyResponseFiles, path, most_files, most_bytes);
      return false;
    }
    const Words inner = split_words(*text);
    words.insert(words.end(), inner.rbegin(), inner.rend());
  }
  return true;
}

} // namespace bindery::driver
