// The README's shader, against the same blur on the CPU.
#include "runner.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <random>

using namespace bindery;

namespace {

// Not multiples of the tile's size.
constexpr int width = 21;
constexpr int height = 13;

using Pixel = std::array<float, 4>;

struct Settings {
  std::array<float, 3> tint;
  float sigma;
  int radius;
};

double blur(const std::vector<Pixel> &image, const Settings &settings, int x, int y, int channel) {
  double sum = 0;
  double total = 0;
  for (int dy = -settings.radius; dy <= settings.radius; ++dy)
    for (int dx = -settings.radius; dx <= settings.radius; ++dx) {
      const double weight = std::exp(-(dx * dx + dy * dy) / (2.0 * settings.sigma * settings.sigma));
      sum += weight * image[std::clamp(y + dy, 0, height - 1) * width + std::clamp(x + dx, 0, width - 1)][channel];
      total += weight;
    }
  return (channel < 3 ? settings.tint[channel] : 1) * sum / total;
}

} // namespace

TEST_CASE("examples/blur.hlsl blurs") {
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): every run is to be the same.
  std::vector<Pixel> image(width * height);
  for (Pixel &pixel : image)
    std::ranges::generate(pixel, [&] { return std::uniform_real_distribution<float>()(random); });
  const Settings settings{{1, 0.5, 0.25}, 1.5, 3};
  const std::string size = std::to_string(width) + "x" + std::to_string(height);

  test::Job job{{compiler::compile({{"-T", "cs_6_0", "-spirv", PROJECT_FOLDER "/examples/blur.hlsl"}})}};
  REQUIRE_MESSAGE(job.shaders[0].succeeded, job.shaders[0].log);
  job.data["Settings"] = test::Data::of<Settings>({settings});
  job.data["source"] = test::Data::of(image, {{"size", size}});
  job.data["blurred"].settings["size"] = size;
  const std::array<std::uint32_t, 3> group = job.shaders[0].reflection.entry_points[0].thread_group;
  job.groups = {(width + group[0] - 1) / group[0], (height + group[1] - 1) / group[1], 1};
  const test::Outcome outcome = run(job);
  REQUIRE_MESSAGE(outcome.status == test::Outcome::Passed, outcome.reason);

  const std::vector<Pixel> blurred = job.data["blurred"].as<Pixel>();
  for (int i = 0; i < width * height; ++i)
    for (int channel = 0; channel < 4; ++channel)
      REQUIRE(blurred[i][channel] ==
              doctest::Approx(blur(image, settings, i % width, i / width, channel)).epsilon(1e-4));
}
