// The interfaces that read and change containers and debug files. tests/container/ has Direct3D's reflection.
#include "client.hpp"
#include "dxcompiler/reflection/reflection.hpp"

using namespace bindery::test;

namespace {

Out<IDxcBlob> code(std::vector<LPCWSTR> arguments = {}) {
  arguments.push_back(L"-Tps_6_0");
  return output(compile(shader, arguments), OutputKind::Object);
}

Out<IDxcOperationResult> validate(IDxcBlob *container) {
  Out<IDxcOperationResult> result;
  REQUIRE(create<IDxcValidator>(class_id::validator)->Validate(container, 0, result.typed()) == S_OK);
  return result;
}

std::string root_signature(const std::string &text) {
  const std::string container =
      bytes(output(compile("#define R \"" + text + "\"", {L"-Trootsig_1_1", L"-ER"}), OutputKind::Object));
  const DxcBuffer buffer{container.data(), container.size(), 0};
  void *contents = nullptr;
  UINT32 size = 0;
  REQUIRE(utils()->GetDxilContainerPart(&buffer, kind_of("RTS0"), &contents, &size) == S_OK);
  return {static_cast<char *>(contents), size};
}

std::string first_resource(ID3D12ShaderReflection *reflection) {
  D3D12_SHADER_INPUT_BIND_DESC binding{};
  REQUIRE(reflection->GetResourceBindingDesc(0, &binding) == S_OK);
  return binding.Name;
}

constexpr GUID shader_reflection = id_of<ID3D12ShaderReflection>;

} // namespace

TEST_CASE("IDxcContainerReflection finds parts and reflects the program") {
  const auto container = create<IDxcContainerReflection>(class_id::container_reflection);
  UINT32 index = 0;
  CHECK(container->GetPartCount(&index) == error::not_loaded);
  CHECK(container->Load(blob(bytes(code()).substr(0, 100)).get()) == E_INVALIDARG);
  REQUIRE(container->Load(code().get()) == S_OK);
  CHECK(container->FindFirstPartKind(kind_of("PRIV"), &index) == error::not_found);
  REQUIRE(container->FindFirstPartKind(kind_of("DXIL"), &index) == S_OK);
  Out<IDxcBlob> program, beyond;
  REQUIRE(container->GetPartContent(index, program.typed()) == S_OK);
  CHECK(bytes(program).substr(8, 4) == "DXIL");
  CHECK(container->GetPartContent(index + 1, beyond.typed()) == error::out_of_bounds);
  Out<ID3D12ShaderReflection> reflection;
  REQUIRE(container->GetPartReflection(index, shader_reflection, reflection.untyped()) == S_OK);
  CHECK(first_resource(reflection.get()) == "sky");
}

TEST_CASE("names that are stripped from the code stay in the reflection output and the debug file") {
  for (const LPCWSTR debug : {L"-Zi", L"-Zs"}) {
    const auto result = compile(shader, {L"-Tps_6_0", L"-Qstrip_reflect", debug});
    CHECK(!contains(bytes(output(result, OutputKind::Object)), "STAT"));
    Out<IDxcBlob> hash, inner;
    REQUIRE(utils()->GetPDBContents(output(result, OutputKind::Pdb).get(), hash.typed(), inner.typed()) == S_OK);
    CHECK(bytes(hash) == bytes(output(result, OutputKind::ShaderHash)).substr(4));
    for (const std::string &data : {bytes(output(result, OutputKind::Reflection)), bytes(inner)}) {
      const DxcBuffer buffer{data.data(), data.size(), 0};
      Out<ID3D12ShaderReflection> reflection;
      REQUIRE(utils()->CreateReflection(&buffer, shader_reflection, reflection.untyped()) == S_OK);
      CHECK(first_resource(reflection.get()) == "sky");
    }
  }
}

