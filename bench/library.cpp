// Times the header-only library's calls, on inputs that the compiler cannot see.
#include <bindery/bindery.hpp>

#include <chrono>
#include <cstdio>
#include <string>
#include <vector>

using namespace bindery;

namespace {

/// Prints the best of several rounds, for each of the `items` that one call handles.
template <class Call> void measure(const char *name, std::size_t items, Call call) {
  constexpr int rounds = 20;
  constexpr int repeats = 200;
  std::chrono::duration<double, std::nano> best = std::chrono::hours(1);
  for (int round = 0; round < rounds; ++round) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < repeats; ++i)
      call();
    best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
  }
  std::printf("%-36s %6.0f ns\n", name, best.count() / repeats / static_cast<double>(items));
}

/// Makes the compiler work the whole value out.
template <class T> void keep(const T &value) { asm volatile("" : : "r"(&value) : "memory"); }

template <class Item, class Call> void measure_each(const char *name, const std::vector<Item> &items, Call call) {
  measure(name, items.size(), [&] {
    for (const Item &item : items)
      keep(call(item));
  });
}

} // namespace

int main() {
  std::vector<Resource> resources;
  std::vector<std::string> spellings;
  for (const KindInfo &kind : rows<Kind>)
    for (const Type &element : {Type{}, type_of<int>, type_of<hlsl::float4>, type_of<hlsl::uint2>})
      if (!check_element(kind.id, element))
        spellings.emplace_back(spelling(resources.emplace_back(Resource{kind.id, element})));
  measure_each("map<DirectX>", resources, [](const Resource &resource) { return map<DirectX>(resource); });
  measure_each("map<SPIRV>", resources, [](const Resource &resource) { return map<SPIRV>(resource); });
  measure_each("dxil_resource", resources, [](const Resource &resource) { return dxil_resource(resource); });
  measure_each("parse_resource", spellings, [](const std::string &text) { return parse_resource(text); });

  const Type *types[] = {&type_of<float>, &type_of<hlsl::float3>, &type_of<hlsl::float4x4>, &type_of<hlsl::half2[3]>};
  std::vector<Member> members;
  std::vector<Declaration> declarations;
  for (std::size_t i = 0; i < 1000; ++i) {
    members.push_back({"member", types[i % std::size(types)]});
    Declaration &declaration = declarations.emplace_back(Declaration{"resource", resources[i % resources.size()]});
    if (i % 2 != 0)
      declaration.register_number = 2 * i;
  }
  std::vector<Layout> storage;
  measure("lay_out, a member of 1000", members.size(),
          [&] { keep(lay_out(struct_type("S", members), {LayoutRule::Registers}, storage)); });
  measure("assign_bindings, a resource of 1000", declarations.size(),
          [&] { keep(assign_bindings(DirectX, declarations)); });
}
