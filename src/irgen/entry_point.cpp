// An entry point's function, which reads its inputs, runs the body and writes its outputs.
#include "irgen/generator.hpp"

#include "ir/sizes.hpp"

#include <bindery/generated/intrinsics_rows.hpp>
#include <bindery/generated/stages_rows.hpp>
#include <bindery/llvm/entry_point.hpp>

using namespace llvm;

namespace bindery::irgen {
namespace {

Place stage_place(const sema::Declared &declared, const interface::Variables &variables) {
  return {.type = declared.type,
          .where =
              InStage{.tree = variables.tree, .needs_vertex = variables.is_vertex_list, .stream = variables.stream},
          .location = declared.location,
          .is_writable = variables.is_written,
          .is_precise = declared.has(Modifier::Precise)};
}

void set_specialized_group(Function &function, const sema::Attribute *threads) {
  if (!threads || count(threads->specialized, nullptr) == std::ssize(threads->specialized))
    return;
  std::vector<Size> sizes;
  for (const auto [count, specialized] : zip(threads->counts, threads->specialized))
    sizes.push_back(specialized ? Size(*specialized) : Size::fixed(count));
  ir::set_sizes(function, sizes);
}

} // namespace

void Generator::entry_point(const interface::EntryPoint &source, ir::EntryPoint &entry) {
  set_entry_point(*entry.function, entry.stage, options_.target);
  if (info(entry.stage).has_thread_group) {
    set_thread_group(*entry.function, entry.thread_group[0], entry.thread_group[1], entry.thread_group[2]);
    set_specialized_group(*entry.function, source.main.source->attributes.find(AttributeKind::NumThreads));
  }
  for (size_t i = 0; i < source.variable_count; ++i)
    interface_.variables[source.first_variable + i].entry_point = entry.function;
  stage_function(*entry.function, source.main, entry);
  if (source.patch_constants) {
    entry.patch_constant_function = Function::Create(entry.function->getFunctionType(), GlobalValue::InternalLinkage,
                                                     source.patch_constants->source->name, module_);
    stage_function(*entry.patch_constant_function, *source.patch_constants, entry);
  }
}

void Generator::stage_function(Function &function, const interface::Function &described, ir::EntryPoint &entry) {
  const sema::Function &source = *described.source;
  begin_function(&function, source);
  output_.stage = entry.stage;
  if (entry.partitioning)
    function.addFnAttr(ir::key::partitioning, info(*entry.partitioning).name);
  for (const sema::Attributes &attributes : described.attributes)
    note_requirements(attributes);

  Frame frame;
  for (const auto [parameter, passing] : zip(source.parameters, described.parameters))
    frame.variables[parameter] = &places_.emplace_back(stage_parameter(*parameter, passing, entry));
  Value *vertex = nullptr;
  if (described.control_point)
    vertex = load({types_.scalar(Scalar::UInt), InStage{described.control_point->tree}, entry.location})[0];

  for (const Variable *with_effects : program_.statics_with_effects)
    variable(*with_effects);
  const Leaves returned = run_body(source, frame);

  const auto write = [&](const sema::Declared &declared, const interface::Variables &outputs,
                         ArrayRef<Value *> leaves) {
    Place target = stage_place(declared, outputs);
    target.as<InStage>()->vertex = vertex;
    store(target, leaves);
  };
  if (described.result)
    write(source, *described.result, returned);
  for (const auto [parameter, passing] : zip(source.parameters, described.parameters))
    if (const auto *copied = std::get_if<interface::Copied>(&passing); copied && copied->output)
      write(*parameter, *copied->output, load(*frame.variables[parameter]));
  write_clip_distances(described);
  builder_.CreateRetVoid();
  end_function();
}

void Generator::write_clip_distances(const interface::Function &described) {
  if (described.clip_distances.empty() || has_failed_)
    return;
  Frame frame;
  const SaveAndRestore outer(frame_, &frame);
  const sema::Attribute &planes = *described.source->attributes.find(AttributeKind::ClipPlanes);
  for (const auto [plane, output] : zip(planes.vectors, described.clip_distances)) {
    const ir::Operands operands{{Role::Argument, output_.position}, {Role::Argument, single(*plane)}};
    Value *distance = calls_.create(builder_, info(*named<Intrinsic>("dot")), Scalar::Float, builder_.getFloatTy(),
                                    operands, planes.location);
    store({types_.scalar(Scalar::Float), InStage{output.tree}, planes.location, true}, distance);
  }
}

Place Generator::stage_parameter(const Variable &parameter, const interface::Passing &passing, ir::EntryPoint &entry) {
  if (const auto *variables = std::get_if<interface::Variables>(&passing))
    return stage_place(parameter, *variables);
  if (const auto *object = std::get_if<interface::NodeObjectId>(&passing))
    return bind(parameter,
                emit(Operation::NodeParameter, Scalar::UInt, builder_.getInt32Ty(),
                     {{Role::Id, ConstantInt::getSigned(builder_.getInt32Ty(), object->id)}}, parameter.location));
  if (const auto *memory = std::get_if<interface::InMemory>(&passing)) {
    GlobalVariable *&global = memory->space == ir::HitAttributes ? entry.attributes : entry.payload;
    global = make_global(parameter.type, memory->space, parameter.name, parameter.location);
    Place data = whole(global, parameter.type);
    data.is_writable = parameter.is_output();
    return data.is_writable ? data : pass_input(parameter, data, false);
  }
  const auto &[input, output] = std::get<interface::Copied>(passing);
  const Place given = input ? pass_input(parameter, stage_place(parameter, *input), false) : Place();
  return output ? bind(parameter, input ? load(given) : zero(parameter.type), true) : given;
}

} // namespace bindery::irgen
