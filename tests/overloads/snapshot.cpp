// dxil-snapshot [--write] [--compiler=PROGRAM] FILE compares the file with the `dx.op` calls that each overload
// becomes.
//
// Every row of the DXILOp table must be called, and no two rows have one opcode. So a wrong opcode in any row takes the
// right one out of the text. Lines name only opcodes and functions, so that no other change to the code shows in them.
#include "batches.hpp"
#include "bitcode.hpp"
#include "external.hpp"
#include "other_shaders.hpp"

#include <bindery/generated/dxil_operations_rows.hpp>

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Support/MemoryBuffer.h>

#include <fstream>
#include <map>

namespace bindery::test {
namespace {

using llvm::errs;
using llvm::StringRef;
using std::string;

constexpr const char *heading =
    "# The `dx.op` calls of each overload, as `opcode class.overloads`. See docs/testing.md.\n";

/// An opcode and the class of its function.
using Operation = std::pair<std::uint64_t, string>;
/// With the overloads in which each is called.
using Operations = std::map<Operation, std::set<string>>;

bool is_handle(const llvm::Value &value) {
  return value.getType()->isStructTy() && value.getType()->getStructName() == "dx.types.Handle";
}

/// Whether the value is a handle of the buffers that give a call its arguments and keep its result.
bool is_scaffolding(const llvm::Value &value) {
  if (const auto *call = llvm::dyn_cast<llvm::CallInst>(&value))
    return is_handle(value) && is_scaffolding(*call->getArgOperand(1));
  // A library loads the resource's variable, and any other shader gives its range of registers.
  if (const auto *load = llvm::dyn_cast<llvm::LoadInst>(&value))
    return load->getPointerOperand()->getName().contains("input") ||
           load->getPointerOperand()->getName().contains("output");
  const auto *range = llvm::dyn_cast<llvm::ConstantStruct>(&value);
  return range && range->getAggregateElement(2)->getUniqueInteger() == scaffolding_space;
}

string text_of(const Operations &operations) {
  std::vector<string> parts;
  for (const auto &[operation, overloads] : operations)
    parts.push_back(std::to_string(operation.first) + " " + operation.second + (overloads.empty() ? "" : ".") +
                    llvm::join(overloads, "/"));
  return llvm::join(parts, ", ");
}

class Snapshot {
public:
  /// Without a program, it is this compiler's.
  explicit Snapshot(string program) : program_(std::move(program)) {
    std::map<string, std::map<string, std::vector<Call>>> by_name_and_subject;
    for (const Call &call : all_calls(Target::DirectX))
      by_name_and_subject[string(call.intrinsic->name)][call.subject].push_back(call);
    for (const auto &[name, by_subject] : by_name_and_subject)
      add_intrinsic(name, by_subject);
    for (const NamedShader &shader : other_shaders()) {
      Operations operations;
      const string name = string(shader.profile) + " with " + shader.name;
      if (const string log = collect({{"-T", shader.profile}, shader.source}, operations); !log.empty())
        report(name + " does not compile:\n" + log);
      text += name + ": " + text_of(operations) + "\n";
    }
    for (const DXILOpInfo &row : rows<DXILOp>)
      if (called_.erase({row.opcode, string(row.signature.class_name)}) == 0)
        report("nothing calls " + string(row.name) + ", or another row has its opcode: see other_shaders.cpp\n");
  }

  string text = heading;
  bool has_faults = false;

private:
  /// Subjects that have the same opcodes share a line.
  void add_intrinsic(const string &name, const std::map<string, std::vector<Call>> &by_subject) {
    struct Line {
      std::vector<string> subjects;
      Operations operations;
    };
    std::vector<Line> lines;
    for (const auto &[subject, calls] : by_subject) {
      Operations operations;
      for (const Batch &batch : batches_of(calls))
        add_batch(batch, operations);
      auto line = llvm::find_if(lines, [&](const Line &other) {
        return llvm::equal(llvm::make_first_range(other.operations), llvm::make_first_range(operations));
      });
      if (line == lines.end())
        line = lines.emplace(line);
      line->subjects.push_back(subject);
      for (auto &[operation, overloads] : operations)
        line->operations[operation].merge(overloads);
    }
    for (const Line &line : lines)
      text += name + (lines.size() > 1 ? "(" + llvm::join(line.subjects, " ") + ")" : "") + ": " +
              (line.operations.empty() ? "none" : text_of(line.operations)) + "\n";
  }

