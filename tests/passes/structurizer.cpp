// Graphs that no HLSL source need give: each must do the same once structured, and be valid SPIR-V.
#include "ir/program.hpp"
#include "spirv/spirv.hpp"
#include "support/options.hpp"

#include <doctest/doctest.h>
#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

#include <random>

using namespace llvm;

namespace {

class Errors final : public bindery::Diagnostics {
public:
  bool has_errors() const override { return !text.empty(); }
  std::string text;

private:
  void emit(bindery::Site, bindery::Severity, std::string_view, std::string_view message,
            ArrayRef<std::string> arguments, bool) override {
    text += message;
    for (const std::string &argument : arguments)
      text += " / " + argument;
  }
};

/// For each block its successors. Block 0 is the entry.
using Graph = std::vector<std::vector<unsigned>>;

/// Forward edges reach at most `reach` blocks ahead; back edges go to dominators, which keeps the graph reducible.
Graph random_graph(std::mt19937 &random, unsigned size, unsigned reach) {
  Graph graph(size);
  std::vector<unsigned> dominator(size, 0);
  for (unsigned block = 1; block < size; ++block)
    for (unsigned edge = 0, count = 1 + random() % 5 / 3; edge < count; ++edge) {
      unsigned source = block - 1 - random() % std::min(block, reach);
      graph[source].push_back(block);
      for (unsigned other = dominator[block]; edge != 0 && source != other;)
        source > other ? source = dominator[source] : other = dominator[other];
      dominator[block] = source;
    }
  for (unsigned block = 1; block < size; ++block)
    for (unsigned target = block; target != 0 && random() % 3 == 0; target = dominator[target]) {
      while (dominator[target] != 0 && random() % 2 == 0)
        target = dominator[target];
      graph[block].insert(graph[block].begin() + random() % (graph[block].size() + 1), target);
    }
  return graph;
}

/// A function of one integer in which every block mixes some variables, stores the result, and branches by it.
class Subject {
public:
  Subject(const Graph &graph, std::mt19937 &random) : module_("test", context_), builder_(context_) {
    Type *integer = builder_.getInt32Ty();
    auto *trace = new GlobalVariable(module_, integer, false, GlobalValue::InternalLinkage, builder_.getInt32(0));
    function_ = Function::Create(FunctionType::get(builder_.getVoidTy(), integer, false), GlobalValue::ExternalLinkage,
                                 "subject", module_);
    function_->addFnAttr("hlsl.export");
    for (size_t i = 0; i < graph.size(); ++i)
      blocks_.push_back(BasicBlock::Create(context_, "", function_));

    builder_.SetInsertPoint(blocks_[0]);
    std::array<AllocaInst *, 3> variables{};
    for (AllocaInst *&variable : variables)
      builder_.CreateStore(function_->getArg(0), variable = builder_.CreateAlloca(integer));
    const auto any_variable = [&] { return variables[random() % variables.size()]; };
    for (const auto [block, targets] : zip(blocks_, graph)) {
      builder_.SetInsertPoint(block);
      Value *mixed = builder_.CreateMul(builder_.CreateLoad(integer, any_variable()), builder_.getInt32(random() | 1));
      mixed = builder_.CreateAdd(mixed, builder_.CreateLoad(integer, any_variable()));
      builder_.CreateStore(mixed, any_variable());
      builder_.CreateStore(mixed, trace);
      branch(builder_.CreateLShr(mixed, 16), targets);
    }
    DominatorTree dominators(*function_);
    PromoteMemToReg(variables, dominators);
  }

  /// The first values that it stores.
  std::vector<uint64_t> run(unsigned input) {
    constexpr size_t longest_trace = 100;
    std::vector<uint64_t> trace;
    values_ = {{function_->getArg(0), builder_.getInt32(input)}};
    for (BasicBlock *block = blocks_[0], *source = nullptr; block && trace.size() < longest_trace;) {
      SmallVector<std::pair<Value *, Constant *>> arriving;
      for (PHINode &phi : block->phis())
        arriving.emplace_back(&phi, value_of(phi.getIncomingValueForBlock(source)));
      for (const auto &[phi, value] : arriving)
        values_[phi] = value;
      for (Instruction &instruction : make_range(block->getFirstNonPHIIt(), block->getTerminator()->getIterator()))
        if (isa<StoreInst>(instruction))
          trace.push_back(number_of(instruction.getOperand(0))->getZExtValue());
        else
          values_[&instruction] = ConstantFoldInstOperands(
              &instruction, {value_of(instruction.getOperand(0)), value_of(instruction.getOperand(1))},
              module_.getDataLayout());
      source = std::exchange(block, successor_of(*block->getTerminator()));
    }
    return trace;
  }

