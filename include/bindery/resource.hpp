// A resource type, such as RWTexture2D<unorm float4>, as a value.
#pragma once

#include <bindery/generated/resources_rows.hpp>
#include <bindery/type.hpp>

namespace bindery {

struct Resource {
  Kind kind{};
  /// Void if the kind takes no element type.
  Type element{};
  /// The second template argument of a multisampled texture; 0 if there is none.
  std::uint32_t sample_count = 0;
  Feedback feedback{};
  bool globally_coherent = false;
  /// From `[[vk::image_format]]`. Without it the convention guesses.
  std::optional<Format> format{};
};

} // namespace bindery