TEST_CASE("IDxcContainerBuilder") {
  const auto builder = create<IDxcContainerBuilder>(class_id::container_builder);
  REQUIRE(builder->Load(code().get()) == S_OK);
  CHECK(builder->RemovePart(kind_of("DXIL")) == E_INVALIDARG);
  CHECK(builder->RemovePart(kind_of("PRIV")) == error::missing_part);
  CHECK(builder->AddPart(kind_of("RTS0"), blob("x").get()) == error::duplicate_part);
  REQUIRE(builder->RemovePart(kind_of("RTS0")) == S_OK);
  const auto with_root = [&](const std::string &part) {
    REQUIRE(builder->AddPart(kind_of("RTS0"), blob(part).get()) == S_OK);
    Out<IDxcOperationResult> result;
    REQUIRE(builder->SerializeContainer(result.typed()) == S_OK);
    return result;
  };
  SUBCASE("signs its result, with private data last") {
    REQUIRE(builder->AddPart(kind_of("PRIV"), blob("odd").get()) == S_OK);
    Out<IDxcBlob> built;
    with_root(root_signature("CBV(b0), DescriptorTable(SRV(t0))"))->GetResult(built.typed());
    CHECK(part_names(built.get()).ends_with("RTS0 PRIV "));
    CHECK(status(validate(built.get())) == S_OK);
  }
  SUBCASE("refuses a root signature that lacks a resource") {
    CHECK(status(with_root(root_signature("CBV(b0)"))) == error::verification_failed);
  }
  SUBCASE("refuses a damaged root signature") { CHECK(status(with_root("nonsense")) == error::verification_failed); }
}

TEST_CASE("only an intact signature is vouched for") {
  const std::string sound = bytes(code());
  CHECK(status(validate(blob(sound).get())) == S_OK);
  std::string changed = sound, not_signed = sound;
  changed.back() ^= 1;
  not_signed.replace(4, 16, 16, 0);
  for (const std::string &other : {changed, not_signed, sound.substr(0, 50)}) {
    const auto result = validate(blob(other).get());
    CHECK(status(result) == error::validator_missing);
    Out<IDxcBlobEncoding> messages;
    result->GetErrorBuffer(messages.typed());
    CHECK_CONTAINS(bytes(messages), "cannot tell");
  }

  // The builder must not be a way to get a signature either.
  CHECK(create<IDxcContainerBuilder>(class_id::container_builder)->Load(blob(changed).get()) == E_INVALIDARG);
  const auto builder = create<IDxcContainerBuilder>(class_id::container_builder);
  REQUIRE(builder->Load(blob(not_signed).get()) == S_OK);
  Out<IDxcOperationResult> result;
  Out<IDxcBlob> built;
  builder->SerializeContainer(result.typed());
  result->GetResult(built.typed());
  CHECK(bytes(built) == not_signed);
}

TEST_CASE("IDxcPdbUtils gives what is needed to compile again") {
  const Ref<Includes> includes = make<Includes>();
  includes->files[L"./d/macros.h"] = "#define UNUSED\n";
  for (const std::wstring debug : {L"-Zi", L"-Zs"}) {
    const auto result =
        compile("#include \"macros.h\"\n" + std::string(shader),
                {L"d/a.hlsl", L"-Tps_6_0", debug.c_str(), L"-DA=1", L"-O2", L"-HV 2018"}, includes.get());
    const auto newer = create<IDxcPdbUtils2>(class_id::pdb_utils);
    CHECK(newer->Load(blob("text").get()) == E_INVALIDARG);
    REQUIRE(newer->Load(output(result, OutputKind::Pdb).get()) == S_OK);
    CHECK(newer->IsFullPDB() == (debug == L"-Zi"));
    const auto joined = [&](auto get) {
      std::wstring all;
      for (UINT32 index = 0;; ++index) {
        Out<IDxcBlobWide> word;
        if (FAILED((newer.get()->*get)(index, word.typed())))
          return all;
        all.append(word->GetStringPointer()).append(L" ");
      }
    };
    CHECK(joined(&IDxcPdbUtils2::GetSourceName) == L"./d/a.hlsl ./d/macros.h ");
    CHECK(joined(&IDxcPdbUtils2::GetArg) == L"-T ps_6_0 " + debug + L" -D A=1 -O2 -HV 2018 ");
    CHECK(joined(&IDxcPdbUtils2::GetFlag) == debug + L" -O2 -HV 2018 ");
    CHECK(joined(&IDxcPdbUtils2::GetDefine) == L"A=1 ");
    Out<IDxcBlobEncoding> header;
    newer->GetSource(1, header.typed());
    CHECK_CONTAINS(bytes(header), "#define UNUSED");
    Out<IDxcVersionInfo> version;
    CHECK(newer->GetVersionInfo(version.typed()) == S_OK);

    BSTR name = nullptr;
    REQUIRE(query<IDxcPdbUtils>(newer.get())->GetEntryPoint(&name) == S_OK);
    CHECK(std::wstring(name) == L"main");
    CHECK(reinterpret_cast<UINT32 *>(name)[-1] == 4 * sizeof(wchar_t));
    free(name - 1);
  }
}
