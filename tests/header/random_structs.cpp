// Writes random structs, fills them in a host program through the emitted headers, and reads every member back in a
// shader: on Vulkan with each packing, and in the DXIL interpreter. The test itself computes no offset.
#include "../driver/folder.hpp"
#include "interpreter.hpp"
#include "runner.hpp"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/MathExtras.h>

#include <random>

using namespace bindery;
using namespace bindery::test;
using llvm::formatv;

namespace {

/// The host counts up as it fills a buffer. These reach an element however the header has split or wrapped its array.
constexpr const char *host_start = R"(#include <cstdio>
#include <cstring>
#include <iterator>
unsigned counter;
#define MEMBER(fill, s, m) if constexpr (requires { s.m##_last; }) fill(s.m, s.m##_last); else fill(s.m)
#define ELEMENT(fill) [](auto &e) { if constexpr (requires { e.value; }) { MEMBER(fill, e, value); } else fill(e); }
void at(unsigned i, auto fill, auto &all) { fill(all[i]); }
void at(unsigned i, auto fill, auto &all, auto &last) { i < std::size(all) ? fill(all[i]) : fill(last); }
template <class T, unsigned count> void save(const char *name, auto fill) {
  T values[count];
  std::memset(values, 0xEE, sizeof values);
  for (T &value : values) fill(value);
  std::FILE *file = std::fopen(name, "wb");
  std::fwrite(values, sizeof values, 1, file);
  std::fclose(file);
}
)";

/// A scalar inside a value: how the shader reaches it, and which bits of the count it can hold.
struct Leaf {
  std::string path;
  std::uint32_t mask;
  /// The host has only the bits of a half.
  bool is_half = false;
};

struct RandomType {
  std::string name;
  std::string dimensions;
  /// The host's function that fills it, in the order of `leaves`.
  std::string fill;
  std::vector<Leaf> leaves;
};

void append(std::vector<Leaf> &leaves, const std::string &path, const RandomType &part) {
  for (const Leaf &leaf : part.leaves)
    leaves.push_back({path + leaf.path, leaf.mask, leaf.is_half});
}

class Generator {
public:
  /// The functions are added to `host`.
  Generator(unsigned seed, std::string &host) : seed_(seed), random_(seed), host_(host) {}

  const std::string &declarations() const { return declarations_; }

  RandomType structure(unsigned depth) {
    RandomType type;
    std::string members;
    std::string body;
    for (unsigned i = 0, count = 2 + below(4); i < count; ++i) {
      const std::string name = "m" + std::to_string(i);
      if (below(10) == 0) {
        const unsigned width = 1 + below(20);
        members += formatv("  uint {0} : {1};\n", name, width);
        body += formatv("x.{0} = ++counter & {1}; ", name, (1U << width) - 1);
        type.leaves.push_back({"." + name, (1U << width) - 1});
        continue;
      }
      const RandomType member = any(depth);
      members += formatv("  {0} {1}{2};\n", member.name, name, member.dimensions);
      body += formatv("MEMBER({0}, x, {1}); ", member.fill, name);
      append(type.leaves, "." + name, member);
    }
    type.fill = function(body);
    type.name = "S" + std::to_string(functions_);
    declarations_ += "struct " + type.name + " {\n" + members + "};\n";
    return type;
  }

private:
  /// The standard's distributions differ between libraries, and its engines do not.
  unsigned below(unsigned bound) { return random_() % bound; }

  std::string function(const std::string &body) {
    const std::string name = formatv("fill_{0}_{1}", seed_, ++functions_);
    host_ += "void " + name + "(auto &x, auto &...last) { " + body + "}\n";
    return name;
  }

  RandomType any(unsigned depth) {
    RandomType type = depth > 0 && below(4) == 0 ? structure(depth - 1) : numeric();
    while (type.leaves.size() < 16 && below(4) == 0)
      type = array(type);
    return type;
  }

  RandomType array(const RandomType &element) {
    const unsigned length = 1 + below(3);
    RandomType type{element.name, formatv("[{0}]{1}", length, element.dimensions), "", {}};
    for (unsigned i = 0; i < length; ++i)
      append(type.leaves, formatv("[{0}]", i), element);
    type.fill =
        function(formatv("for (unsigned i = 0; i < {0}; ++i) at(i, ELEMENT({1}), x, last...); ", length, element.fill));
    return type;
  }

  RandomType numeric() {
    const char *const scalars[] = {"float", "float", "float",   "int",    "uint",
                                   "bool",  "half",  "int16_t", "double", "uint64_t"};
    const std::string scalar = scalars[below(std::size(scalars))];
    const std::uint32_t mask = scalar == "bool" ? 1 : 0x3FFF;
    const std::string next = formatv("++counter & {0}", mask);
    const unsigned form = below(5);
    const unsigned rows = 1 + below(4);
    const unsigned columns = 1 + below(4);
    RandomType type{scalar, "", "", {}};
    const auto add_leaf = [&](const std::string &path) { type.leaves.push_back({path, mask, scalar == "half"}); };
    if (form < 2) {
      add_leaf("");
      type.fill = function("x = " + next + "; ");
    } else if (form < 4) {
      type.name += std::to_string(columns);
      for (unsigned i = 0; i < columns; ++i)
        add_leaf(formatv("[{0}]", i));
      type.fill = function(formatv("for (unsigned i = 0; i < {0}; ++i) x[i] = {1}; ", columns, next));
    } else {
      const bool by_rows = below(2) == 0;
      const unsigned majors = by_rows ? rows : columns;
      const unsigned minors = by_rows ? columns : rows;
      type.name = formatv("{0} {1}{2}x{3}", by_rows ? "row_major" : "column_major", scalar, rows, columns);
      for (unsigned i = 0; i < majors; ++i)
        for (unsigned j = 0; j < minors; ++j)
          add_leaf(formatv("[{0}][{1}]", by_rows ? i : j, by_rows ? j : i));
      const std::string major = function(formatv("for (unsigned i = 0; i < {0}; ++i) x[i] = {1}; ", minors, next));
      type.fill =
          function(formatv("for (unsigned i = 0; i < {0}; ++i) at(i, ELEMENT({1}), x, last...); ", majors, major));
    }
    return type;
  }

