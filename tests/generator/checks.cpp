#include "../pages.hpp"
#include "generator.hpp"

using namespace bindery::test;

namespace {

struct Faulty {
  std::string record;
  std::string error;
};

/// Puts each record on a line of its own, where its error must be reported.
void check_errors(const Generator &generator, const std::vector<Faulty> &cases, const std::string &helpers = "") {
  std::string source;
  for (const Faulty &faulty : cases)
    source += faulty.record + "\n";
  const std::string errors = generator.errors_of(generator.command("--check", source, helpers));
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
          {"def L : Image<Linear, ReadOnly> { let Depth = 1; }", "only a texture has a Depth"},
          {"def M : Image<Plane, ReadWrite> { let Mipmapped = true; }", "only a read-only texture of one sample"},
          {"def N : Image<Plane, ReadWrite> { let Sampled = 1; }", "its Sampled is 2 or 0"},
          {"def O : Image<Ball, ReadOnly>;", "a new shape is a plane, a rectangle or a volume"},
          {"def P : Structured<Blind, ConsumeCounter>;", "feedback and a buffer that is consumed cannot be write-only"},
      },
      "def Ball : Shape<3, 2, 3>; def Blind : Access { let Reads = false; }");
}

TEST_CASE_FIXTURE(Generator, "encodings and conventions") {
  check_errors(
      *this,
      {
          {R"(def A : Scalar<"a", RealDomain, 32> { let Encoding = BFloat16Encoding; })", "its encoding has 16 bits"},
          {R"(def B : Scalar<"b", SignedDomain, 16> { let Encoding = BFloat16Encoding; })", "only a real scalar has"},
          {"def CHandleParameter : HandleParameter;", "a new HandleParameter needs a Value"},
          {R"(def D : Convention<"d", ""> { let HandleTypes = [DXRawHandleType]; })", "'dx.RawBuffer' must replace"},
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
          {"def CFormat : Format<-1, Float, 4, 32>;", "a format's number is not negative"},
          {"def DFormat : Format<1, Float, 5, 32>;", "a format has at most 4 channels"},
          {"def EFormat : Format<R32fFormat.Number, UInt, 1, 32>;", "the format with this number holds other values"},
          {R"(def : LoadTexel<"Peek", [SamplerTrait], [texel]>;)", "'Peek' needs the trait Texels (on SamplerState"},
          {R"(def : LoadTexel<"Peek", [StructuresTrait], [texel]>;)",
           "'Peek' needs the trait Texels (on StructuredBuffer"},
          {R"(def : LoadTexel<"Peek", [AddressableTrait], []>;)", "'Peek' needs Location (on Buffer"},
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

TEST_CASE_FIXTURE(Generator, "a method keeps the contract of its operation") {
  check_errors(
      *this,
      {
          {R"(def : Method<"A", [MipmappedTrait], SampleOperation, Element, [sampler], "">;)", "'A' needs Location"},
          {R"(def : Sampling<"B", [level, bias], [], "">;)",
           "'B' needs at most one of Bias, Level, LevelZero, GradientX"},
          {R"(def : Sampling<"C", [gradients[0]], [], "">;)", "'C' needs all or none of GradientX, GradientY"},
          {R"(def : Sampling<"D", [], [status, Out<One<UInt>, "again", StatusRole>], "">;)",
           "'D' has two parameters for Status"},
          {R"(def : Sampling<"E", [In<One<Int>, "level", LevelRole>], [], "">;)",
           "'E' has the wrong type for its Level"},
          {R"(def : Sampling<"F", [sample_index], [], "">;)",
           "'F' has the role SampleIndex, which Sample does not take"},
          {R"(def : Sampling<"G", [], [Out<One<UInt>, "old", OriginalRole>], "">;)",
           "'G' has an output that Sample does not give"},
          {R"(def : LoadTexel<"H", [WriteableTrait, TexelsTrait], [Maybe<texel>]>;)", "'H' needs Location"},
          {R"(def : LoadTexel<"I", [SubpassTrait], [In<One<Int>, "at", LocationRole>]>;)", "'I' cannot have Location"},
          {R"(def : Method<"J", [BytesTrait], InputOperation, Void, [], "">;)", "'J' cannot perform Input"},
          {R"(def : Method<"K", [AppendTrait], AppendOperation, Element, [In<Element, "v", ValueRole>], "">;)",
           "'K' returns a type that Append does not give"},
          {R"(def : Method<"L", [AppendTrait], AppendOperation, Void, [In<Element, "v", ValueRole>], ""> { let Effect = PureEffect; })",
           "its operation writes"},
          {R"(def M : Function<Void, [], ""> { let Operation = BarrierOperation; })",
           "'M' needs one of Memory, Resource"},
          {R"(def : Method<"N", [SampleableTrait], SampleOperation, Element, [sampler, In<VectorOf<Float, CoordinatesAndLevelExtent>, "at", LocationRole>], "">;)",
           "'N' has the wrong type for its Location"},
          {R"(def : Method<"O", [ComparableTrait, OffsetsTrait], SampleOperation, Element, [sampler, location, reference], ""> { let Without = [CombinedTrait]; })",
           "'O' needs a sampler that compares"},
          {R"(def : Method<"P", [CountableTrait], UpdateCounterOperation, One<UInt>, [], ""> { let Implies = [Implied<StepRole, 2>]; })",
           "'P' cannot imply 2 for Step"},
          {R"(def Q : Function<T, [In<One<Int>, "x">], "">;)", "'Q' needs Types"},
          {R"(def R : Function<Element, [], "">;)", "'R' is no method"},
      });
}

TEST_CASE_FIXTURE(Generator, "an instruction gets its own operands on its own target") {
  check_errors(*this, {
                          {"def : DxLowering<sin, (FMinDXILOp $x)>;", "'FMinDXILOp' takes 2 operands, not 1"},
                          {"def : DxLowering<dot, (Dot3DXILOp $x, $y)> { let Widths = [2]; }",
                           "'Dot3DXILOp' takes 6 operands, not 4"},
                          {"def : OnSPIRV<sin, (GLSLPow $x)>;", "'GLSLPow' takes 2 operands, not 1"},
                          {"def : Formula<sin, (CosDXILOp $x)>;", "'CosDXILOp' can only be in a lowering for DirectX"},
                          {"def : DxLowering<sin, (GLSLCos $x)>;", "'GLSLCos' can only be in a lowering for SPIR-V"},
                          {"def : OnSPIRV<sin, (Neg (GLSLCos $x))>;", "'GLSLCos' must be the whole term"},
                      });
}

TEST_CASE_FIXTURE(Generator, "each step of a formula gets types that it takes") {
  check_errors(*this,
               {
                   {"def : Formula<sin, (Xor $x, 1)>;", "'Xor' does not take"},
                   {"def : Formula<sin, (Add $x, (Convert $x, Int)), [Float]>;", "'Add' gets both float and int"},
                   {R"(def : Formula<abs, (Mul $x, "0.5"), [Int]>;)", "'Mul' gets a fraction beside int"},
                   {"def : Formula<sin, (Choose $x, 0, $x)>;", "'Choose' needs a bool"},
                   {"def : Formula<sin, (Pick $x, $x)>;", "'Pick' needs a value and then numbers"},
                   {"def : Formula<sin, (Convert $x, 1)>;", "'Convert' needs a type"},
                   {"def : Formula<sin, (cos (Convert $x, Int))>;", "'cos' does not take int"},
               });
}

TEST_CASE_FIXTURE(Generator, "a formula must end") {
  const std::string two =
      R"(def one : Componentwise<[Int, UInt], ["x"], "">; def other : Componentwise<[Int, UInt], ["x"], "">;)"
      "\n";
  CHECK_CONTAINS(errors_in(two + "def : Formula<one, (Neg (other $x))>; def : Formula<other, (one $x)>;"),
                 "my.td:2:1: error: the lowering of 'one' comes back to itself");
  // Another type or another width may have another lowering.
  CHECK(
      run(command("--check", two + "def : Formula<one, (one (Convert $x, UInt)), [Int]>; def : Formula<one, (Same $x)>;"
                                   "def : Formula<other, (Same $x)> { let Widths = [1]; }"
                                   "def : Formula<other, (Each (other $x))>;"))
          .status == 0);
}

TEST_CASE_FIXTURE(Generator, "what needs C++ or a row on each target") {
  check_errors(
      *this,
      {
          {R"(def MetalTarget : Target<"Metal">;)", "a new Target needs C++"},
          {"def TreesPayload : Payload;", "a new Payload needs C++"},
          {"def PaletteRole : Role;", "a new Role needs C++"},
          {R"(def BlendOperation : Operation<PureEffect, [], [], "">;)", "a new Operation needs C++"},
          {"def Rotate : Taking<2>;", "a new Primitive needs C++"},
          {R"(def TileStage : Stage<"tile", "ts">;)", "'tile' has no DXILStage row"},
          {"def TileSystemValue : SystemValue<RealDomain, 1, [PixelStage]>;", "'SV_Tile' has no DXILSemantic row"},
          {"def A : Image<Plane, ReadOnly> { let DXHandle = SPIRVImageHandleType; }", "its DXHandle is not"},
      });
}

TEST_CASE_FIXTURE(Generator, "a record that is right in part, or has no use, opens with a warning") {
  const Run result = run(command("--gen-json", R"(def : LoadTexel<"Peek", [AddressableTrait], [texel]>;
def : LoadTexel<"Never", [SamplerTrait, TexelsTrait], [texel]>;
def TwinDXILOp : DXILOp<13, unary, DxFloats>;
def doubled : Componentwise<[Int, Float], ["x"], "">;
def : Formula<doubled, (Shl $x, 1)>;
def : Sampling<"SampleLevel", [level], [status], "Once more.">;
def Deep : Image<Plane, ReadOnly> { bit IsDeep = true; })"));
  CHECK(result.status == 0);
  CHECK_CONTAINS(result.errors, "my.td:1:1: warning: 'Peek' needs Level (on Texture1D");
  CHECK_CONTAINS(result.errors, "my.td:6:1: warning: 'SampleLevel' already has an overload");
  CHECK_CONTAINS(result.errors, "my.td:7:5: warning: nothing reads 'IsDeep'");
  CHECK_CONTAINS(result.errors, "my.td:2:1: warning: 'Never' has traits that fit no kind");
  CHECK_CONTAINS(result.errors, "my.td:3:5: warning: 'Twin' has the opcode of 'Sin'");
  CHECK_CONTAINS(result.errors,
                 "my.td:5:1: warning: 'Shl' does not take float, so the lowering serves only its other types");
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

TEST_CASE_FIXTURE(Generator, "the manual's table of one's own becomes C++ and JSON") {
  const std::string table = code_blocks("docs/generator.md", "tablegen").at(0);
  CHECK_CONTAINS(generate("--gen-json", table), "texture_2d_array");
  write("wgsl.hpp", generate("--gen-types --unit wgsl", table));
  write("wgsl_rows.hpp", generate("--gen-rows --unit wgsl", table));
  write("use.cpp", code_blocks("docs/generator.md", "cpp").at(0));
  output_of("mkdir -p own/bindery/generated; mv wgsl*.hpp own/bindery/generated\n"
            "c++ -std=c++17 -fsyntax-only -I own -I \"$project/include\" -I '" BUILD_FOLDER "/include' use.cpp");
}

TEST_CASE_FIXTURE(Generator, "the library may have scalars that the compiler cannot use") {
  CHECK_CONTAINS(generate("--gen-json", R"(def Int8 : Scalar<"int8_t", SignedDomain, 8>;)"), "int8_t");
}
