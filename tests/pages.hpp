// The examples in the docs, for tests that try them.
#pragma once

#include "driver/folder.hpp"

#include <vector>

namespace bindery::test {

/// The contents of a page's code blocks in one language.
inline std::vector<std::string> code_blocks(const std::string &path, const std::string &language) {
  const std::string page = Folder().output_of("cat \"$project/" + path + "\"");
  std::vector<std::string> all;
  const std::string fence = "```" + language + "\n";
  for (std::size_t start = page.find(fence); start != std::string::npos; start = page.find(fence, start)) {
    start += fence.size();
    all.push_back(page.substr(start, page.find("```", start) - start));
  }
  return all;
}

} // namespace bindery::test
