#include "samples.hpp"

using namespace bindery;
using namespace bindery::test;

TEST_CASE("every resource is parsed back from its spelling") {
  Random random(1);
  for (Resource resource : all_resources()) {
    REQUIRE(parsed(spelling(resource).view()) == resource);
    resource = random.qualified(resource);
    const Result<Resource> again = parse_resource(spelling(resource), {&Light::type, 1});
    if (const Optional<Reason> fault = check(resource))
      REQUIRE(again.reason() == *fault);
    else
      REQUIRE(*again == resource);
  }
}

TEST_CASE("every matrix, and structs whose names start alike, are parsed back") {
  const Type structs[] = {struct_type("L", {}), struct_type("L\u00E9", {}), struct_type("L::M", {})};
  std::vector<Type> elements(std::begin(structs), std::end(structs));
  for (const ScalarInfo &scalar : rows<Scalar>)
    for (std::uint8_t shape = 0; shape < 32; ++shape)
      elements.push_back(
          matrix_type(scalar.id, 1 + shape % 4, 1 + shape / 4 % 4, static_cast<Orientation>(shape / 16)));
  for (const Type &element : elements) {
    const Resource resource{Kind::StructuredBuffer, element};
    const Result<Resource> again = parse_resource(spelling(resource), structs);
    REQUIRE_MESSAGE((again && *again == resource), resource);
  }
}

TEST_CASE("other spellings of one resource") {
  CHECK(spelling(parsed("Texture2D")) == "Texture2D<float4>");
  CHECK(spelling(parsed("Texture2D< >")) == "Texture2D<float4>");
  CHECK(spelling(parsed(" RWBuffer\t<\nunsigned int2 > ")) == "RWBuffer<uint2>");
  CHECK(spelling(parsed("RWBuffer<unsigned>")) == "RWBuffer<uint>");
  CHECK(spelling(parsed("RWBuffer<snorm vector<float16_t, 3>>")) == "RWBuffer<snorm half3>");
  CHECK(spelling(parsed("Buffer<vector>")) == "Buffer<float4>");
  CHECK(spelling(parsed("StructuredBuffer<column_major matrix<dword, 2, 3> >")) == "StructuredBuffer<uint2x3>");
  CHECK(spelling(numeric_type_named("int16_t4x1")) == "int16_t4x1");
  CHECK(spelling(numeric_type_named("float5")) == "void");
}

TEST_CASE("a bad spelling gives the reason") {
  const std::pair<std::string_view, Reason> cases[] = {
      {"", Reason::UnknownKind},
      {"RWTexture4D<float>", Reason::UnknownKind},
      {"Buffer<Light>", Reason::UnknownElement},
      {"Buffer<vector<float, 5>>", Reason::TexelTooLarge},
      {"StructuredBuffer<vector<float, 1025>>", Reason::UnknownElement},
      {"StructuredBuffer<matrix<float,", Reason::UnknownElement},
      {"Buffer<unsigned float>", Reason::UnknownElement},
      {"Buffer<float", Reason::Malformed},
      {"Buffer<float> x", Reason::Malformed},
      {"Texture2DMS<float, 99999999999>", Reason::Malformed},
      {"Texture2DMS<float, 010>", Reason::Malformed},
      {"FeedbackTexture2D", Reason::UnknownFeedback},
      {R"([[vk::image_format("rgb8")]] RWBuffer<float>)", Reason::UnknownFormat},
      {"RWBuffer", Reason::NeedsElement},
      {"SamplerState<float>", Reason::TakesNoElement},
      {"Buffer<float2x2>", Reason::NotTexel},
      {"Buffer<double3>", Reason::TexelTooLarge},
      {"ConstantBuffer<float4>", Reason::NotStruct},
      {"Buffer<unorm int>", Reason::NotNormalizable},
      {"Texture2D<float, 4>", Reason::NotMultisampled},
      {"Texture2DMS<float, 129>", Reason::TooManySamples},
      {"globallycoherent Buffer", Reason::NotWriteable},
      {R"([[vk::image_format("r8")]] Texture2D)", Reason::TakesNoFormat},
  };
  for (const auto &example : cases)
    CHECK_MESSAGE(parse_resource(example.first).message() == spelling(example.second), example.first);
}

TEST_CASE("a damaged spelling gives a valid resource or a reason") {
  Random random(2);
  int refused = 0;
  for (const Resource &resource : all_resources()) {
    std::string text(spelling(resource).view());
    text[random.below(text.size())] = static_cast<char>(random.below(256));
    text.resize(random.one_in(4) ? random.below(text.size()) : text.size());
    if (const Result<Resource> damaged = parse_resource(text))
      REQUIRE(!check(*damaged));
    else
      ++refused;
  }
  CHECK(refused > 1000);
}

TEST_CASE("a long spelling is cut") {
  const std::string name(1000, 'x');
  CHECK(spelling(struct_type(name, {})) == name.substr(0, Text::capacity - 3) + "...");
}
