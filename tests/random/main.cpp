// Runs random programs and checks their results. docs/testing.md describes the flags.
#include "debugger.hpp"
#include "external.hpp"
#include "interpreter.hpp"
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

const char *name_of(Target target) { return target == Target::DXIL ? "dxil" : "spirv"; }

struct Settings {
  std::uint32_t first = 0;
  std::uint32_t last = 0;
  std::uint32_t per_shader = 1;
  std::string compiler;
  const Packing *packing = nullptr;
  std::vector<Target> targets;
  std::vector<std::string> levels;
  bool prints = false;
  bool reduces = false;
  bool debugs = false;
  /// For each target and level of optimization.
  mutable std::map<std::string, Watched> watched;

  Recipe recipe(std::uint32_t seed, Target target) const {
    return {.seed = seed,
            .packing = packing ? packing : &packings[seed / seeds_per_packing % std::size(packings)],
            .target = target,
            .may_choose_resources = compiler.empty()};
  }
};

/// The generator's own account of the pipeline, since another compiler gives none.
reflection::Shader reflection_of(const Shader &shader) {
  static constexpr VkDescriptorType descriptors[] = {
      VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER,
      VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE};
  reflection::Shader described;
  described.entry_points.push_back({"main", "compute", {}, {}, {}});
  for (const Buffer &buffer : shader.buffers) {
    if (buffer.kind == Buffer::Pushed && shader.target == Target::SPIRV) {
      described.push_constants.emplace_back().name = buffer.name;
      continue;
    }
    if (buffer.kind == Buffer::Pointee)
      continue;
    if (buffer.kind == Buffer::Counter) {
      described.resources.back().vulkan->counter_binding = buffer.binding;
      continue;
    }
    const std::string name = buffer.name.substr(0, buffer.name.find('['));
    if (!described.resources.empty() && described.resources.back().name == name) {
      ++described.resources.back().count;
      continue;
    }
    reflection::Resource &resource = described.resources.emplace_back();
    resource.name = name;
    resource.used = true;
    resource.shape = buffer.kind == Buffer::Texture ? "Line" : "Linear";
    resource.directx = reflection::DirectXBinding();
    resource.directx->register_class = buffer.register_class;
    resource.directx->register_number = buffer.binding;
    resource.vulkan = reflection::VulkanBinding();
    resource.vulkan->binding = buffer.binding;
    resource.vulkan->descriptor_type_value = descriptors[buffer.kind == Buffer::Pushed ? Buffer::Uniform : buffer.kind];
    resource.element = reflection::Member();
    resource.element->type.scalar = buffer.element.scalar.name;
    resource.element->type.columns = buffer.element.columns;
  }
  return described;
}

test::Outcome outcome_of(const Settings &settings, Shader shader, const std::string &level) {
  const bool is_dxil = shader.target == Target::DXIL;
  if (settings.debugs)
    (is_dxil ? add_dxil_stops : add_spirv_stops)(shader);
  compiler::Request request{.arguments = shader.flags, .source = shader.source, .reflect = false};
  request.arguments.push_back(level);
  if (settings.compiler.empty())
    request.arguments.emplace_back("--verify-ir");
  test::Job job{
      {settings.compiler.empty() ? compiler::compile(request) : test::compile_with(settings.compiler, request)}};
  if (settings.debugs && job.shaders[0].succeeded) {
    llvm::append_range(request.arguments, is_dxil ? std::vector<std::string>{"-Zi", "-Qembed_debug"}
                                                  : std::vector<std::string>{"-fspv-debug=vulkan-with-source"});
    const compiler::Result plain = std::exchange(job.shaders[0], compiler::compile(request));
    if (job.shaders[0].succeeded && !(is_dxil ? has_same_dxil : has_same_spirv)(plain.code, job.shaders[0].code))
      return test::failure_unless_empty("debug information changes the code\n");
  }
  job.shaders[0].reflection = reflection_of(shader);
  std::string faults;
  for (const Buffer &buffer : shader.buffers)
    faults += test::append_values(buffer.before, job.data[buffer.name]);
  test::Outcome outcome;
  if (settings.debugs)
    outcome = (is_dxil ? debug_dxil : debug_spirv)(
        job, {shader.programs[0], settings.watched[name_of(shader.target) + (" with " + level)]});
  else
    outcome = is_dxil ? test::dxil::interpret(job) : test::run(job);
  if (outcome.status != test::Outcome::Passed)
    return outcome;
  for (const Buffer &buffer : shader.buffers)
    if (!buffer.after.empty())
      if (const std::string differences = test::compare_values(buffer.after, job.data[buffer.name]);
          !differences.empty())
        faults += "wrong contents of " + buffer.name + ":\n" + differences;
  return test::failure_unless_empty(faults);
}

