// Runs random programs and checks their results. docs/testing.md describes the flags.
#include "external.hpp"
#include "runner.hpp"
#include "shader.hpp"
#include "values.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <vulkan/vulkan_core.h>

#include <iostream>

namespace bindery::random {
namespace {

/// So many seeds in a row have one packing, so that they can share a shader.
constexpr std::uint32_t seeds_per_packing = 8;

struct Settings {
  std::uint32_t first = 0;
  std::uint32_t last = 0;
  std::uint32_t per_shader = 1;
  std::string compiler;
  const Packing *packing = nullptr;
  std::vector<std::string> levels;
  bool prints = false;
  bool reduces = false;

  Recipe recipe(std::uint32_t seed) const {
    return {seed, packing ? packing : &packings[seed / seeds_per_packing % std::size(packings)]};
  }
};

/// The generator's own account of the pipeline, since another compiler gives none.
reflection::Shader reflection_of(const Shader &shader) {
  static constexpr VkDescriptorType descriptors[] = {
      VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER,
      VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER};
  reflection::Shader described;
  described.entry_points.push_back({"main", "compute", {}, {}, {}});
  for (const Buffer &buffer : shader.buffers) {
    if (buffer.kind == Buffer::Pushed) {
      described.push_constants.emplace_back().name = buffer.name;
      continue;
    }
    if (buffer.kind == Buffer::Counter) {
      described.resources.back().vulkan->counter_binding = buffer.binding;
      continue;
    }
    reflection::Resource &resource = described.resources.emplace_back();
    resource.name = buffer.name;
    resource.used = true;
    resource.shape = "Linear";
    resource.vulkan = reflection::VulkanBinding();
    resource.vulkan->binding = buffer.binding;
    resource.vulkan->descriptor_type_value = descriptors[buffer.kind];
    resource.element = reflection::Member();
    resource.element->type.scalar = buffer.element.scalar.name;
    resource.element->type.columns = buffer.element.columns;
  }
  return described;
}

compiler::Result compile(const Settings &settings, const Shader &shader, std::vector<std::string> arguments) {
  const bool is_vulkan = llvm::is_contained(arguments, "-spirv");
  llvm::append_values(arguments, "-T", "cs_6_2", "-no-warnings");
  llvm::copy_if(shader.flags, std::back_inserter(arguments),
                [&](const std::string &flag) { return is_vulkan || !flag.starts_with("-fvk"); });
  const compiler::Request request{.arguments = arguments, .source = shader.source, .reflect = false};
  return settings.compiler.empty() ? compiler::compile(request) : test::compile_with(settings.compiler, request);
}

/// Empty if all is as it should be.
std::string faults_of(const Settings &settings, const Shader &shader, const std::string &level) {
  test::Job job{{compile(settings, shader, {level, "-spirv", "-fspv-target-env=vulkan1.3"})}};
  job.shaders[0].reflection = reflection_of(shader);
  std::string faults;
  for (const Buffer &buffer : shader.buffers)
    faults += test::append_values(buffer.before, job.data[buffer.name]);
  if (const test::Outcome outcome = test::run(job); outcome.status != test::Outcome::Passed)
    return "it did not run: " + outcome.reason;
  for (const Buffer &buffer : shader.buffers)
    if (!buffer.after.empty())
      if (const std::string differences = test::compare_values(buffer.after, job.data[buffer.name]);
          !differences.empty())
        faults += "wrong contents of " + buffer.name + ":\n" + differences;
  if (faults.empty() && settings.compiler.empty())
    if (const compiler::Result result = compile(settings, shader, {level}); !result.succeeded)
      return "not for DirectX: " + result.log;
  return faults;
}

/// Omits each piece without which it still fails in the same way. A piece has a lower number than its parts.
Recipe reduced(const Settings &settings, Recipe recipe, const std::string &level) {
  Shader best = shader_of({recipe});
  const auto kind_of = [&](const Shader &shader) { return faults_of(settings, shader, level).substr(0, 5); };
  const std::string kind = kind_of(best);
  for (int serial = 1, pieces = generate(recipe).pieces; !kind.empty() && serial <= pieces; ++serial) {
    recipe.omitted.insert(serial);
    const Shader smaller = shader_of({recipe});
    if (smaller.source == best.source || kind_of(smaller) == kind)
      best = smaller;
    else
      recipe.omitted.erase(serial);
  }
  return recipe;
}

/// Gives the number of programs that fail.
std::size_t check(const Settings &settings, const std::vector<Recipe> &recipes) {
  const Shader shader = shader_of(recipes);
  for (const std::string &level : settings.levels) {
    const std::string faults = faults_of(settings, shader, level);
    if (faults.empty())
      continue;
    std::size_t alone = 0;
    if (recipes.size() > 1)
      for (const Recipe &recipe : recipes)
        alone += check(settings, {recipe});
    if (alone != 0)
      return alone;
    std::cout << "FAIL seeds " << recipes.front().seed << " " << recipes.back().seed << " with " << level << ": "
              << faults << '\n'
              << std::flush;
    return recipes.size();
  }
  return 0;
}

int run(const Settings &settings) {
  std::size_t failed = 0;
  for (std::uint64_t seed = settings.first; seed <= settings.last;) {
    std::vector<Recipe> recipes;
    do
      recipes.push_back(settings.recipe(seed++));
    while (seed <= settings.last && recipes.size() < settings.per_shader &&
           settings.recipe(seed).packing == recipes[0].packing && !settings.recipe(seed).may_push_constants());
    if (settings.reduces)
      recipes = {reduced(settings, recipes[0], settings.levels[0])};
    if (settings.prints)
      std::cout << shader_of(recipes).as_test();
    else
      failed += check(settings, recipes);
  }
  if (!settings.prints)
    std::cout << settings.last - settings.first + 1 - failed << " passed, " << failed << " failed\n";
  return failed == 0 ? 0 : 1;
}

std::optional<Settings> parse(llvm::ArrayRef<char *> words) {
  Settings settings;
  std::vector<std::uint32_t> seeds;
  for (llvm::StringRef word : words) {
    bool is_valid = true;
    if (word.consume_front("--compiler=")) {
      settings.compiler = word;
    } else if (word.consume_front("--per-shader=")) {
      is_valid = llvm::to_integer(word, settings.per_shader);
    } else if (word.consume_front("--packing=")) {
      settings.packing = llvm::find_if(packings, [&](const Packing &packing) { return word == packing.name; });
      is_valid = settings.packing != std::end(packings);
    } else if (word == "--print" || word == "--reduce") {
      settings.prints = true;
      settings.reduces |= word == "--reduce";
    } else if (word.starts_with("-O")) {
      settings.levels.push_back(word.str());
    } else {
      is_valid = llvm::to_integer(word, seeds.emplace_back());
    }
    if (!is_valid)
      return std::nullopt;
  }
  if (seeds.empty() || seeds.size() > 2 || seeds.front() > seeds.back() ||
      (settings.reduces && settings.per_shader > 1))
    return std::nullopt;
  settings.first = seeds.front();
  settings.last = seeds.back();
  if (settings.levels.empty())
    settings.levels = {"-Od", "-O3"};
  return settings;
}

} // namespace
} // namespace bindery::random

int main(int count, char **words) {
  if (const auto settings = bindery::random::parse({words + 1, words + count}))
    return bindery::random::run(*settings);
  std::cerr << "usage: random-programs SEED [LAST] [-Od] [-O3] [--compiler=PROGRAM] [--packing=default|dx|gl|scalar]\n"
               "                       [--per-shader=COUNT] [--print | --reduce]\n";
  return 2;
}