  /// Another compiler may refuse some calls, so a batch that fails is halved until the others are found.
  void add_batch(const Batch &batch, Operations &operations) {
    const string log = collect(batch.request(Target::DirectX), operations, /*skips_scaffolding=*/true);
    if (!log.empty() && batch.calls.size() == 1)
      report(batch.calls[0].globals + " " + batch.calls[0].statements + " does not compile:\n" + log);
    else if (!log.empty())
      for (const Batch &half : batch.halves())
        add_batch(half, operations);
  }

  /// Adds the shader's calls to the operations. Gives the messages if it does not compile.
  string collect(const compiler::Request &request, Operations &operations, bool skips_scaffolding = false) {
    const compiler::Result result = program_.empty() ? compiler::compile(request) : compile_with(program_, request);
    if (!result.succeeded)
      return result.log + "\n";
    llvm::LLVMContext context;
    llvm::Expected module = dxil::parse_container(result.code, context);
    if (!module)
      return llvm::toString(module.takeError()) + "\n";
    for (const llvm::Function &function : **module)
      for (const llvm::Instruction &instruction : llvm::instructions(function)) {
        const auto *call = llvm::dyn_cast<llvm::CallInst>(&instruction);
        StringRef name = call ? call->getCalledOperand()->getName() : "";
        if (!name.consume_front("dx.op.") ||
            (skips_scaffolding &&
             (is_handle(*call) || (call->arg_size() > 1 && is_scaffolding(*call->getArgOperand(1))))))
          continue;
        const auto [class_name, overload] = name.split('.');
        const Operation operation{llvm::cast<llvm::ConstantInt>(call->getArgOperand(0))->getZExtValue(), class_name};
        called_.insert(operation);
        std::set<string> &overloads = operations[operation];
        // The overload of a struct is named after it, which says nothing about the operation.
        if (!overload.empty())
          overloads.emplace(overload.size() <= 3 || (overload[0] == 'v' && llvm::isDigit(overload[1])) ? overload
                                                                                                       : "struct");
      }
    return "";
  }

  void report(const string &fault) {
    errs() << fault;
    has_faults = true;
  }

  string program_;
  std::set<Operation> called_;
};

void print_missing(StringRef mark, StringRef text, StringRef other) {
  const auto others = llvm::split(other, '\n');
  for (const StringRef line : llvm::split(text, '\n'))
    if (!llvm::is_contained(others, line))
      errs() << mark << line << '\n';
}

int run(llvm::ArrayRef<char *> words) {
  string program, path;
  bool writes = false;
  for (StringRef word : words) {
    if (word.consume_front("--compiler="))
      program = word;
    else if (word == "--write")
      writes = true;
    else
      path = word;
  }
  const auto file = llvm::MemoryBuffer::getFile(path);
  if (path.empty() || path.starts_with("-") || (!writes && !file)) {
    errs() << "usage: dxil-snapshot [--write] [--compiler=PROGRAM] FILE\n";
    return 2;
  }
  const Snapshot snapshot(program);
  if (writes)
    return std::ofstream(path) << snapshot.text << std::flush && !snapshot.has_faults ? 0 : 1;
  const StringRef kept = (*file)->getBuffer();
  print_missing("- ", kept, snapshot.text);
  print_missing("+ ", snapshot.text, kept);
  if (kept != snapshot.text)
    errs() << "If these changes to " << path << " are right, build the target update-dxil-snapshot.\n";
  return kept == snapshot.text && !snapshot.has_faults ? 0 : 1;
}

} // namespace
} // namespace bindery::test

int main(int count, char **words) { return bindery::test::run({words + 1, words + count}); }
