// IDxcCompiler in its three generations, IDxcResult and include handlers.
#include "client.hpp"

#include <thread>

using namespace bindery::test;
using namespace std::string_literals;

TEST_CASE_FIXTURE(Folder, "each output is what the command line writes") {
  write("a.hlsl", shader);
  output_of("bindery a.hlsl -T ps_6_0 -Zi -Qstrip_reflect -Fo o -Fd ./ -Fre re -Frs rs -Fsh sh; mv *.pdb pdb\n"
            "bindery a.hlsl -T ps_6_0 -spirv -Fo spv");
  const auto result = compile(shader, {L"a.hlsl", L"-T", L"ps_6_0", L"-Zi", L"-Qstrip_reflect", L"-Fo", L"named"});
  CHECK(status(result) == S_OK);
  CHECK(output(result, OutputKind::Errors)->GetBufferSize() == 0);
  for (const auto &[kind, file] : {std::pair{OutputKind::Object, "o"},
                                   {OutputKind::Pdb, "pdb"},
                                   {OutputKind::Reflection, "re"},
                                   {OutputKind::RootSignature, "rs"},
                                   {OutputKind::ShaderHash, "sh"}})
    CHECK_MESSAGE(bytes(output(result, kind)) == read(file), file);
  CHECK(bytes(output(compile(shader, {L"-T", L"ps_6_0", L"-spirv"}), OutputKind::Object)) == read("spv"));

  Out<IDxcBlob> code, absent;
  Out<IDxcBlobWide> name;
  REQUIRE(result->GetOutput(OutputKind::Object, IDxcBlob::id, code.untyped(), name.typed()) == S_OK);
  CHECK(std::wstring(name->GetStringPointer()) == L"named");
  CHECK(result->GetOutput(OutputKind::Hlsl, IDxcBlob::id, absent.untyped(), nullptr) == E_INVALIDARG);
  CHECK(result->PrimaryOutput() == OutputKind::Object);
  CHECK(result->GetOutputByIndex(result->GetNumOutputs() - 1) == OutputKind::Remarks);
}

TEST_CASE("an error in the source and one in the arguments have DXC's statuses") {
  const auto wrong = compile("x", {L"-T", L"ps_6_0"});
  CHECK(status(wrong) == E_FAIL);
  CHECK_CONTAINS(text(wrong, OutputKind::Errors), "hlsl.hlsl:1:");
  CHECK(bytes(output(wrong, OutputKind::Object)).empty());
  const auto unknown = compile(shader, {L"-T", L"ps_6_0", L"-nope"});
  CHECK(status(unknown) == E_INVALIDARG);
  CHECK_CONTAINS(text(unknown, OutputKind::Errors), "'-nope'");
}

TEST_CASE("a source gives the same code in any encoding") {
  const auto code = [](std::string_view source, UINT32 page) {
    return bytes(output(compile(source, {L"-Tps_6_0"}, nullptr, page), OutputKind::Object));
  };
  const std::string plain = code(shader, code_page::utf8);
  REQUIRE(!plain.empty());
  const std::u16string utf16(shader.begin(), shader.end());
  const std::wstring wide(shader.begin(), shader.end());
  CHECK(code({reinterpret_cast<const char *>(utf16.c_str()), 2 * utf16.size()}, code_page::utf16) == plain);
  CHECK(code({reinterpret_cast<const char *>(wide.c_str()), 4 * wide.size() + 4}, code_page::wide) == plain);
  CHECK(code("\xEF\xBB\xBF// \xE9\r\n"s.append(shader) + '\0', code_page::unspecified) == plain);
  CHECK_CONTAINS(text(compile("odd", {L"-Tps_6_0"}, nullptr, code_page::utf16), OutputKind::Errors), "is not text");
}

TEST_CASE("a handler is asked once for each path, as DXC spells it, on the caller's thread") {
  struct Checking : Includes {
    HRESULT LoadSource(LPCWSTR path, IDxcBlob **source) override {
      CHECK(std::this_thread::get_id() == caller);
      return Includes::LoadSource(path, source);
    }
    std::thread::id caller = std::this_thread::get_id();
  };
  const Ref<Checking> includes = make<Checking>();
  includes->files = {
      {L"./d/s/b.h", "#include \"c.h\"\n#include \"..\\e.h\"\n"}, {L"/inc/c.h", "seen\n"}, {L"./d/s/../e.h", ""}};
  const auto result =
      compile("#include \"s/b.h\"\n#include \"s/b.h\"\n#ifndef A\n#define A\n#include \"./a.hlsl\"\n#endif\n",
              {L"d/a.hlsl", L"-P", L"-H", L"-I", L"/inc"}, includes.get());
  CHECK(status(result) == S_OK);
  CHECK_CONTAINS(text(result, OutputKind::Hlsl), "seen");
  CHECK_CONTAINS(text(result, OutputKind::Remarks), "/inc/c.h");
  includes->asked.resize(5);
  CHECK(includes->asked ==
        std::vector<std::wstring>{L"./d/s/b.h", L"./d/s/c.h", L"./d/c.h", L"/inc/c.h", L"./d/s/../e.h"});
}