  unsigned seed_;
  std::mt19937 random_;
  std::string &host_;
  std::string declarations_;
  unsigned functions_ = 0;
};

struct Trial {
  std::string name;
  std::string source;
  std::vector<Leaf> leaves;
  bool is_vulkan;
  compiler::Result shader;
};

std::string shader_for(const std::string &declarations, const RandomType &type, const std::vector<Leaf> &leaves) {
  std::string source = declarations +
                       formatv("ConstantBuffer<{0}> block;\nStructuredBuffer<{0}> items;\n", type.name).str() +
                       "RWStructuredBuffer<uint> seen;\n[numthreads(1, 1, 1)] void main() {\n";
  for (std::size_t i = 0; i < leaves.size(); ++i)
    source += formatv("  seen[{0}] = {1}({2});\n", i, leaves[i].is_half ? "asuint16" : "uint", leaves[i].path);
  return source + "}\n";
}

void check(const Trial &trial, const Folder &folder) {
  INFO(trial.name, "\n", trial.source.substr(0, trial.source.find("[numthreads")));
  Job job{{trial.shader}};
  for (const std::string buffer : {"block", "items"}) {
    const std::string bytes = folder.read(trial.name + buffer);
    job.data[buffer].bytes.assign(bytes.begin(), bytes.end());
  }
  // Direct3D reads constants in whole registers.
  job.data["block"].bytes.resize(llvm::alignTo(job.data["block"].bytes.size(), 16));
  job.data["seen"] = Data::of(std::vector<std::uint32_t>(trial.leaves.size(), 0xFFFFFFFF));
  const Outcome outcome = trial.is_vulkan ? run(job) : dxil::interpret(job);
  REQUIRE_MESSAGE(outcome.status == Outcome::Passed, outcome.reason);
  const std::vector<std::uint32_t> seen = job.data["seen"].as<std::uint32_t>();
  for (std::uint32_t i = 0; i < seen.size(); ++i)
    CHECK_MESSAGE(seen[i] == ((i + 1) & trial.leaves[i].mask), trial.leaves[i].path);
}

} // namespace

TEST_CASE_FIXTURE(Folder, "a shader reads what the host wrote into random structs through the header") {
  const char *const given_seed = std::getenv("BINDERY_HEADER_SEED");
  const unsigned first_seed = given_seed ? std::stoul(given_seed) : 1;
  const std::vector<std::vector<std::string>> variants = {{},
                                                          {"-spirv"},
                                                          {"-spirv", "-fvk-use-dx-layout"},
                                                          {"-spirv", "-fvk-use-gl-layout"},
                                                          {"-spirv", "-fvk-use-scalar-layout"}};
  std::string host = host_start;
  std::string calls;
  std::vector<Trial> trials;
  for (unsigned seed = first_seed; seed < first_seed + 16; ++seed) {
    Generator generator(seed, host);
    const RandomType type = generator.structure(2);
    std::vector<Leaf> leaves;
    for (const char *path : {"block", "items[0]", "items[1]"})
      append(leaves, path, type);
    const std::string source = shader_for(generator.declarations(), type, leaves);

    for (std::size_t variant = 0; variant < variants.size(); ++variant) {
      const std::string name = formatv("seed{0}_variant{1}", seed, variant);
      std::vector<std::string> arguments = variants[variant];
      arguments.insert(arguments.end(), {"-T", "cs_6_2", "-enable-16bit-types", "--emit-header", name + ".h"});
      const Trial &trial =
          trials.emplace_back(Trial{name, source, leaves, variant != 0, compiler::compile({arguments, source})});
      REQUIRE_MESSAGE(trial.shader.succeeded, name, "\n", trial.shader.log, source);
      const std::string &header = trial.shader.files.at(0).contents;
      host += header;
      calls += "  counter = 0;\n";
      for (const auto &[buffer, count] : {std::pair("block", 1), std::pair("items", 2)}) {
        const std::string shared = name + "_" + buffer;
        const char *suffix = contains(header, " " + shared + ";") ? "" : trial.is_vulkan ? "_vk" : "_dx";
        calls +=
            formatv("  save<{0}{1}, {2}>(\"{3}{4}\", ELEMENT({5}));\n", shared, suffix, count, name, buffer, type.fill);
      }
    }
  }
  // The usual seeds must keep reaching the rare shapes: split arrays, packed structs and bit fields.
  for (const char *shape : {"without its last", "value_last", "#pragma pack", "uint32_t : "})
    CHECK_MESSAGE((given_seed || contains(host, shape)), shape);
  write("host.cpp", host + "int main() {\n" + calls + "}\n");
  output_of("${CXX:-c++} -std=c++20 host.cpp && ./a.out");
  for (const Trial &trial : trials)
    check(trial, *this);
}
