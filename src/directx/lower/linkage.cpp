#include "directx/lower/linkage.hpp"

#include "directx/lower/memory.hpp"

using namespace llvm;

namespace bindery::directx {
namespace {

constexpr Type nothing{};

Metadata *annotation(LLVMContext &context, const Type &type, Passing passing) {
  return NodeWriter(context)
      .add(passing, annotate_type(context, type), /*semantic indices*/ MDNode::get(context, {}))
      .node();
}

Prototype prototype_of(const Function &function, Shader &shader) {
  const MDNode *types = function.getMetadata(ir::key::types);
  const auto type_at = [&](unsigned index) {
    return &shader.program.types.read(cast<MDNode>(types->getOperand(index)));
  };
  Prototype prototype{type_at(0), {}};
  for (const unsigned index : seq<unsigned>(function.arg_size())) {
    const AttributeSet marks = function.getAttributes().getParamAttrs(index);
    prototype.parameters.push_back({type_at(index + 1), marks.hasAttribute(ir::key::out)     ? Passing::Out
                                                        : marks.hasAttribute(ir::key::inout) ? Passing::InOut
                                                                                             : Passing::In});
  }
  return prototype;
}

/// Declares the DXIL function that stands for one of the IR, under its mangled name.
Function *declare(const Function &original, const Prototype &prototype, PayloadForm form, Shader &shader,
                  SmallVectorImpl<Metadata *> &annotations) {
  LLVMContext &context = shader.context;
  SmallVector<FunctionParameter> parameters(prototype.parameters);
  const Type &returned = prototype.returns_by_address() ? nothing : *prototype.result;
  if (prototype.returns_by_address())
    parameters.insert(parameters.begin(), {prototype.result, Passing::Out});

  annotations.push_back(annotation(context, returned, Passing::Out));
  SmallVector<llvm::Type *> types;
  for (const FunctionParameter &parameter : parameters) {
    annotations.push_back(annotation(context, *parameter.type, parameter.passing));
    types.push_back(parameter.is_by_address() ? PointerType::get(context, 0) : passed_type(shader, *parameter.type));
  }
  llvm::Type *result = returned.is_numeric() ? passed_type(shader, returned) : llvm::Type::getVoidTy(context);
  Function *function = Function::Create(FunctionType::get(result, types, false), GlobalValue::ExternalLinkage,
                                        original.getFnAttribute(ir::key::symbol).getValueAsString(), shader.module);
  for (const auto [index, parameter] : enumerate(parameters))
    if (parameter.is_by_address())
      function->addParamAttr(
          index, Attribute::get(context, Attribute::ElementType, shader.payload_types.of(*parameter.type, form)));
  function->addFnAttr(Attribute::NoUnwind);
  return function;
}

/// A linker calls the functions in this list at the start of the entry point.
void list_as_constructor(Function &function) {
  constexpr std::uint32_t usual_priority = 65535;
  LLVMContext &context = function.getContext();
  Constant *entry = ConstantStruct::getAnon({ConstantInt::get(llvm::Type::getInt32Ty(context), usual_priority),
                                             &function, ConstantPointerNull::get(function.getType())});
  ArrayType *type = ArrayType::get(entry->getType(), 1);
  new GlobalVariable(*function.getParent(), type, false, GlobalValue::AppendingLinkage, ConstantArray::get(type, entry),
                     "llvm.global_ctors");
}

} // namespace

void declare_imports(Shader &shader) {
  for (const Function &function : shader.module)
    if (function.hasFnAttribute(ir::key::imported) && !function.use_empty()) {
      Import &import = shader.imports[&function];
      import.function =
          declare(function, prototype_of(function, shader), PayloadForm::Parameter, shader, import.annotations);
    }
}

Components call_import(Builder &builder, CallInst &call) {
  Shader &shader = builder.shader;
  const Prototype prototype = prototype_of(*call.getCalledFunction(), shader);
  Components operands;
  // These hold the result, if it is given by address, and then the outputs.
  SmallVector<ArgumentVariable> outputs;
  if (prototype.returns_by_address())
    operands.push_back(outputs.emplace_back(builder, *prototype.result).pointer());
  for (const auto [parameter, argument] : zip(prototype.parameters, call.args())) {
    if (!parameter.is_by_address()) {
      operands.push_back(to_passed(builder, *parameter.type, builder.components(argument)));
      continue;
    }
    const ArgumentVariable variable(builder, *parameter.type);
    variable.store(builder.components(argument));
    operands.push_back(variable.pointer());
    if (parameter.passing != Passing::In)
      outputs.push_back(variable);
  }
  Value *returned = builder.Insert(CallInst::Create(shader.imports[call.getCalledFunction()].function, operands));
  Components results =
      prototype.result->is_numeric() ? from_passed(builder, *prototype.result, returned) : Components();
  for (const ArgumentVariable &output : outputs)
    results.append(output.load());
  return results;
}

Boundary::Boundary(Routine &routine, Shader &shader, Memory &memory)
    : routine_(routine), original_(*routine.function), is_export_(original_.hasFnAttribute(ir::key::exported)),
      prototype_(is_export_ ? prototype_of(original_, shader) : Prototype{&nothing, {}}) {
  if (routine.is_entry_point) {
    link_entry_point(shader, memory);
  } else if (is_export_) {
    redeclare(shader);
  } else {
    keep_signature(shader);
  }
  if (routine.is_entry_point && routine.entry->point.waves_include_helper_lanes)
    routine.function->addFnAttr("waveops-include-helper-lanes");
  // The container lists functions in the module's order.
  routine.function->removeFromParent();
  shader.module.getFunctionList().push_back(routine.function);
}

void Boundary::link_entry_point(Shader &shader, Memory &memory) {
  Entry &entry = *routine_.entry;
  SmallVector<GlobalVariable *, 2> variables;
  if (GlobalVariable *payload = entry.point.payload) {
    entry.payload_bytes = payload_size(memory.type_of(payload), entry.point.stage);
    prototype_.parameters.push_back({&memory.type_of(payload), Passing::InOut});
    variables.push_back(payload);
  }
  if (GlobalVariable *attributes = entry.point.attributes) {
    entry.attribute_bytes = payload_size(memory.type_of(attributes), entry.point.stage);
    prototype_.parameters.push_back({&memory.type_of(attributes), Passing::In});
    variables.push_back(attributes);
  }
  if (!info(entry.point.stage).is_ray_tracing)
    return keep_signature(shader);
  redeclare(shader);
  for (const auto [variable, parameter, argument] : zip(variables, prototype_.parameters, routine_.function->args()))
    memory.bind(variable, &argument, *parameter.type);
}

void Boundary::keep_signature(Shader &shader) {
  routine_.annotations.push_back(annotation(shader.context, nothing, Passing::Out));
  routine_.annotations.append(original_.arg_size(), annotation(shader.context, nothing, Passing::In));
  if (original_.hasFnAttribute(ir::key::constructor))
    list_as_constructor(original_);
  else if (!routine_.is_called)
    original_.setLinkage(GlobalValue::ExternalLinkage);
  original_.setAttributes({});
  if (routine_.is_called)
    original_.addFnAttrs(
        AttrBuilder(shader.context).addAttribute(Attribute::NoInline).addAttribute(Attribute::NoUnwind));
}

void Boundary::redeclare(Shader &shader) {
  Function *function = declare(original_, prototype_, is_export_ ? PayloadForm::Parameter : PayloadForm::Ray, shader,
                               routine_.annotations);
  function->copyMetadata(&original_, 0);
  function->splice(function->begin(), &original_);
  routine_.function = function;
  // The mangled name starts with `\01?` and the function's own name.
  routine_.name = function->getName().drop_front(2).split('@').first;
}

Argument *Boundary::counterpart(const Argument &parameter) const {
  return routine_.function->getArg(parameter.getArgNo() + prototype_.returns_by_address());
}

void Boundary::receive_arguments(Builder &builder) {
  if (!is_export_)
    return;
  for (auto [old, parameter] : zip(original_.args(), prototype_.parameters)) {
    if (parameter.passing != Passing::In)
      continue;
    Components scalars =
        parameter.is_by_address() ? load(builder, old) : from_passed(builder, *parameter.type, counterpart(old));
    if (!ir::is_taken_apart(old.getType()))
      old.replaceAllUsesWith(scalars[0]);
    else
      builder.set_components(&old, std::move(scalars));
  }
}

Components Boundary::load(Builder &builder, const Argument &parameter) {
  return load_parameter(builder, *prototype_.parameters[parameter.getArgNo()].type, counterpart(parameter));
}

void Boundary::store(Builder &builder, const Argument &parameter, Value *value) {
  store_parameter(builder, *prototype_.parameters[parameter.getArgNo()].type, counterpart(parameter),
                  builder.components(value));
}

void Boundary::give_result(Builder &builder, Value *value) {
  if (prototype_.returns_by_address()) {
    store_parameter(builder, *prototype_.result, routine_.function->getArg(0), builder.components(value));
    builder.CreateRetVoid();
  } else {
    builder.CreateRet(to_passed(builder, *prototype_.result, builder.components(value)));
  }
}

} // namespace bindery::directx
