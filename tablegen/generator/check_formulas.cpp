// Each step of a formula gets the scalar types that it can take, and no formula comes back to itself for ever.
//
// A formula is worked out once for each generic type that it serves, as the passes would, but on types in place of
// values. That also tells which intrinsics it calls with which type. So `countbits` of `uint16_t` may call `countbits`
// of `uint`, which has another lowering, but `ping` and `pong` of `float` may not call each other.
#include "checks.hpp"
#include "terms.hpp"

#include <llvm/ADT/SetVector.h>
#include <llvm/TableGen/Error.h>

#include <map>

using namespace llvm;

namespace bindery::generator {
namespace {

/// An intrinsic, and the `Scalar` that is its generic type.
using Instance = std::pair<const Record *, const Record *>;
/// The generic types for which some target uses each lowering.
using Uses = DenseMap<const Record *, SmallSetVector<const Record *, 8>>;

class Typing {
public:
  Typing(const Model &model, const Record &lowering, const Record *generic)
      : model_(model), lowering_(lowering), intrinsic_(*lowering.getValueAsDef("Intrinsic")), generic_(generic) {
    const Record *given = type_of(*lowering.getValueAsDag("Term"));
    const Record &result = *intrinsic_.getValueAsDef("Result");
    if (const Record *wanted = type_of(result, generic); given && model.enumerator(result, "Basis") != "Void")
      require(are_alike(given, wanted),
              "the formula gives " + model.row_of(given).name + ", not " + model.row_of(wanted).name);
  }

  /// The first one; empty if there is none.
  const std::string &fault() const { return fault_; }
  ArrayRef<Instance> calls() const { return calls_; }

private:
  const Record *scalar(StringRef name) const { return lowering_.getRecords().getDef(name); }
  bool is(const Record *type, StringRef domain) const { return type && model_.enumerator(*type, "Domain") == domain; }

  bool are_alike(const Record *a, const Record *b) const {
    return a->getValueInit("LLVMType") == b->getValueInit("LLVMType") && is(a, "Boolean") == is(b, "Boolean");
  }

  void require(bool condition, const Twine &fault) {
    if (!condition && fault_.empty())
      fault_ = fault.str();
  }

  const Record *type_of(const Record &pattern, const Record *generic) const {
    return model_.enumerator(pattern, "Basis") == "Fixed" ? pattern.getValueAsDef("Scalar") : generic;
  }

  /// Null for a number, which takes the type of the operand beside it.
  const Record *operand(const DagInit &term, unsigned index) {
    if (const auto *inner = dyn_cast<DagInit>(term.getArg(index)))
      return type_of(*inner);
    if (const auto *row = dyn_cast<DefInit>(term.getArg(index)))
      return row->getDef()->isSubClassOf("Scalar") ? row->getDef() : nullptr;
    if (!isa<UnsetInit>(term.getArg(index)))
      return nullptr;
    const Record *parameter = parameter_named(intrinsic_, term.getArgNameStr(index));
    return parameter ? type_of(*parameter->getValueAsDef("Pattern"), generic_) : scalar("UInt");
  }

  /// An operand is a value, but for the type of a conversion and the operator of a reduction.
  void check_sort(const DagInit &term, unsigned index) {
    const StringRef name = head_of(term)->getName();
    const auto *row = dyn_cast<DefInit>(term.getArg(index));
    const auto *inner = dyn_cast<DagInit>(term.getArg(index));
    if (name == "Reduce" && index == 0)
      return require(row && is_contained({"Add", "Sub", "Mul", "And", "Or", "Xor"}, row->getDef()->getName()),
                     "'Reduce' needs Add, Sub, Mul, And, Or or Xor");
    const bool is_type = row && row->getDef()->isSubClassOf("Scalar") && row->getDef()->getValueAsBit("IsNative");
    const Record *callee = inner ? intrinsic_called(*inner) : nullptr;
    const bool has_no_value = callee ? model_.enumerator(*callee->getValueAsDef("Result"), "Basis") == "Void"
                                     : inner && head_of(*inner)->getName() == "Results";
    require(row ? is_type && index == 1 && (name == "Convert" || name == "BitCast") : !has_no_value,
            "'" + name + "' needs a value as its operand " + Twine(index + 1));
  }

