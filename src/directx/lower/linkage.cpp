#include "directx/lower/linkage.hpp"

#include "directx/lower/mangling.hpp"

using namespace llvm;

namespace bindery::directx {
namespace {

constexpr Type nothing{};

bool fits_in_registers(const Type &type) { return type.form <= Form::Vector; }

class Linker {
public:
  Linker(Routine &routine, Shader &shader, Memory &memory)
      : routine_(routine), original_(*routine.function), shader_(shader), memory_(memory) {}

  void link_entry_point() {
    Entry &entry = *routine_.entry;
    SmallVector<FunctionParameter, 2> parameters;
    SmallVector<GlobalVariable *, 2> variables;
    if (GlobalVariable *payload = entry.point.payload) {
      entry.payload_bytes = payload_size(memory_.type_of(payload), entry.point.stage);
      parameters.push_back({&memory_.type_of(payload), Passing::InOut});
      variables.push_back(payload);
    }
    if (GlobalVariable *attributes = entry.point.attributes) {
      entry.attribute_bytes = payload_size(memory_.type_of(attributes), entry.point.stage);
      parameters.push_back({&memory_.type_of(attributes), Passing::In});
      variables.push_back(attributes);
    }
    if (!info(entry.point.stage).is_ray_tracing)
      return keep_signature();
    redeclare(nothing, parameters);
    for (const auto [variable, parameter, argument] : zip(variables, parameters, routine_.function->args()))
      memory_.bind(variable, &argument, *parameter.type);
  }

  void link_export() {
    routine_.name = original_.getFnAttribute(ir::key::exported).getValueAsString();
    const MDNode *types = original_.getMetadata(ir::key::types);
    const auto type_at = [&](unsigned index) {
      return &shader_.program.types.read(cast<MDNode>(types->getOperand(index)));
    };
    const Type &result = *type_at(0);
    SmallVector<FunctionParameter> parameters;
    for (const Argument &argument : original_.args()) {
      const bool is_out = original_.getAttributes().hasParamAttr(argument.getArgNo(), ir::key::out);
      parameters.push_back({type_at(argument.getArgNo() + 1), !argument.getType()->isPointerTy() ? Passing::In
                                                              : is_out                           ? Passing::Out
                                                                                                 : Passing::InOut});
    }
    redeclare(result, parameters);

    Argument *argument = routine_.function->arg_begin();
    if (!fits_in_registers(result))
      return_through(variable_for(*argument++, result));
    for (auto [old, parameter] : zip(original_.args(), parameters)) {
      Value *value = argument;
      if (argument->getType()->isPointerTy())
        value = variable_for(*argument, *parameter.type);
      if (value->getType() != old.getType())
        value = new LoadInst(old.getType(), value, "", std::next(cast<Instruction>(value)->getIterator()));
      old.replaceAllUsesWith(value);
      ++argument;
    }
  }

  void keep_signature() {
    annotate(nothing, Passing::Out);
    original_.setAttributes({});
    original_.setLinkage(GlobalValue::ExternalLinkage);
  }

private:
  void annotate(const Type &type, Passing passing) {
    LLVMContext &context = shader_.context;
    routine_.annotations.push_back(
        NodeWriter(context)
            .add(passing, annotate_type(context, type), /*semantic indices*/ MDNode::get(context, {}))
            .node());
  }

  /// Scalars and vectors go in and come back as values, and all else through pointers.
  void redeclare(const Type &result, ArrayRef<FunctionParameter> written) {
    SmallVector<FunctionParameter> parameters(written);
    const Type &returned = fits_in_registers(result) ? result : nothing;
    if (!fits_in_registers(result))
      parameters.insert(parameters.begin(), {&result, Passing::Out});

    annotate(returned, Passing::Out);
    SmallVector<llvm::Type *> types;
    for (const auto &[type, passing] : parameters) {
      annotate(*type, passing);
      types.push_back(passing == Passing::In && fits_in_registers(*type)
                          ? ir::value_type(shader_.context, *type, DirectX)
                          : PointerType::get(shader_.context, 0));
    }
    Function *function =
        Function::Create(FunctionType::get(ir::value_type(shader_.context, returned, DirectX), types, false),
                         GlobalValue::ExternalLinkage, mangle(routine_.name, result, written));
    for (const auto [index, parameter] : enumerate(parameters))
      if (types[index]->isPointerTy())
        function->addParamAttr(index, Attribute::get(shader_.context, Attribute::ElementType,
                                                     shader_.payload_types.of(*parameter.type, PayloadForm::Ray)));
    function->addFnAttr(Attribute::NoUnwind);
    function->copyMetadata(&original_, 0);
    function->splice(function->begin(), &original_);
    shader_.module.getFunctionList().push_back(function);
    routine_.function = function;
    routine_.name = StringRef(routine_.name).substr(routine_.name.rfind(':') + 1).str();
  }

  /// The body sees a local variable, which lowering turns into the parameter.
  Value *variable_for(Argument &argument, const Type &type) {
    auto *variable = new AllocaInst(ir::value_type(shader_.context, type, DirectX), 0, "",
                                    routine_.function->getEntryBlock().begin());
    memory_.bind(variable, &argument, type);
    return variable;
  }

  void return_through(Value *variable) {
    for (BasicBlock &block : *routine_.function)
      if (auto *exit = dyn_cast<ReturnInst>(block.getTerminator())) {
        IRBuilder<> builder(exit);
        builder.CreateStore(exit->getReturnValue(), variable);
        builder.CreateRetVoid();
        exit->eraseFromParent();
      }
  }

  Routine &routine_;
  Function &original_;
  Shader &shader_;
  Memory &memory_;
};

} // namespace

void give_linkage(Routine &routine, Shader &shader, Memory &memory) {
  Linker linker(routine, shader, memory);
  if (routine.is_entry_point)
    linker.link_entry_point();
  else if (routine.entry)
    linker.keep_signature();
  else
    linker.link_export();
  if (routine.is_entry_point && routine.entry->point.waves_include_helper_lanes)
    routine.function->addFnAttr("waveops-include-helper-lanes");
  // The container lists functions in the module's order.
  routine.function->removeFromParent();
  shader.module.getFunctionList().push_back(routine.function);
}

} // namespace bindery::directx