  /// Structures the function, and gives the number of words in its validated module.
  size_t emit() {
    bindery::Options options;
    options.target = bindery::Target::SPIRV;
    options.spirv.environment = bindery::Environment::Universal15;
    bindery::ir::Program program(module_);
    Errors errors;
    const size_t size = bindery::spirv::emit(program, options, errors).size();
    REQUIRE_MESSAGE(!errors.has_errors(), errors.text);
    REQUIRE(!verifyFunction(*function_, &errs()));
    return size;
  }

private:
  void branch(Value *choice, const std::vector<unsigned> &targets) {
    if (targets.size() < 2) {
      targets.empty() ? static_cast<Value *>(builder_.CreateRetVoid()) : builder_.CreateBr(blocks_[targets[0]]);
      return;
    }
    choice = builder_.CreateURem(choice, builder_.getInt32(targets.size()));
    if (targets.size() == 2) {
      builder_.CreateCondBr(builder_.CreateIsNull(choice), blocks_[targets[0]], blocks_[targets[1]]);
      return;
    }
    SwitchInst *cases = builder_.CreateSwitch(choice, blocks_[targets[0]]);
    for (unsigned i = 1; i < targets.size(); ++i)
      cases->addCase(builder_.getInt32(i), blocks_[targets[i]]);
  }

  Constant *value_of(Value *value) { return isa<Constant>(value) ? cast<Constant>(value) : values_.lookup(value); }

  ConstantInt *number_of(Value *value) {
    auto *number = dyn_cast_or_null<ConstantInt>(value_of(value));
    if (!number)
      FAIL("poison was observed");
    return number;
  }

  BasicBlock *successor_of(Instruction &terminator) {
    if (auto *cases = dyn_cast<SwitchInst>(&terminator))
      return cases->findCaseValue(number_of(cases->getCondition()))->getCaseSuccessor();
    if (auto *branch = dyn_cast<BranchInst>(&terminator))
      return branch->getSuccessor(branch->isConditional() && number_of(branch->getCondition())->isZero() ? 1 : 0);
    REQUIRE(isa<ReturnInst>(terminator));
    return nullptr;
  }

  LLVMContext context_;
  Module module_;
  IRBuilder<> builder_;
  Function *function_ = nullptr;
  std::vector<BasicBlock *> blocks_;
  DenseMap<Value *, Constant *> values_;
};

/// Gives the size of the module.
size_t check_graph(const Graph &graph, std::mt19937 &random) {
  Subject subject(graph, random);
  std::array<std::vector<uint64_t>, 8> traces;
  for (const auto [input, trace] : enumerate(traces))
    trace = subject.run(2 * input + 1);
  const size_t size = subject.emit();
  for (const auto [input, trace] : enumerate(traces))
    REQUIRE(subject.run(2 * input + 1) == trace);
  return size;
}

/// Each step may go to the end, or do some work first, as an inlined function's early returns do.
Graph early_exits(unsigned count) {
  Graph graph;
  for (unsigned i = 0; i < count; ++i) {
    graph.push_back({2 * i + 1, 2 * i + 2});
    graph.push_back({2 * count});
  }
  graph.emplace_back();
  return graph;
}

} // namespace

TEST_CASE("random reducible graphs keep their meaning") {
  for (unsigned seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    check_graph(random_graph(random, 2 + seed % 40, 1 + seed % 7), random);
  }
}

TEST_CASE("graphs deep enough to be unwound keep their meaning") {
  for (unsigned seed = 0; seed < 4; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    // The chain of exits is the body of a loop, which some of them continue or leave.
    Graph graph = early_exits(150);
    graph.front() = {2};
    graph[2].push_back(1);
    graph[1] = {300};
    for (unsigned block = 3; block < 300; block += 2)
      graph[block].insert(graph[block].end(), random() % 8 == 0 ? 1 : 0, random() % 2 == 0 ? 2 : 301);
    graph.back() = {2, 301};
    graph.emplace_back();
    check_graph(graph, random);
  }
}

TEST_CASE("early exits beyond the nesting limit cost a constant each") {
  std::mt19937 random(1);
  const size_t few = check_graph(early_exits(120), random);
  CHECK(check_graph(early_exits(1200), random) < 12 * few);
}