  const Record *type_of(const DagInit &term) {
    SmallVector<const Record *> operands;
    for (unsigned i = 0; i < term.getNumArgs(); ++i) {
      operands.push_back(operand(term, i));
      if (intrinsic_called(term) || head_of(term)->isSubClassOf("Primitive"))
        check_sort(term, i);
    }
    if (const Record *callee = intrinsic_called(term))
      return call(*callee, operands);
    return head_of(term)->isSubClassOf("Primitive") ? primitive(term, operands) : nullptr;
  }

  const Record *call(const Record &callee, ArrayRef<const Record *> operands) {
    const Record *generic = nullptr;
    for (const auto [name, type] : zip(inputs_of(callee), operands))
      if (const Record *parameter = parameter_named(callee, name); parameter && !generic)
        generic = type_of(*parameter->getValueAsDef("Pattern"), nullptr) ? nullptr : type;
    generic = generic ? generic : scalar("UInt");
    require(callee.getValueAsListInit("Types")->empty() || lists(callee, "Types", generic),
            "'" + model_.row_of(&callee).name + "' does not take " + model_.row_of(generic).name);
    calls_.emplace_back(&callee, generic);
    return type_of(*callee.getValueAsDef("Result"), generic);
  }

  /// The one type of some operands, which their numbers take too.
  const Record *common_type(const DagInit &term, ArrayRef<const Record *> operands) {
    const auto *typed = find_if(operands, [](const Record *type) { return type != nullptr; });
    const Record *common = typed == operands.end() ? scalar("UInt") : *typed;
    const StringRef name = head_of(term)->getName();
    for (const Record *type : operands)
      if (type && !are_alike(type, common))
        require(false, "'" + name + "' gets both " + model_.row_of(common).name + " and " + model_.row_of(type).name);
    require(is(common, "Real") || none_of(term.getArgs(), IsaPred<StringInit>),
            "'" + name + "' gets a fraction beside " + model_.row_of(common).name);
    return common;
  }

  const Record *primitive(const DagInit &term, ArrayRef<const Record *> operands) {
    const StringRef name = head_of(term)->getName();
    if (name == "Convert" || name == "BitCast") {
      require(operands[1] != nullptr, "'" + name + "' needs a type as its second operand");
      return operands[1];
    }
    if (name == "Pick") {
      require(operands[0] && all_of(drop_begin(term.getArgs()), IsaPred<IntInit>),
              "'Pick' needs a value and then numbers");
      return operands[0];
    }
    if (name == "Choose") {
      require(operands[0] == scalar("Bool"), "'Choose' needs a bool as its first operand");
      return common_type(term, operands.drop_front());
    }
    if (name == "Results")
      return nullptr;
    const Record *type = common_type(term, operands);
    require(!is(type, "Real") || !is_contained({"And", "Or", "Xor", "Not", "Shl", "Shr"}, name),
            "'" + name + "' does not take " + model_.row_of(type).name);
    require(name != "Reduce" || !is(type, "Real") || !is_contained({"And", "Or", "Xor"}, term.getArg(0)->getAsString()),
            "'Reduce' cannot combine the bits of " + model_.row_of(type).name);
    require(!is(type, "Boolean") ||
                !is_contained({"Add", "Sub", "Mul", "Div", "Rem", "Neg", "Shl", "Shr", "Product"}, name),
            "'" + name + "' does not take bool");
    return name.starts_with("Less") || name.starts_with("Greater") || name.ends_with("Equal") ? scalar("Bool") : type;
  }

