// Columns of text for a person to read.
#pragma once

#include <string>
#include <vector>

namespace bindery {

using TextRows = std::vector<std::vector<std::string>>;

/// Aligns the rows in columns, indented by two spaces. A row's last cell does not widen its column.
std::string in_columns(const TextRows &rows);

} // namespace bindery
