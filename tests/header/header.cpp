// What `--emit-header` writes, as a host's compiler sees it.
#include "../pages.hpp"

using namespace bindery::test;

namespace {

struct HeaderFolder : Folder {
  /// Writes `s.h` for a compute shader with this body, and returns the messages.
  std::string emit(const std::string &declarations, const std::string &body = "", const std::string &flags = "") const {
    write("s.hlsl", declarations + "\n[numthreads(8, 4, 2)] void main() { " + body + " }\n");
    return output_of("bindery -T cs_6_6 s.hlsl --emit-header s.h " + flags + " 2>&1");
  }

  /// Each condition must hold, in C and in C++.
  void expect(const std::vector<std::string> &conditions, const std::string &preamble = "") const {
    std::string program = "#include <assert.h>\n#include <string.h>\n" + preamble +
                          "#include \"s.h\"\n#include \"s.h\"\n#define AT offsetof\nint main(void) {\n";
    for (const std::string &condition : conditions)
      program += "  assert(" + condition + ");\n";
    write("host.c", program + "}\n");
    output_of("strict='-Wall -Wextra -Wconversion -pedantic -Werror'\n"
              "${CC:-cc} -std=c11 $strict host.c\n./a.out\n"
              "${CXX:-c++} -std=c++11 $strict -x c++ host.c\n./a.out");
  }
};

} // namespace

TEST_CASE_FIXTURE(HeaderFolder, "names that a host cannot declare are escaped, and take no other member's place") {
  emit(
      "template <class T> struct Box { T held; }; struct Base { float first; }; struct Empty {};\n"
      "struct S : Base { float near, near_, restrict, _Time, Time, a__b, uint8_t, INT32_MAX, base, größe, linux;\n"
      "                  Empty none; Box<Box<float> > box; float s_items_box, s_items_binding; };\n"
      "StructuredBuffer<S> items; float loose; cbuffer Globals { float a, b; }; cbuffer items_box { float c, d, e; };\n"
      "RWBuffer<float> o;",
      "o[0] = items[0].near + loose + a;");
  expect({"AT(s_items, base_2.first) == 0", "AT(s_items, near_2) == 4", "AT(s_items, near_) == 8",
          "AT(s_items, restrict_) == 12", "AT(s_items, Time_2) == 16", "AT(s_items, Time) == 20",
          "AT(s_items, a_b) == 24", "AT(s_items, uint8_t_) == 28", "AT(s_items, INT32_MAX_) == 32",
          "AT(s_items, base) == 36", "AT(s_items, grxc3xb6xc3x9fe) == 40", "AT(s_items, linux_) == 44",
          "AT(s_items, box.held.held) == 48", "sizeof(s_Globals) == 8", "AT(s_Globals_2, loose) == 0",
          "sizeof(s_items_box) == 12"},
         "#define near\n#define linux 1\n");
}

TEST_CASE_FIXTURE(HeaderFolder, "text stays text") {
  emit("", "", R"(-spirv '-fspv-entrypoint-name=a"??/*/\')");
  expect({R"(strcmp(s_entry_point_vk, "a\"?\?/*/\\") == 0)", R"(strcmp(s_entry_point_dx, "main") == 0)",
          "s_set_binding_count == 0", "s_descriptor_range_count == 0"});
  CHECK_CONTAINS(output_of("bindery -T cs_6_0 s.hlsl --emit-header '2 a*.cs.h'; cat 2*"), "n2_a_cs_group_size_y 4u");
  CHECK_CONTAINS(output_of("bindery -T cs_6_0 s.hlsl --emit-header -"), "s_group_size_z 2u");
}

TEST_CASE_FIXTURE(HeaderFolder, "given offsets are kept, in any order") {
  emit("cbuffer B { float b : packoffset(c2.y); float2 a : packoffset(c0.z); };\n"
       "struct P { float x; [[vk::offset(32)]] float y; }; [[vk::push_constant]] P push;\n"
       "StructuredBuffer<float3> points; RWBuffer<float> o;",
       "o[0] = b + push.y + points[0].x;");
  expect({"AT(s_B, a) == 8", "AT(s_B, b) == 36", "AT(s_Globals_dx, push.y) == 4", "AT(s_push_vk, y) == 32",
          "s_push_push_constant_size == 36", "sizeof(s_points_dx) == 12", "sizeof(s_points_vk) == 16"});
}

TEST_CASE_FIXTURE(HeaderFolder, "each target has the members that the source gives it") {
  const std::string source =
      "cbuffer B {\n#ifdef __spirv__\n float4 a; int only;\n#else\n uint a;\n#endif\n float b; };";
  emit(source);
  expect({"AT(s_B_dx, b) == 4", "AT(s_B_vk, only) == 16", "AT(s_B_vk, b) == 20"});
  const std::string header = read("s.h");
  emit(source, "", "-spirv");
  CHECK(read("s.h") == header);

  emit("#ifdef __spirv__\n#error\n#endif\ncbuffer B { float a; };");
  expect({"sizeof(s_B_dx) == 4"});
  CHECK(!contains(read("s.h"), "s_set_bindings"));
}

TEST_CASE_FIXTURE(HeaderFolder, "what C cannot express is left out, with a warning") {
  CHECK_CONTAINS(emit("cbuffer B { float a[2] : packoffset(c0); float b : packoffset(c0.y); };"), "no struct for 'B'");
  CHECK(!contains(read("s.h"), "struct s_B"));
  const std::string colliding = "Buffer<float> a : register(t0); RWBuffer<float> b : register(u0);";
  CHECK(emit(colliding, "b[0] = a[0];").empty());
  CHECK(!contains(read("s.h"), "s_set_binding"));
  CHECK_CONTAINS(emit(colliding, "b[0] = a[0];", "-spirv"), "no table of Vulkan bindings");
}

