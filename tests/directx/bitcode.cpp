#include "directx/bitcode/numbering.hpp"
#include "read_back.hpp"

#include <llvm/AsmParser/Parser.h>
#include <llvm/Support/SourceMgr.h>

using namespace bindery::directx;
using namespace bindery::test;

namespace {

/// The module as LLVM prints it, and as it prints what it reads from the module's bitcode.
std::pair<std::string, std::string> round_trip(llvm::StringRef text, BitcodeView view = BitcodeView::Program) {
  llvm::LLVMContext writing, reading;
  llvm::SMDiagnostic error;
  const auto written = llvm::parseAssemblyString(text, error, writing);
  REQUIRE_MESSAGE(written, error.getMessage().str());
  const auto read = read_bitcode(write_bitcode(*written, view, "e"), reading);
  CHECK(read->getTargetTriple().getArch() == llvm::Triple::dxil);
  read->setModuleIdentifier(written->getModuleIdentifier());
  read->setSourceFileName(written->getSourceFileName());
  read->setTargetTriple({});
  return {printed(*written), printed(*read)};
}

void check_round_trip(llvm::StringRef text) {
  const auto [written, read] = round_trip(text);
  CHECK(read == written);
}

} // namespace

TEST_CASE("every operator and conversion is read back") {
  std::string body;
  unsigned next = 4;
  const auto add = [&](const std::string &instruction) {
    body += "%" + std::to_string(next++) + " = " + instruction + "\n";
  };
  for (const std::string name : {"add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr", "and",
                                 "or", "xor", "icmp eq", "icmp ult", "icmp sge"})
    add(name + " i32 %0, -3");
  for (const std::string name : {"fadd", "fsub", "fmul", "fdiv", "frem"})
    for (const char *flags : {"", " fast"})
      add(name + flags + " float %1, -0.0");
  for (const char *instruction :
       {"fcmp fast une float %1, 1.5", "fcmp olt float %1, %1", "trunc i32 %0 to i16", "zext i32 %0 to i64",
        "sext i32 %0 to i64", "fptoui float %1 to i32", "fptosi float %1 to i32", "uitofp i32 %0 to half",
        "sitofp i32 %0 to double", "fptrunc float %1 to half", "fpext float %1 to double", "bitcast float %1 to i32",
        "select i1 true, i64 -9223372036854775808, i64 4294967296", "extractelement <2 x half> %2, i32 1",
        "insertelement <2 x half> %2, half 0xH3C00, i32 0"})
    add(instruction);
  check_round_trip("define void @main(i32, float, <2 x half>) {\n" + body + "ret void }");
}

TEST_CASE("variables, addresses and atomics are read back") {
  check_round_trip(R"(
    %pair = type { i32, [2 x double] }
    @table = internal constant [3 x float] [float 1.0, float -2.5, float 0.0], align 4
    @shorts = internal global [2 x i16] [i16 -1, i16 7], align 2
    @mixed = internal global %pair { i32 5, [2 x double] zeroinitializer }, align 8
    @shared = addrspace(3) global [8 x i32] undef, align 4
    define float @main(i32) {
      %2 = alloca %pair, align 8
      %3 = getelementptr inbounds %pair, ptr %2, i32 0, i32 1, i32 %0
      store double 0.5, ptr %3, align 8
      %4 = getelementptr inbounds [8 x i32], ptr addrspace(3) @shared, i32 0, i32 %0
      %5 = atomicrmw umin ptr addrspace(3) %4, i32 %0 seq_cst, align 4
      %6 = atomicrmw xchg ptr addrspace(3) %4, i32 %5 seq_cst, align 4
      %7 = cmpxchg ptr addrspace(3) %4, i32 %6, i32 1 seq_cst seq_cst, align 4
      %8 = extractvalue { i32, i1 } %7, 0
      %9 = load float, ptr getelementptr inbounds ([3 x float], ptr @table, i32 0, i32 1), align 4
      ret float %9
    })");
}

TEST_CASE("control flow, calls and metadata are read back") {
  check_round_trip(R"(
    define void @main(i32) "waveops-include-helper-lanes" {
      br label %2
    2:
      %3 = phi i32 [ %0, %1 ], [ %4, %6 ]
      %4 = call i32 @pure(i32 %3, i8 -1), !dx.precise !1
      %5 = icmp eq i32 %4, 0
      br i1 %5, label %6, label %7, !dx.controlflow.hints !2
    6:
      switch i32 %4, label %2 [ i32 3, label %7  i32 -1, label %8 ]
    7:
      ret void
    8:
      call void @last()
      unreachable
    }
    declare i32 @pure(i32, i8) nounwind memory(none)
    declare void @last() noduplicate noreturn nounwind
    !dx.entryPoints = !{!0}
    !0 = !{ptr @main, !"caf\C3\A9", null, i64 8589934592, [2 x i32] [i32 1, i32 2], !1}
    !1 = !{i32 1}
    !2 = distinct !{!2, !"dx.controlflow.hints", i32 1})");
}

TEST_CASE("the reflection view has metadata and no code") {
  const std::string read = round_trip(R"(
    @table = internal constant i32 1
    define void @main() {
      call void @operation()
      ret void
    }
    declare void @operation()
    !dx.entryPoints = !{!0}
    !0 = !{ptr @main})",
                                      BitcodeView::Reflection)
                               .second;
  CHECK(read.find("declare void @main()") != std::string::npos);
  CHECK(read.find("!{ptr @main}") != std::string::npos);
  CHECK(read.find("@operation") == std::string::npos);
  CHECK(read.find("@table") == std::string::npos);
}

TEST_CASE("an array of halves refers to its elements, since LLVM 3.7 cannot pack them") {
  constexpr const char *text = "@table = internal constant [2 x half] [half 1.0, half 2.0], align 4";
  check_round_trip(text);
  llvm::LLVMContext context;
  llvm::SMDiagnostic error;
  const auto module = llvm::parseAssemblyString(text, error, context);
  CHECK(Numbering(*module, BitcodeView::Program).constants.size() == 3);
}
