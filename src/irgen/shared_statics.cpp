// The statics that must keep their values between the calls of a library's exported functions.
//
// Any other static is a local variable of each function that uses it. These are globals, which the library's entry
// points use too. One whose initializer is not a constant gets its value from a constructor, which a linker calls at
// the start of the entry point.
#include "irgen/generator.hpp"

using namespace llvm;

namespace bindery::irgen {

/// Whether it matters when, or how often, the initializer runs.
bool Generator::depends_on_time(const Expr &initializer) {
  return reaches(nullptr, &initializer, [](const Expr &e) {
    switch (e.kind) {
    case Expr::Variable:
      return e.variable->storage == sema::Storage::GroupShared || e.type->traits().contains(Trait::Writeable) ||
             (e.variable->storage == sema::Storage::Static && e.variable->is_written);
    case Expr::HeapEntry: return e.type->traits().contains(Trait::Writeable);
    case Expr::Element: return e.operands[0]->type->traits().contains(Trait::Writeable);
    case Expr::Intrinsic: return e.intrinsic->intrinsic->convergent || e.intrinsic->intrinsic->effect > Effect::Reads;
    case Expr::Call: return !e.function->body;
    default: return false;
    }
  });
}

const Generator::SharedStatic *Generator::shared_static(const Variable &source, bool is_guarded) {
  if (const SharedStatic *known = shared_statics_.lookup(&source); known || !output_.is_export)
    return known;
  // SPIR-V has no constructors, and a resource is only known in the function that chooses it.
  const bool may_construct = options_.target == Target::DirectX && source.initializer;
  if (!source.is_written &&
      (source.type->has_objects || !(is_guarded || (may_construct && depends_on_time(*source.initializer)))))
    return nullptr;

  const auto global_of = [&](SourceType type, const Twine &name) {
    SmallVector<llvm::Type *> types;
    root_types(type, types);
    ir::Values roots;
    for (llvm::Type *root : types)
      roots.push_back(
          new GlobalVariable(module_, root, false, GlobalValue::InternalLinkage, Constant::getNullValue(root), name));
    return Place{.type = type, .where = InVariables{arena_.copy(roots)}, .is_writable = true};
  };
  SharedStatic &shared = shared_storage_.emplace_back(SharedStatic{global_of(source.type, source.name)});
  if (is_guarded)
    shared.guard = global_of(types_.scalar(Scalar::Bool), source.name + ".is_initialized");
  return shared_statics_[&source] = &shared;
}

void Generator::initialize_shared(const Variable &source, ArrayRef<Value *> leaves) {
  const Place &storage = shared_statics_[&source]->storage;
  if (all_of(leaves, IsaPred<Constant>)) {
    for (const auto [root, initial] : zip(storage.as<InVariables>()->variables, root_constants(source.type, leaves)))
      cast<GlobalVariable>(root)->setInitializer(initial);
  } else if (options_.target == Target::DirectX && !source.type->has_objects) {
    store(storage, leaves);
    output_.root->addFnAttr(ir::key::constructor);
  } else {
    report(source.location, Message::StaticInExport, source.name);
  }
}

void Generator::make_constructor() {
  if (shared_statics_.empty() || has_failed_)
    return;
  // The container lists it among the library's functions, so its name must differ from that in another library.
  Function *function = Function::Create(FunctionType::get(builder_.getVoidTy(), false), GlobalValue::InternalLinkage,
                                        "initialize." + program_.exports[0].name, module_);
  begin_function(function, *shared_statics_.front().first);
  output_.is_export = output_.is_constructor = true;
  // The list grows as initializers name further statics.
  for (size_t i = 0; i < shared_statics_.size(); ++i)
    variable(*shared_statics_.begin()[i].first);
  builder_.CreateRetVoid();
  end_function();
  // An initializer may have an effect and still give a constant.
  if (options_.target == Target::DirectX && any_of(shared_statics_.keys(), [&](const Variable *source) {
        return source->initializer && !source->is_function_static && depends_on_time(*source->initializer);
      }))
    function->addFnAttr(ir::key::constructor);
  if (!function->hasFnAttribute(ir::key::constructor)) {
    shadows_.clear();
    function->eraseFromParent();
  }
}

} // namespace bindery::irgen
