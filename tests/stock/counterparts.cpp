// The intrinsics that stand for ours in LLVM 22.
#include "shader.hpp"

#include <bindery/generated/signatures_rows.hpp>
#include <bindery/llvm/counterparts.hpp>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

#include <set>

using namespace bindery;
using namespace bindery::test;

namespace {

/// A call in which whatever may be a vector has three components, unless LLVM takes only scalars.
struct Call {
  const CounterpartInfo &row;
  Scalar scalar;

  const IntrinsicInfo &intrinsic() const { return info(row.intrinsic); }

  Type type(const Pattern &pattern) const {
    const int count = info(pattern.columns).count;
    const Scalar own = pattern.basis == Basis::Fixed ? pattern.scalar : scalar;
    const bool is_scalar = pattern.columns == Extent::Absent || intrinsic().operation == Operation::NonUniform;
    return is_scalar ? scalar_type(own) : vector_type(own, count != 0 ? count : 3);
  }

  llvm::Type *llvm_type(llvm::LLVMContext &context, const Pattern &pattern) const {
    llvm::Type *stored = detail::TypeMaker(context, SPIRV, Payload::Texels).numeric(type(pattern));
    return type(pattern).scalar == Scalar::Bool ? stored->getWithNewBitWidth(1) : stored;
  }

  llvm::Value *make(llvm::IRBuilder<> &builder,
                    llvm::function_ref<llvm::Value *(llvm::Type *, unsigned)> argument) const {
    llvm::LLVMContext &context = builder.getContext();
    std::vector<llvm::Value *> arguments;
    std::vector<llvm::Type *> outputs;
    for (const Parameter &parameter : intrinsic().parameters)
      if (parameter.direction == Direction::Out)
        outputs.push_back(llvm_type(context, parameter.pattern));
      else
        arguments.push_back(argument(llvm_type(context, parameter.pattern), arguments.size()));
    llvm::Type *result = !outputs.empty()                          ? llvm::StructType::get(context, outputs)
                         : intrinsic().result.basis == Basis::Void ? builder.getVoidTy()
                                                                   : llvm_type(context, intrinsic().result);
    return call_counterpart(builder, row.id, result, arguments);
  }
};

std::vector<Call> calls_for(Target target) {
  std::vector<Call> calls;
  for (const IntrinsicInfo &intrinsic : rows<Intrinsic>)
    for (const ScalarInfo &scalar : rows<Scalar>)
      if (intrinsic.types.empty() ? scalar.id == Scalar::UInt : intrinsic.types.contains(scalar.id))
        if (const Optional<Counterpart> found = counterpart_of(intrinsic.id, target, scalar.id))
          calls.push_back({info(*found), scalar.id});
  return calls;
}

} // namespace

TEST_CASE("each counterpart has a name and a type that are in LLVM's own table") {
  std::set<Counterpart> seen;
  for (const Target target : {DirectX, SPIRV}) {
    StockShader shader(target, {});
    for (const Call &call : calls_for(target)) {
      INFO(call.row.name, " of ", info(call.scalar).name);
      CHECK(std::string_view(llvm::Intrinsic::getBaseName(llvm::Intrinsic::lookupIntrinsicID(call.row.name))) ==
            call.row.name);
      CHECK(call.make(shader.builder, [](llvm::Type *type, unsigned) { return llvm::Constant::getNullValue(type); }));
      seen.insert(call.row.id);
    }
    shader.output_of("opt-22 -passes=verify -disable-output a.ll");
  }
  CHECK(seen.size() == rows<Counterpart>.size());
}

TEST_CASE("through llc, each counterpart of 32-bit arithmetic gives what Bindery's own code does") {
  std::vector<Call> calls;
  // The packed dot products are left out, since llc-22 cuts each of their products to 8 bits.
  for (const Call &call : calls_for(SPIRV))
    if (const IntrinsicInfo &intrinsic = call.intrinsic();
        llvm::is_contained({Scalar::Float, Scalar::Int, Scalar::UInt}, call.scalar) &&
        intrinsic.effect == Effect::Pure && !intrinsic.convergent && !call.row.name.ends_with("packed") &&
        !intrinsic.parameters.empty() && intrinsic.operation == Operation::Instruction)
      calls.push_back(call);

  StockShader shader(SPIRV, {{"reals", parsed("StructuredBuffer<float4>")},
                             {"integers", parsed("StructuredBuffer<uint4>")},
                             {"results", parsed("RWStructuredBuffer<float>")}});
  std::string source =
      "StructuredBuffer<float4> reals; StructuredBuffer<uint4> integers; RWStructuredBuffer<float> results;\n"
      "[numthreads(1, 1, 1)] void main() {\n";
  llvm::IRBuilder<> &builder = shader.builder;
  const BoundBuffer reals = shader.buffer(0), integers = shader.buffer(1), results = shader.buffer(2);
  for (const auto [number, call] : llvm::enumerate(calls)) {
    std::vector<std::string> texts;
    llvm::Value *result = call.make(builder, [&, &call = call](llvm::Type *type, unsigned place) {
      texts.push_back(llvm::formatv("({0}){1}[{2}]",
                                    spelling(call.type(call.intrinsic().parameters[place].pattern)).view(),
                                    type->isFPOrFPVectorTy() ? "reals" : "integers", place));
      llvm::Value *four = (type->isFPOrFPVectorTy() ? reals : integers).load(builder.getInt32(place));
      return type->isVectorTy() ? builder.CreateShuffleVector(four, {0, 1, 2})
                                : builder.CreateExtractElement(four, std::uint64_t{0});
    });
    if (result->getType()->isVectorTy())
      result = builder.CreateExtractElement(result, std::uint64_t{0});
    const bool is_signed = call.type(call.intrinsic().result).scalar == Scalar::Int;
    if (!result->getType()->isFloatTy())
      result = is_signed ? builder.CreateSIToFP(result, builder.getFloatTy())
                         : builder.CreateUIToFP(result, builder.getFloatTy());
    results.store(builder.getInt32(number), result);
    source +=
        llvm::formatv("results[{0}] = {1}({2}).x;\n", number, call.intrinsic().builtin_name, llvm::join(texts, ", "));
  }

  Job theirs{{},
             {{"reals", Data::of<float>({0.4F, 0.5F, -0.7F, 0, 0.1F, -0.9F, 0.3F, 0, 0.8F, 0.2F, 0.6F, 0})},
              {"integers", Data::of<int>({-76, 5, 9, 0, 3, 11, -2, 0, 40, 7, 1, 0})}}};
  Job ours{{compiler::compile({{"-T", "cs_6_6", "-spirv"}, source + "}"})}, theirs.data};
  const Outcome outcome = run(ours);
  REQUIRE_MESSAGE(outcome.status == Outcome::Passed, outcome.reason);
  shader.run(theirs);
  for (const auto [call, own, other] :
       llvm::zip(calls, ours.data["results"].as<float>(), theirs.data["results"].as<float>()))
    CHECK_MESSAGE(other == doctest::Approx(own).epsilon(1e-4), call.row.name, " of ", info(call.scalar).name);
  CHECK(calls.size() > 60);
}
