// The tables from which a host makes a Vulkan descriptor set layout or a Direct3D root signature.
#pragma once

#include "header/header.hpp"

namespace bindery::header {

/// The C declarations of the tables' rows.
extern const char *const row_types;

struct Table {
  /// Each is a list of initializers.
  std::vector<std::string> rows;
  /// Why the table cannot be made; empty if it can.
  std::string obstacle;
};

/// The `VkShaderStageFlags` of all entry points.
std::uint32_t vulkan_stages(const reflection::Shader &shader);

/// Rows of `bindery_set_binding`, one for each binding.
Table set_bindings(const View &view, const Options &options, Diagnostics &diagnostics);

/// Rows of `bindery_descriptor_range`, one for each resource.
Table descriptor_ranges(const View &view);

} // namespace bindery::header
