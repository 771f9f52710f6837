#include "../pages.hpp"
#include "generator.hpp"

using namespace bindery::test;

namespace {

struct Faulty {
  std::string record;
  std::string error;
};

/// Puts each record on a line of its own, where its error must be reported.
void check_errors(const Generator &generator, const std::vector<Faulty> &cases) {
  std::string source;
  for (const Faulty &faulty : cases)
    source += faulty.record + "\n";
  const std::string errors = generator.errors_in(source);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const std::string column = cases[i].record.starts_with("def :") ? "1" : "5";
    CHECK_CONTAINS(errors, "my.td:" + std::to_string(i + 1) + ":" + column + ": error: " + cases[i].error);
  }
}

} // namespace

TEST_CASE_FIXTURE(Generator, "the project's descriptions are sound") { CHECK(run(command("--check")).errors == ""); }

TEST_CASE_FIXTURE(Generator, "impossible mixes of facets") {
  check_errors(
      *this,
      {
          {"def A : Kind<TexelsPayload, ReadOnly>;", "texels and feedback need a shape"},
          {"def B : Kind<BytesPayload, ReadOnly> { let Shape = Plane; }", "only texels and feedback have a shape"},
          {"def C : Image<Volume, ReadOnly> { let Arrayed = true; }", "only lines, planes and cubes can be arrayed"},
          {"def D : Image<Cube, ReadOnly> { let Multisampled = true; }",
           "only planes of texels and subpass inputs can be multisampled"},
          {"def E : Kind<SamplerPayload, ReadWrite>;",
           "constants, samplers, acceleration structures and subpass inputs are read-only"},
          {"def F : Kind<FeedbackPayload, ReadOnly> { let Shape = Plane; }", "feedback is read-write"},
          {"def K : Kind<FeedbackPayload, ReadWrite> { let Shape = Cube; }", "feedback has the shape of a plane"},
          {"def G : Structured<ReadOnly, AppendCounter>;", "only writeable structures have a counter"},
          {"def H : Image<Plane, ReadOnly> { let Comparison = true; }", "only a sampler compares"},
          {"def I : Image<Plane, ReadWrite> { let Combined = true; }", "only a read-only texture can be combined"},
          {"def J : Kind<BytesPayload, ReadOnly> { let Block = true; }", "only constants can be a block"},
      });
}

TEST_CASE_FIXTURE(Generator, "names") {
  check_errors(
      *this,
      {
          {R"(def A : Image<Plane, ReadOnly> { let Name = "Texture2D"; })",
           "there is already a Kind named 'Texture2D'"},
          {R"(def BufferKind : Image<Plane, ReadOnly> { let Name = "B"; })",
           "there is already a Kind with the enumerator 'Buffer'"},
          {R"(def : Image<Plane, ReadOnly> { let Name = "C"; })",
           "a Kind needs a def name that can be a C++ enumerator"},
          {R"(def D : Scalar<"d", RealDomain, 32> { let Like = "Flaot"; })", "no Scalar has the def name 'Flaot'"},
          {R"(def E : Image<Plane, ReadOnly> { let Name = "my image"; })", "'my image' cannot be a name in HLSL"},
          {R"(def F : Image<Plane, ReadOnly> { let Name = "struct"; })", "'struct' already has a meaning"},
          {R"(def : ScalarAlias<"uint2x3", UInt>;)", "'uint2x3' already has a meaning"},
      });
}

TEST_CASE_FIXTURE(Generator, "formats and methods") {
  check_errors(
      *this,
      {
          {"def CFormat : Format<99, Float, 4, 32>;", "SPIR-V has no image format with this number"},
          {"def DFormat : Format<1, Float, 5, 32>;", "a format has at most 4 channels"},
          {"def EFormat : Format<R32fFormat.Number, UInt, 1, 32>;", "the format with this number holds other values"},
          {R"(def : LoadTexel<"Peek", [SamplerTrait], [texel]>;)", "'Peek' needs an element type for SamplerState"},
          {R"(def : LoadTexel<"Peek", [StructuresTrait], [texel]>;)", "'Peek' needs texels for StructuredBuffer"},
          {R"(def : LoadTexel<"Peek", [AddressableTrait], []>;)", "'Peek' needs a location for Buffer"},
      });
}

TEST_CASE_FIXTURE(Generator, "lowerings") {
  check_errors(
      *this,
      {
          {"def : Formula<sin, (Neg (cos $angle))>;", "'sin' has no input named 'angle'"},
          {"def : Formula<sin, (Neg $row)>;", "'sin' has no input named 'row'"},
          {"def : Formula<sin, (clamp $x, 1)>;", "'clamp' takes 3 operands, not 2"},
          {"def : Formula<sin, (Texture2D $x)>;", "'Texture2D' cannot be part of a lowering"},
          {R"(def : Formula<sin, (Mul $x, "half")>;)", "'half' is not a number"},
          {"def : Formula<abs, (sin $x), [Int]>;", "'sin' does not take int"},
          {"def : Formula<sin, (Mul $x)>;", "'Mul' cannot take 1 operand"},
          {R"(def twice : Componentwise<[Int, Float], ["x"], "">;)", "'twice' has no lowering for SPIR-V\n"},
          {R"(def thrice : Componentwise<[Int, Float, Double], ["x"], "">; def : Formula<thrice, (Mul $x, 3), [Int]>;)",
           "'thrice' has no lowering for DirectX with float, double"},
          {R"(def lead : Componentwise<[UInt], ["x"], "">; def : Formula<lead, (leading_bits $x)>;)",
           "'lead' has no lowering for SPIR-V"},
      });
}

TEST_CASE_FIXTURE(Generator, "a formula must end") {
  CHECK_CONTAINS(errors_in("def again : Componentwise<[Int], [\"x\"], \"\">;\ndef : Formula<again, (Neg (again $x))>;"),
                 "my.td:2:1: error: the only lowering of 'again' calls it again");
}

TEST_CASE_FIXTURE(Generator, "a unit must exist") {
  CHECK_CONTAINS(errors_of(command("--gen-rows --unit kinds")), "no table is in the unit 'kinds'");
}

TEST_CASE_FIXTURE(Generator, "the records in the manual are accepted, or give the errors that it shows") {
  const std::vector<std::string> blocks = code_blocks("docs/adding-a-resource.md", "tablegen");
  REQUIRE(!blocks.empty());
  for (const std::string &block : blocks) {
    const Run result = run(command("--check", block));
    CHECK_MESSAGE((result.status != 0) == contains(block, "// error: "), block, result.errors);
    std::istringstream lines(block);
    for (std::string line; std::getline(lines, line);)
      if (line.starts_with("// error: "))
        CHECK_CONTAINS(result.errors, line.substr(3));
  }
}

TEST_CASE_FIXTURE(Generator, "the library may have scalars that the compiler cannot use") {
  CHECK_CONTAINS(generate("--gen-json", R"(def Int8 : Scalar<"int8_t", SignedDomain, 8>;)"), "int8_t");
}
