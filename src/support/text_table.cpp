#include "support/text_table.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

namespace bindery {

std::string in_columns(const TextRows &rows) {
  std::vector<std::size_t> widths;
  for (const std::vector<std::string> &row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i + 1 < row.size(); ++i)
      widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const std::vector<std::string> &row : rows) {
    std::string line;
    for (const auto [cell, width] : llvm::zip(row, widths))
      line.append("  ").append(cell).append(width - std::min(width, cell.size()), ' ');
    text.append(llvm::StringRef(line).rtrim()).push_back('\n');
  }
  return text;
}

} // namespace bindery