  const Model &model_;
  const Record &lowering_, &intrinsic_;
  const Record *generic_;
  std::string fault_;
  std::vector<Instance> calls_;
};

/// An intrinsic without a generic type is called with `uint`.
SmallVector<const Record *, 8> generic_types(const Model &model, const Record &lowering) {
  const Record &intrinsic = *lowering.getValueAsDef("Intrinsic");
  SmallVector<const Record *, 8> types;
  for (const Row &scalar : model.table("Scalar").rows)
    if (intrinsic.getValueAsListInit("Types")->empty() ? scalar.record->getName() == "UInt"
                                                       : lists(intrinsic, "Types", scalar.record))
      if (lists(lowering, "Types", scalar.record))
        types.push_back(scalar.record);
  return types;
}

/// A formula that is right for some of its types loses the others, so that a call with one of those is refused.
void check_types(const Model &model, const Record &lowering, ArrayRef<const Record *> types) {
  std::string fault;
  SmallVector<const Init *> sound;
  for (const Record *type : types)
    if (const Typing typing(model, lowering, type); typing.fault().empty())
      sound.push_back(type->getDefInit());
    else if (fault.empty())
      fault = typing.fault();
  if (fault.empty())
    return;
  if (sound.empty())
    return PrintError(&lowering, fault);
  PrintWarning(lowering.getLoc(), fault + ", so the lowering serves only its other types");
  set_field(lowering, "Types", ListInit::get(sound, lowering.getValueAsListInit("Types")->getElementType()));
}

bool depends_on_call(const Record &lowering) {
  return lowering.getValueAsBit("Wide") || !lowering.getValueAsListInit("Widths")->empty() ||
         lowering.getValueAsInt("FirstModel") > lowering.getValueAsDef("Intrinsic")->getValueAsInt("FirstModel");
}

/// The lowerings that one target uses.
class TargetCheck {
public:
  TargetCheck(const Model &model, Uses &uses, DenseSet<const Record *> &endless)
      : model_(model), uses_(uses), endless_(endless) {}

  /// The target's own lowerings come first.
  void add(const Record &lowering) {
    for (const Record *type : generic_types(model_, lowering)) {
      Node &node = nodes_[{lowering.getValueAsDef("Intrinsic"), type}];
      if (node.is_settled)
        continue;
      uses_[&lowering].insert(type);
      node.is_settled = !depends_on_call(lowering);
      // An earlier lowering for some widths may be what ends a recursion.
      if (node.is_settled && !node.lowering)
        node.calls = Typing(model_, lowering, type).calls().vec();
      node.lowering = &lowering;
      order_.emplace_back(lowering.getValueAsDef("Intrinsic"), type);
    }
  }

  void find_cycles() {
    for (const Instance &instance : order_)
      visit(nodes_[instance]);
  }

private:
  struct Node {
    const Record *lowering = nullptr;
    std::vector<Instance> calls;
    /// No later lowering can apply.
    bool is_settled = false;
    bool is_open = false, is_done = false;
  };

  void visit(Node &node) {
    if (node.is_open && endless_.insert(node.lowering).second)
      PrintError(node.lowering, "the lowering of '" + model_.row_of(node.lowering->getValueAsDef("Intrinsic")).name +
                                    "' comes back to itself, and never ends");
    if (node.is_open || node.is_done)
      return;
    node.is_open = true;
    for (const Instance &callee : node.calls)
      visit(nodes_[callee]);
    node.is_open = false;
    node.is_done = true;
  }

  const Model &model_;
  Uses &uses_;
  DenseSet<const Record *> &endless_;
  std::map<Instance, Node> nodes_;
  std::vector<Instance> order_;
};

} // namespace

void check_formulas(const Model &model, ArrayRef<const Record *> lowerings) {
  Uses uses;
  DenseSet<const Record *> endless;
  for (const Row &target : model.table("Target").rows) {
    TargetCheck check(model, uses, endless);
    for (const Record *wanted : {target.record, static_cast<const Record *>(nullptr)})
      for (const Record *lowering : lowerings)
        if (lowering->getValueAsOptionalDef("Target") == wanted &&
            lists(*lowering->getValueAsDef("Intrinsic"), "Targets", target.record))
          check.add(*lowering);
    check.find_cycles();
  }
  // One that earlier lowerings hide is checked all the same.
  for (const Record *lowering : lowerings)
    check_types(model, *lowering,
                uses.contains(lowering) ? uses[lowering].takeVector() : generic_types(model, *lowering));
}

} // namespace bindery::generator