TEST_CASE_FIXTURE(HeaderFolder, "the tables have each binding that the shader uses once") {
  emit("Texture2D t : register(t1); SamplerState p : register(s1); Texture2D all[] : register(t0, space2);\n"
       "[[vk::counter_binding(5)]] AppendStructuredBuffer<float4> o : register(u3); Texture2D unused : register(t9);",
       "o.Append(t.SampleLevel(p, 0, 0) + all[3][uint2(0, 0)]);", "-spirv");
  expect({"s_set_binding_count == 4", "VK(0, 0, 1, COMBINED_IMAGE_SAMPLER, 1)", "VK(1, 0, 3, STORAGE_BUFFER, 1)",
          "VK(2, 0, 5, STORAGE_BUFFER, 1)", "VK(3, 2, 0, SAMPLED_IMAGE, 0)", "s_o_binding_of_counter == 5",
          "s_set_bindings[0].stage_flags == VK_SHADER_STAGE_COMPUTE_BIT", "s_descriptor_range_count == 4",
          "DX(0, 0, 1, 1, 0)", "DX(1, 3, 1, 1, 0)", "DX(2, 0, 0xFFFFFFFF, 0, 2)", "DX(3, 1, 1, 3, 0)",
          "s_unused_register == 9", "s_all_space == 2", "s_all_set == 2"},
         "#include <vulkan/vulkan_core.h>\n"
         "#define VK(i, s, b, type, n) (s_set_bindings[i].set == s && s_set_bindings[i].binding == b && "
         "s_set_bindings[i].descriptor_type == VK_DESCRIPTOR_TYPE_##type && s_set_bindings[i].descriptor_count == n)\n"
         "#define DX(i, type, n, r, s) (s_descriptor_ranges[i].range_type == type && "
         "s_descriptor_ranges[i].descriptor_count == n && s_descriptor_ranges[i].base_register == r && "
         "s_descriptor_ranges[i].space == s)\n");

  emit("struct M { Buffer<float> maps[3]; }; M m : register(t4); RWBuffer<float> o;", "o[0] = m.maps[2][0];");
  expect({"s_descriptor_range_count == 2", "s_m_maps_2_register == 6"});
}

TEST_CASE_FIXTURE(HeaderFolder, "the tables name the stages") {
  write("s.hlsl", "float4 color; float4 main() : SV_Target { return color; }");
  output_of("bindery -T ps_6_0 s.hlsl --emit-header s.h");
  const std::string vulkan = "#include <vulkan/vulkan_core.h>\n";
  expect({"s_descriptor_ranges[0].visibility == 5", "s_stage_flags == VK_SHADER_STAGE_FRAGMENT_BIT"}, vulkan);
  write("s.hlsl", "struct P { float a; }; [shader(\"miss\")] void lost(inout P p) {}\n"
                  "[shader(\"compute\")] [numthreads(3, 1, 1)] void work() {}");
  output_of("bindery -T lib_6_3 s.hlsl --emit-header s.h");
  expect({"s_stage_flags == (VK_SHADER_STAGE_MISS_BIT_KHR | VK_SHADER_STAGE_COMPUTE_BIT)", "s_work_group_size_x == 3",
          R"(strcmp(s_lost_entry_point, "lost") == 0)"},
         vulkan);
}

TEST_CASE_FIXTURE(HeaderFolder,
                  "a header does not depend on its folder, and a different namesake cannot hide behind it") {
  emit("cbuffer B { float a; };");
  output_of("mkdir sub; bindery -T cs_6_6 \"$PWD/s.hlsl\" --emit-header sub/s.h -MF rule");
  CHECK(read("sub/s.h") == read("s.h"));
  CHECK(read("rule").starts_with("sub/s.h:"));
  emit("cbuffer B { float b, a; };");
  CHECK_CONTAINS(errors_of("${CC:-cc} -fsyntax-only -include sub/s.h -x c s.h"), "redefinition");
  CHECK_CONTAINS(errors_of("bindery -P s.hlsl --emit-header s.h"), "needs a whole compile");
}

TEST_CASE_FIXTURE(Folder, "the manual shows what the compiler writes") {
  const std::string page = "docs/host-structs.md";
  write("scene.hlsl", code_blocks(page, "hlsl").at(0));
  output_of(code_blocks(page, "sh").at(0));
  std::istringstream shown(code_blocks(page, "c").at(0));
  const std::string header = read("scene.h");
  std::size_t position = 0;
  for (std::string line; std::getline(shown, line);) {
    position = line == "…" ? position : header.find(line + "\n", position);
    REQUIRE_MESSAGE(position != std::string::npos, line, "\n", header);
  }
}

TEST_CASE_FIXTURE(Folder, "the example makes its pipeline from the header, and runs") {
  CHECK(output_of("cp \"$project\"/examples/pipeline/* .\n"
                  "sed -n 's|^//   ||p' main.c | sed 's/^cc /&-Wall -Wextra -Werror /' | sh -e\n"
                  "./a.out") == "the last particle is at 100, 17.5, 2\n");
}

TEST_CASE_FIXTURE(Folder, "bit fields that share a word keep their own signs") {
  write("a.hlsl",
        "struct S { uint a : 4; int b : 4; }; StructuredBuffer<S> s; int main() : SV_Target { return s[0].b; }");
  const std::string header = output_of("bindery -T ps_6_0 a.hlsl -Fo a.dxil --emit-header a.h; cat a.h");
  CHECK_CONTAINS(header, " uint32_t a : 4;\n  int32_t b : 4;\n");
}