/// Omits each piece without which it still fails in the same way. A piece has a lower number than its parts.
Recipe reduced(const Settings &settings, Recipe recipe, const std::string &level) {
  Shader best = shader_of({recipe});
  const auto kind_of = [&](const Shader &shader) { return outcome_of(settings, shader, level).reason.substr(0, 5); };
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

/// How many programs had each outcome.
using Counts = std::map<test::Outcome::Status, std::size_t>;

void check(const Settings &settings, const std::vector<Recipe> &recipes, Counts &counts) {
  const Shader shader = shader_of(recipes);
  test::Outcome worst;
  for (const std::string &level : settings.levels)
    if (const test::Outcome outcome = outcome_of(settings, shader, level); outcome.status > worst.status)
      worst = {outcome.status, level + ": " + outcome.reason};
  if (worst.status != test::Outcome::Passed && recipes.size() > 1) {
    Counts alone;
    for (const Recipe &recipe : recipes)
      check(settings, {recipe}, alone);
    if (alone[worst.status] != 0 || alone[test::Outcome::Failed] != 0) {
      for (const auto &[status, count] : alone)
        counts[status] += count;
      return;
    }
  }
  counts[worst.status] += recipes.size();
  if (worst.status != test::Outcome::Passed)
    std::cout << (worst.status == test::Outcome::Failed ? "FAIL" : "SKIP") << " seeds " << recipes.front().seed << " "
              << recipes.back().seed << " as " << name_of(shader.target) << " with " << worst.reason << '\n'
              << std::flush;
}

/// Whether some programs ran for the target, and none failed.
bool run(const Settings &settings, Target target) {
  Counts counts;
  for (std::uint64_t seed = settings.first; seed <= settings.last;) {
    const auto next = [&] { return settings.recipe(seed, target); };
    std::vector<Recipe> recipes;
    do {
      recipes.push_back(next());
      ++seed;
    } while (seed <= settings.last && recipes.size() < settings.per_shader && next().packing == recipes[0].packing &&
             !next().may_push_constants());
    if (settings.reduces)
      recipes = {reduced(settings, recipes[0], settings.levels[0])};
    if (settings.prints)
      std::cout << shader_of(recipes).as_test();
    else
      check(settings, recipes, counts);
  }
  if (settings.prints)
    return true;
  std::cout << name_of(target) << ": " << counts[test::Outcome::Passed] << " passed, " << counts[test::Outcome::Failed]
            << " failed, " << counts[test::Outcome::Skipped] << " skipped\n";
  return counts[test::Outcome::Passed] != 0 && counts[test::Outcome::Failed] == 0;
}

int run(const Settings &settings) {
  bool has_passed = true;
  for (const Target target : settings.targets)
    has_passed &= run(settings, target);
  for (const auto &[level, watched] : settings.watched) {
    std::cout << level << ": " << watched.available << " of " << watched.scalars << " scalars were available\n";
    has_passed &= watched.available != 0;
  }
  return has_passed ? 0 : 1;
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
    } else if (word.consume_front("--target=")) {
      settings.targets = {word == name_of(Target::DXIL) ? Target::DXIL : Target::SPIRV};
      is_valid = word == name_of(settings.targets[0]);
    } else if (word == "--print" || word == "--reduce") {
      settings.prints = true;
      settings.reduces |= word == "--reduce";
    } else if (word == "--debug") {
      settings.debugs = true;
    } else if (word.starts_with("-O")) {
      settings.levels.push_back(word.str());
    } else {
      is_valid = llvm::to_integer(word, seeds.emplace_back());
    }
    if (!is_valid)
      return std::nullopt;
  }
  if (seeds.empty() || seeds.size() > 2 || seeds.front() > seeds.back() ||
      ((settings.reduces || settings.debugs) && settings.per_shader > 1))
    return std::nullopt;
  settings.first = seeds.front();
  settings.last = seeds.back();
  if (settings.targets.empty() && (settings.prints || !settings.compiler.empty()))
    settings.targets = {Target::SPIRV};
  else if (settings.targets.empty())
    settings.targets = {Target::SPIRV, Target::DXIL};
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
               "                       [--target=spirv|dxil] [--per-shader=COUNT | --debug] [--print | --reduce]\n";
  return 2;
}
