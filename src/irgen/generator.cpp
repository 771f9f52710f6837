// The module, its functions, and the joining of control flow.
#include "irgen/generator.hpp"

#include "ir/limits.hpp"
#include "irgen/spirv_types.hpp"
#include "sema/mangling.hpp"

#include <bindery/generated/stages_rows.hpp>

#include <llvm/TargetParser/Triple.h>

using namespace llvm;

namespace bindery::irgen {
namespace {

constexpr unsigned depth_limit = 16'384;

/// Tells the DirectX back end how a linker knows each resource in a variable: by a mangled name, if that is not empty,
/// and by its type as written.
void name_for_linker(const ResourceTree &tree, SourceType type, std::string_view symbol, ResourceMetadata &resources) {
  if (type->innermost()->is(Category::Resource)) {
    GlobalVariable &global = *resources.global(tree.id);
    const std::string written = spelling(type->innermost());
    global.setMetadata(ir::key::symbol, NodeWriter(global.getContext()).add(symbol, std::string_view(written)).node());
  }
  for (const auto [index, part] : enumerate(tree.parts))
    name_for_linker(part, type->is(Category::Array) ? type->element : type->record->slots[index].type, "", resources);
}

/// Buffers of constants, and the resources in blocks and structs, go by their plain names.
bool is_mangled(const Variable &uniform) {
  const SourceType leaf = uniform.type->innermost();
  return leaf->is(Category::Resource) && info(leaf->kind).payload != Payload::Constants && !uniform.declared_in;
}

} // namespace

std::unique_ptr<Module> generate(sema::Program &program, interface::Description described, LLVMContext &context,
                                 Arena &arena, const clang::SourceManager &sources, const Options &options,
                                 Diagnostics &diagnostics) {
  context.setDiscardValueNames(!options.front_end_only);
  auto module = std::make_unique<Module>("", context);
  Generator(program, *module, arena, sources, options, diagnostics).run(std::move(described));
  return module;
}

Generator::Generator(sema::Program &program, Module &module, Arena &arena, const clang::SourceManager &sources,
                     const Options &options, Diagnostics &diagnostics)
    : program_(program), types_(program.types), module_(module), context_(module.getContext()), arena_(arena),
      options_(options), diagnostics_(diagnostics), calls_(module), builder_(context_, calls_, options.target),
      type_metadata_(context_), resources_(module, type_metadata_), lines_(module, sources, options) {
  if (!options.ieee_strict)
    builder_.setFastMathFlags(ir::relaxed_math());
}

void Generator::run(interface::Description described) {
  if (options_.front_end_only) {
    const std::string stage(options_.stage ? info(*options_.stage).name : "library");
    const std::string model = "dxil-pc-shadermodel6." + std::to_string(options_.shader_model % 10);
    module_.setTargetTriple(
        Triple((options_.target == Target::DirectX ? model : "spirv-unknown-vulkan") + "-" + stage));
    module_.setDataLayout("e-v96:32:32");
  }
  // Entry points are named first, so that LLVM renames a resource of the same name and not the entry point.
  interface_ = std::move(described.interface);
  for (auto [source, entry] : zip(program_.entry_points, interface_.entry_points)) {
    // `-exports` may give a ray tracing shader the same name, which it does not need, since it is mangled.
    if (Function *namesake = module_.getFunction(source.name); namesake && source.symbol.empty())
      namesake->setName(source.name + ".ray");
    entry.function = Function::Create(FunctionType::get(builder_.getVoidTy(), false), GlobalValue::ExternalLinkage,
                                      source.name, module_);
    if (!source.symbol.empty())
      entry.function->addFnAttr(ir::key::symbol, source.symbol);
  }
  declare_resources();
  if (options_.target == Target::DirectX && !options_.stage && !has_failed_)
    for (const Variable *uniform : program_.uniforms)
      name_for_linker(resource_trees_.lookup(uniform), uniform->type,
                      is_mangled(*uniform) ? mangle(program_, *uniform) : "", resources_);
  // The exported functions settle which statics the entry points share with them.
  for (const sema::Export &offered : program_.exports)
    library_function(offered, true);
  make_constructor();
  for (auto [source, entry] : zip(described.entry_points, interface_.entry_points))
    entry_point(source, entry);
  if (options_.front_end_only) {
    const DenseSet<const sema::Function *> exported(
        from_range, map_range(program_.exports, [](const sema::Export &offered) { return offered.function; }));
    for (const sema::Function *function : program_.library_functions)
      if (!exported.contains(function))
        library_function({function, function->name}, false);
  }
  ignore_registers_in_blocks();
  ir::write_interface(interface_, module_, type_metadata_);
  ir::write_spirv_types(list_spirv_types(program_), module_, type_metadata_);
  lines_.finish();
}

bool Generator::may_go_on(Location location, std::uint64_t operations) {
  location_ = location != 0 ? location : location_;
  work_ += operations;
  if (work_ > ir::operation_limit)
    give_up(location_, Message::TooMuchCode, ir::operation_limit);
  if (depth_ > depth_limit)
    give_up(location_, Message::CallsTooDeep, depth_limit);
  return !has_failed_;
}

void Generator::begin_function(Function *function, const sema::Declared &source) {
  output_ = Output();
  output_.root = function;
  location_ = source.location;
  lines_.begin_function(*function, source.name, source.location);
  output_.body = open_function(function, source.location);
}

BasicBlock *Generator::open_function(Function *function, Location location) {
  output_.function = function;
  ir::set_location(*function, location);
  function->addFnAttr(llvm::Attribute::Convergent);
  builder_.SetCurrentDebugLocation(lines_.at(location));
  BasicBlock::Create(context_, "entry", function);
  enter(new_block("body"));
  return builder_.GetInsertBlock();
}

void Generator::end_function() {
  output_.prologue.link(&output_.function->getEntryBlock(), output_.body);
  share_variables();
  builder_.ClearInsertionPoint();
}

BasicBlock *Generator::new_block(const char *name) { return BasicBlock::Create(context_, name, output_.function); }

void Generator::enter(BasicBlock *block) {
  block->moveAfter(&output_.function->back());
  builder_.SetInsertPoint(block);
}

void Generator::leave(BasicBlock *target, BasicBlock *next_iteration) {
  if (next_iteration)
    builder_.CreateCondBr(emit(Operation::LeaveLoop, Scalar::Bool, builder_.getInt1Ty(), {}, 0), target,
                          next_iteration);
  else
    builder_.CreateBr(target);
  builder_.ClearInsertionPoint();
}

void Generator::only_if(Value *condition, function_ref<void()> work) {
  BasicBlock *then = new_block("then"), *after = new_block("endif");
  builder_.CreateCondBr(condition, then, after);
  enter(then);
  work();
  builder_.CreateBr(after);
  enter(after);
}

Leaves Generator::meet(ArrayRef<Arrival> arrivals, SourceType type) {
  if (arrivals.size() == 1 && !arrivals[0].next_iteration) {
    builder_.SetInsertPoint(arrivals[0].block);
    return arrivals[0].values;
  }
  BasicBlock *joined = new_block("join");
  if (arrivals.empty() || !may_go_on(0, arrivals.size() * type->scalar_count)) {
    builder_.SetInsertPoint(joined);
    return zero(type);
  }

  // A matrix gets one phi for each row, since not every matrix type is allowed in a phi.
  ir::Values phis;
  for (const Arrival &arrival : arrivals) {
    builder_.SetInsertPoint(arrival.block);
    size_t next = 0;
    for (Value *leaf : arrival.values)
      for (unsigned row = 0; row < (leaf->getType()->isArrayTy() ? ir::part_count(leaf->getType()) : 1);
           ++row, ++next) {
        Value *incoming = leaf->getType()->isArrayTy() ? builder_.part(leaf, row) : leaf;
        if (next == phis.size())
          phis.push_back(PHINode::Create(incoming->getType(), arrivals.size(), "", joined));
        cast<PHINode>(phis[next])->addIncoming(incoming, arrival.block);
      }
    leave(joined, arrival.next_iteration);
  }
  builder_.SetInsertPoint(joined);
  Leaves result;
  ArrayRef<Value *> rest = phis;
  for (const Value *leaf : arrivals[0].values) {
    const bool is_matrix = leaf->getType()->isArrayTy();
    const unsigned count = is_matrix ? ir::part_count(leaf->getType()) : 1;
    result.push_back(is_matrix ? builder_.matrix(rest.take_front(count)) : rest.front());
    rest = rest.drop_front(count);
  }
  return result;
}

CallInst *Generator::emit(Operation operation, Scalar scalar, llvm::Type *result, ArrayRef<ir::Operand> operands,
                          Location location, bool is_pure) {
  return calls_.create(builder_, ir::intrinsic_for(operation), scalar, result, operands, location, is_pure);
}

Value *Generator::text(StringRef value) {
  Value *&known = texts_[value];
  if (!known)
    known = builder_.CreateGlobalString(value, "text", 0, &module_);
  return known;
}

} // namespace bindery::irgen