TEST_CASE_FIXTURE(Folder, "the disk is read with the default handler, and never without one") {
  write("tint.h", "#define TINT 1\n");
  const std::string source = "#include \"" + path("tint.h").string() + "\"\n";
  Out<IDxcIncludeHandler> handler;
  REQUIRE(utils()->CreateDefaultIncludeHandler(handler.typed()) == S_OK);
  CHECK_CONTAINS(text(compile(source, {L"-MD"}, handler.get()), OutputKind::Text), "tint.h");
  CHECK_CONTAINS(text(compile(source, {L"-P"}), OutputKind::Errors), "file not found");
  CHECK_CONTAINS(text(compile("#include \"../a.h\"", {L"-P"}), OutputKind::Errors), "file not found");
  Out<IDxcBlob> loaded;
  REQUIRE(handler->LoadSource(path("tint.h").wstring().c_str(), loaded.typed()) == S_OK);
  CHECK(bytes(loaded) == read("tint.h"));
}

TEST_CASE("Bindery's own files and the timings are outputs too") {
  const auto result = compile(shader, {L"-Tps_6_0", L"--reflect", L"a.json", L"-ftime-report", L"-ftime-trace"});
  const auto extras = output<IDxcExtraOutputs>(result, OutputKind::ExtraOutputs);
  REQUIRE(extras->GetOutputCount() == 1);
  Out<IDxcBlobUtf8> json;
  Out<IDxcBlobWide> name;
  REQUIRE(extras->GetOutput(0, IDxcBlobUtf8::id, json.untyped(), nullptr, name.typed()) == S_OK);
  CHECK(std::wstring(name->GetStringPointer()) == L"a.json");
  CHECK_CONTAINS(json->GetStringPointer(), "\"sky\"");
  CHECK_CONTAINS(text(result, OutputKind::TimeReport), "Front end");
  CHECK_CONTAINS(text(result, OutputKind::TimeTrace), "traceEvents");
}

TEST_CASE("the older interfaces") {
  const auto compiler = create<IDxcCompiler2>(class_id::compiler);
  const auto source = blob("float4 tint() : SV_Target { return TINT; }");
  LPCWSTR arguments[] = {L"-Zi"};
  const DxcDefine define{L"TINT", L"0.25"};
  Out<IDxcOperationResult> result;
  Out<IDxcBlob> primary;
  SUBCASE("Compile embeds debug information, and Disassemble lists the code") {
    REQUIRE(compiler->Compile(source.get(), L"/Data/a.fx", L"tint", L"ps_6_0", arguments, 1, &define, 1, nullptr,
                              result.typed()) == S_OK);
    result->GetResult(primary.typed());
    CHECK_CONTAINS(part_names(primary.get()), "ILDB");
    Out<IDxcBlobEncoding> listing, none;
    REQUIRE(compiler->Disassemble(primary.get(), listing.typed()) == S_OK);
    CHECK_CONTAINS(bytes(listing), "2.500000e-01");
    CHECK(compiler->Disassemble(source.get(), none.typed()) == error::container_invalid);

    const DxcBuffer code{primary->GetBufferPointer(), primary->GetBufferSize(), 0};
    Out<IDxcResult> newer;
    REQUIRE(query<IDxcCompiler3>(compiler.get())->Disassemble(&code, IDxcResult::id, newer.untyped()) == S_OK);
    CHECK(bytes(output(newer, OutputKind::Disassembly)) == bytes(listing));
  }
  SUBCASE("CompileWithDebug gives it apart") {
    LPWSTR name = nullptr;
    Out<IDxcBlob> debug_file;
    REQUIRE(compiler->CompileWithDebug(source.get(), nullptr, L"tint", L"ps_6_0", arguments, 1, &define, 1, nullptr,
                                       result.typed(), &name, debug_file.typed()) == S_OK);
    result->GetResult(primary.typed());
    CHECK(!contains(part_names(primary.get()), "ILDB"));
    CHECK_CONTAINS(part_names(debug_file.get()), "ILDB");
    CHECK(std::wstring_view(name).ends_with(L".pdb"));
    CoTaskMemFree(name);
  }
  SUBCASE("Preprocess") {
    REQUIRE(compiler->Preprocess(source.get(), L"a.hlsl", nullptr, 0, &define, 1, nullptr, result.typed()) == S_OK);
    result->GetResult(primary.typed());
    CHECK(bytes(primary) == "#line 1 \"a.hlsl\"\nfloat4 tint() : SV_Target { return 0.25; }\n\0"s);
  }
}

TEST_CASE("one compiler serves many threads") {
  const auto compiler = create<IDxcCompiler3>(class_id::compiler);
  const std::string expected = bytes(output(compile(shader, {L"-Tps_6_0"}), OutputKind::Object));
  std::vector<std::jthread> threads(4);
  for (std::jthread &thread : threads)
    thread = std::jthread([&] {
      for (int round = 0; round < 10; ++round) {
        const DxcBuffer source{shader.data(), shader.size(), 0};
        LPCWSTR argument = L"-Tps_6_0";
        Out<IDxcResult> result;
        compiler->Compile(&source, &argument, 1, nullptr, IDxcResult::id, result.untyped());
        CHECK(bytes(output(result, OutputKind::Object)) == expected);
      }
    });
}
