// How an `out` or `inout` argument reaches its parameter.
//
// HLSL copies an argument in before the call and out after it. That differs from a reference only if the callee has a
// second way to the same variable: `swap(a[0], a[i])` has two parameters for it, and another function may name it. So
// an argument is passed by reference wherever there is no second way, and is copied otherwise:
//
//   void add_both(inout int x, inout int y) { x += 1; y += 2; }
//   add_both(a, b);   // by reference, since nothing can tell the difference
//   add_both(a, a);   // copied, so `a` grows by 2: the later copy wins. References would make it grow by 3.
//
// Other threads may write to a buffer during the call. Copying a whole element out would undo their writes, so such a
// copy has a shadow of the same type, which notes each scalar that the callee writes. Only those go back.
#include "irgen/generator.hpp"

using namespace llvm;

namespace bindery::irgen {
namespace {

/// The LLVM variables that hold the place, or the leaves of its resource. Values and stage variables have neither.
ArrayRef<Value *> storage_of(const Place &place) {
  if (const auto *split = place.as<InVariables>())
    return split->variables;
  if (const auto *whole = place.as<InGlobal>())
    return whole->global;
  if (const auto *pointee = place.as<InPointee>())
    return pointee->address;
  if (const auto *texel = place.as<InTexel>())
    return texel->image;
  return place.is<InBuffer>() ? place.as<InBuffer>()->buffer : ArrayRef<Value *>();
}

/// Whether one of the two places is known to be part of the other.
bool overlap(const Place &a, const Place &b) {
  const ArrayRef<Value *> own = storage_of(a), other = storage_of(b);
  if (a.where.index() != b.where.index() || !a.is_writable || !b.is_writable || a.container || b.container ||
      own.empty())
    return false;
  if (a.is<InVariables>() ? none_of(own, [&](Value *variable) { return is_contained(other, variable); }) : own != other)
    return false;
  if (const auto *texel = a.as<InTexel>())
    return texel->coordinates == b.as<InTexel>()->coordinates &&
           texel->level_or_sample == b.as<InTexel>()->level_or_sample;
  return all_of(zip(a.path(), b.path()), [](auto steps) { return get<0>(steps) == get<1>(steps); });
}

} // namespace

bool Generator::is_part_of(const Place &place, const Variable &global) {
  const ArrayRef<Value *> storage = storage_of(place);
  if (storage.empty())
    return false;
  if (place.is<InBuffer, InTexel>())
    return global.type->is(Category::Resource) && resource_trees_.contains(&global) &&
           storage[0] == builder_.getInt32(resource_trees_[&global].id);
  const Place *whole =
      global.storage == sema::Storage::Static ? output_.statics.lookup(&global) : globals_.lookup(&global);
  return whole && is_contained(storage_of(*whole), storage[0]);
}

bool Generator::reaches(const Stmt *statement, const Expr *expression, function_ref<bool(const Expr &)> is_wanted) {
  SmallPtrSet<const sema::Function *, 8> called;
  SmallVector<const Stmt *> statements{statement};
  SmallVector<const Expr *> expressions{expression};
  for (; !statements.empty() || !expressions.empty(); ++work_) {
    if (!statements.empty()) {
      if (const Stmt *s = statements.pop_back_val()) {
        statements.append({s->body, s->otherwise});
        append_range(statements, s->statements);
        expressions.append({s->expression, s->step, s->variable ? s->variable->initializer : nullptr});
      }
    } else if (const Expr *e = expressions.pop_back_val()) {
      if (is_wanted(*e))
        return true;
      if (e->kind == Expr::Call && called.insert(e->function).second)
        statements.push_back(e->function->body);
      append_range(expressions, e->operands);
    }
  }
  return false;
}

bool Generator::is_named_by(const sema::Function &function, const Place &place) {
  return reaches(function.body, nullptr,
                 [&](const Expr &e) { return e.kind == Expr::Variable && is_part_of(place, *e.variable); });
}

bool Generator::may_refer_to(const sema::Function &function, const Variable &parameter, const Place &argument,
                             bool is_alone) {
  if (!same(argument.type, parameter.type) || argument.bit_field || (!argument.is_writable && parameter.is_written))
    return false;
  // An atomic operation needs the argument itself, and neither an output nor a global resource can be copied back.
  if (parameter.needs_address || argument.is<InStage>() || !argument.is_writable)
    return true;
  return is_alone && !(argument.is_group_shared() && is_named_by(function, argument));
}

void Generator::warn_of_difference(const sema::Function &function, const Place &argument, ArrayRef<Place> all,
                                   bool is_copied) {
  const bool is_global = !argument.identity() || argument.is_group_shared();
  if (options_.target == Target::DirectX) {
    if (argument.is<InBuffer>() ? is_copied && argument.type->is_aggregate() && is_named_by(function, argument)
                                : !is_copied && argument.is_group_shared() && argument.type->is(Category::Array))
      report(argument.location, Message::PartlyCopied);
  } else if (is_copied &&
             (any_of(all, [&](const Place &other) { return &other != &argument && overlap(argument, other); }) ||
              (is_global && is_named_by(function, argument)))) {
    report(argument.location, Message::AliasedArgument);
  }
}

Leaves Generator::value_on_entry(const Variable &parameter, const Place &argument) {
  const bool keeps_value = parameter.is_input() || (argument.is<InVariables>() && same(argument.type, parameter.type));
  return keeps_value ? convert(load(argument), argument.type, parameter.type) : zero(parameter.type);
}

bool Generator::needs_shadow(const Place &argument) const {
  return !argument.type->has_spirv_types &&
         (argument.is<InBuffer, InPointee, InTexel>() ||
          (argument.is<InVariables>() &&
           any_of(storage_of(argument), [&](Value *root) { return shadows_.contains(root); })));
}

void Generator::add_shadow(Copy &copy, const Place &shadow) {
  copy.shadow = shadow;
  for (const auto [root, marks] : zip(storage_of(copy.local), storage_of(shadow)))
    shadows_[root] = marks;
}

Generator::Copy Generator::copy_in(const Variable &parameter, const Place &argument) {
  Copy copy{argument, bind(parameter, value_on_entry(parameter, argument), true)};
  if (needs_shadow(argument) && copy.local.is<InVariables>())
    add_shadow(copy, copy_of(parameter.type, zero(parameter.type)));
  return copy;
}

void Generator::note_write(const Place &place, llvm::Type *type) {
  Value *root = shadows_.lookup(storage_of(place)[0]);
  if (!root)
    return;
  llvm::Type *scalar = (type->isArrayTy() ? type->getArrayElementType() : type)->getScalarType();
  Constant *one = scalar->isIntegerTy() ? ConstantInt::get(scalar, 1) : ConstantFP::get(scalar, 1);
  builder_.CreateAlignedStore(builder_.splat(one, type), address({place.type, InVariables{root, place.path()}}),
                              Align(4));
}

void Generator::copy_out(const Copy &copy) {
  const Leaves leaves = convert(load(copy.local), copy.local.type, copy.argument.type);
  if (!copy.shadow.type || copy.argument.type->has_objects)
    return store(copy.argument, leaves);
  const Leaves marks = convert(load(copy.shadow), copy.local.type, copy.argument.type);
  store_marked(copy.argument, values(copy.argument.type, leaves), values(copy.argument.type, marks));
}

void Generator::store_marked(const Place &target, const Place &source, const Place &marks) {
  const SourceType type = target.type;
  if (!may_go_on(target.location, type->is_numeric() ? 4 * type->scalar_count : 1))
    return;
  if (type->is(Category::Struct)) {
    for (unsigned i = 0; i < type->record->slots.size(); ++i)
      store_marked(slot(target, i), slot(source, i), slot(marks, i));
    return;
  }
  if (type->is(Category::Array)) {
    for (std::uint32_t i = 0; i < type->length && !has_failed_; ++i) {
      Value *position = builder_.getInt32(i);
      store_marked(index(target, position), index(source, position), index(marks, position));
    }
    return;
  }

  const ir::Values written =
      builder_.components(builder_.convert(leaves_of(marks)[0], type->number.scalar, Scalar::Bool));
  // A texel can only be stored whole.
  const bool is_one_store = type->is_single() || target.is<InTexel>();
  Value *stores_all = is_one_store ? builder_.CreateOr(written) : builder_.CreateAnd(written);
  only_if(stores_all, [&] { store(target, leaves_of(source)); });
  if (is_one_store)
    return;
  only_if(builder_.CreateNot(stores_all), [&] {
    for (const auto [i, scalar] : enumerate(builder_.components(leaves_of(source)[0]))) {
      const Place::Component component{type->is(Category::Matrix) ? builder_.getInt32(i / type->columns) : nullptr,
                                       builder_.getInt32(i % type->columns)};
      only_if(written[i], [&] { store(select(target, types_.scalar(type->number), component), scalar); });
    }
  });
}

} // namespace bindery::irgen
