// The state that all of IR generation shares. Each group of methods has its own file.
//
// As a rule, a call is inlined as it is generated. That is what lets an argument be a place that has no address: a
// texel, part of a buffer, an unbounded array of resources, or a mesh shader's outputs.
#pragma once

#include "ir/interface.hpp"
#include "irgen/irgen.hpp"
#include "irgen/line_table.hpp"
#include "irgen/place.hpp"
#include "irgen/prologue.hpp"

#include <bindery/generated/irgen_messages_rows.hpp>
#include <bindery/llvm/metadata.hpp>

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/Support/SaveAndRestore.h>

namespace bindery::irgen {

using Message = IRGenMessage;
using llvm::BasicBlock;

/// A branch to a join point that has yet to be emitted, with the values that it passes there.
struct Arrival {
  BasicBlock *block;
  Leaves values;
  /// For a branch that leaves a loop but must still count as part of it, the block of the loop's next iteration.
  BasicBlock *next_iteration = nullptr;
};

/// One inlined call.
struct Frame {
  llvm::SmallDenseMap<const Variable *, const Place *, 16> variables;
  Place self;
  llvm::SmallVector<Arrival, 1> returns;
  BasicBlock *break_target = nullptr;
  BasicBlock *continue_target = nullptr;
  /// True if `break` would leave a loop rather than a switch.
  bool breaks_loop = false;
};

class Generator {
public:
  Generator(sema::Program &program, llvm::Module &module, Arena &arena, const clang::SourceManager &sources,
            const Options &options, Diagnostics &diagnostics);

  void run(interface::Description described);

private:
  //===--- generator.cpp ---===//

  template <class... Arguments> void report(Site site, Message message, const Arguments &...arguments) {
    // A function that is inlined several times would repeat each of its messages.
    if (!has_failed_)
      diagnostics_.report_once(site, message, arguments...);
  }
  /// Reports an error after which no more code is worth making.
  template <class... Arguments> void give_up(Site site, Message message, const Arguments &...arguments) {
    report(site, message, arguments...);
    has_failed_ = true;
  }
  /// Counts work against the limits, and returns false once one is exceeded. From then on, values of array and struct
  /// types may lack their leaves.
  bool may_go_on(Location location, std::uint64_t operations = 1);
  void begin_function(llvm::Function *function, const sema::Declared &source);
  /// Makes the function the current one, and returns the block in which its body starts.
  BasicBlock *open_function(llvm::Function *function, Location location);
  void end_function();
  BasicBlock *new_block(const char *name);
  void enter(BasicBlock *block);
  /// Drops a block that nothing branches to; what follows is then unreachable.
  void enter_if_reached(BasicBlock *block);
  bool is_reachable() const { return builder_.GetInsertBlock() != nullptr; }
  /// Joins the branches in a new block, continues there, and returns the merged values.
  Leaves meet(ArrayRef<Arrival> arrivals, SourceType type);
  /// Jumps to `target`. If that leaves a loop, the jump also seems to reach the loop's next iteration: see docs/ir.md.
  void leave(BasicBlock *target, BasicBlock *next_iteration);
  /// What `work` generates runs only if the condition holds.
  void only_if(Value *condition, llvm::function_ref<void()> work);
  llvm::CallInst *emit(Operation operation, Scalar scalar, llvm::Type *result, ArrayRef<ir::Operand> operands,
                       Location location, bool is_pure = false);
  Value *text(llvm::StringRef value);

  //===--- entry_point.cpp ---===//

  void entry_point(const interface::EntryPoint &source, ir::EntryPoint &entry);
  /// The entry point's own function, or its patch constant function.
  void stage_function(llvm::Function &function, const interface::Function &described, ir::EntryPoint &entry);
  void write_clip_distances(const interface::Function &described);
  Place stage_parameter(const Variable &parameter, const interface::Passing &passing, ir::EntryPoint &entry);

  //===--- linkage.cpp ---===//

  /// With `-fcgl`, the functions that are not exported are printed too.
  void library_function(const sema::Export &offered, bool is_export);
  /// Returns the function or the parameter whose type cannot be in a library's signature, or else null.
  const sema::Declared *unfit_for_linking(const sema::Function &function);
  void report_unfit(const sema::Declared &unfit);
  void describe_signature(llvm::Function &function, const sema::Function &source);
  Leaves call_external(const Expr &e, ArrayRef<Place> given);
  /// Reports an error if a parameter or the result is too large to be one LLVM value.
  bool fits_aggregates(const sema::Function &function);
  llvm::MDNode *signature_types(const sema::Function &function);
  Value *to_aggregate(SourceType type, ArrayRef<Value *> leaves);
  Value *take_aggregate(SourceType type, ArrayRef<Value *> &leaves);
  void from_aggregate(Value *aggregate, SourceType type, Leaves &into);

  //===--- leaves.cpp ---===//

  struct Extent {
    std::uint64_t leaves = 0;
    /// How many LLVM variables it is split into.
    unsigned roots = 0;
    bool has_arrays = false;
  };
  Extent extent_of(SourceType type);
  /// Returns the combined extent of the slots that come before `slot` in the struct.
  Extent offset_of(const sema::Record &record, unsigned slot);
  llvm::Type *llvm_type(SourceType type);
  /// Notes the lengths of a variable, if the pipeline sets any.
  static void set_lengths(llvm::GlobalVariable &variable, SourceType type);
  void root_types(SourceType type, llvm::SmallVectorImpl<llvm::Type *> &into);
  llvm::SmallVector<llvm::Constant *, 2> root_constants(SourceType type, ArrayRef<Value *> &leaves);
  /// How many operations it counts against the limit to compute or pass on a value of this type.
  std::uint64_t operations_in(SourceType type);
  Leaves zero(SourceType type);
  void append_zero(SourceType type, Leaves &into);

  //===--- places.cpp ---===//

  Place values(SourceType type, ArrayRef<Value *> leaves);
  Place allocate(SourceType type, llvm::StringRef name);
  Place copy_of(SourceType type, ArrayRef<Value *> leaves, llvm::StringRef name = "");
  Place whole(llvm::GlobalVariable *variable, SourceType type);
  llvm::GlobalVariable *make_global(SourceType type, ir::AddressSpace space, llvm::StringRef name, Location location);
  /// The same value in memory, where an index need not be constant.
  Place addressable(const Place &place);
  Place slot(Place place, unsigned index);
  Place field(Place place, const sema::Field &member);
  Place index(Place place, Value *position);
  Place choose_output(Place place, Value *position);
  Place select(Place place, SourceType type, ArrayRef<Place::Component> components);
  /// Where one of the selected components lies. The place must be neither a value nor a texel.
  Place component(Place place, size_t which);
  Value *address(const Place &place);

  //===--- loads.cpp ---===//

  /// Gives up unless the compiler knows how many elements a value of the type has.
  void require_length(SourceType type, Location location);
  Leaves load(const Place &place);
  void load(const Place &place, Leaves &into);
  Value *load_leaf(const Place &place);
  Value *load_selection(const Place &place);
  Value *pick(Value *container, SourceType type, ArrayRef<Place::Component> components);
  void store(const Place &place, ArrayRef<Value *> leaves);
  void store_leaf(const Place &place, Value *value);
  void store_chosen_output(const Place &place, Value *value);
  void store_selection(const Place &place, Value *value);
  Value *extract_bits(Value *unit, const sema::Field &member);
  Value *insert_bits(Value *unit, Value *value, const sema::Field &member);
  /// The operands that name a place in a buffer, a texel or a stage variable.
  ir::Operands operands_of(const Place &place);
  bool goes_by_rows(const Place &place);

  //===--- resources.cpp ---===//

  struct NextBindings;
  void declare_resources();
  void note_use(const Variable &uniform);
  void ignore_registers_in_blocks();
  ResourceTree declare_resources(const Variable &variable, const sema::Declared &declared, SourceType type,
                                 const std::string &name, NextBindings &next, std::uint64_t outer_element = 0);
  Resource describe_resource(SourceType type);
  unsigned add_resource(const Declaration &declaration);
  /// The operands that name a resource of this type.
  void add_resource(ir::Operands &operands, Role role, SourceType type, ArrayRef<Value *> resource);
  Leaves heap_entry(const Expr &e);

  //===--- globals.cpp ---===//

  const Place &variable(const Variable &variable);
  Place global(const Variable &variable);
  Place uniform(const Variable &variable);
  Place static_variable(const Variable &variable);
  void initialize_once(const Variable &variable);
  Place initialize(const Variable &variable, const Place &storage, const Expr *initializer, bool is_guarded);
  /// Puts what `work` generates in blocks of their own, as if no call or loop were under way.
  Prologue::Part in_prologue(llvm::function_ref<void()> work);

  //===--- shared_statics.cpp ---===//

  struct SharedStatic {
    Place storage;
    /// For a static inside a function, whether it has been initialized.
    Place guard{};
  };
  /// Returns null unless the static is one for all the functions of a library.
  const SharedStatic *shared_static(const Variable &variable, bool is_guarded);
  bool depends_on_time(const Expr &initializer);
  void initialize_shared(const Variable &variable, ArrayRef<Value *> leaves);
  void make_constructor();

  //===--- statements.cpp ---===//

  void statement(const Stmt &s);
  void declare(const Variable &variable, bool may_be_skipped);
  Place bind(const Variable &variable, ArrayRef<Value *> leaves, bool needs_storage = false);
  void make_ray_queries(const Place &place);
  Value *new_ray_query(SourceType type, Location location);
  void if_statement(const Stmt &s);
  void loop(const Stmt &s);
  void switch_statement(const Stmt &s);
  void add_hint(llvm::Instruction *branch, const Stmt &s);
  void discard(Value *condition, Location location);

  //===--- expressions.cpp ---===//

  Leaves value(const Expr &e);
  Value *single(const Expr &e) { return value(e).front(); }
  /// Evaluates an expression for its side effects, and discards its value.
  void evaluate(const Expr &e);
  llvm::Constant *constant(SourceType type, ScalarValue known);
  Leaves compute(const Expr &e);
  Place place(const Expr &e);
  Place element(const Expr &e);
  /// `indices` are the subscripts after the resource, of which a constant buffer has none.
  Place contents_of(SourceType resource, ArrayRef<Value *> leaves, ArrayRef<Value *> indices = {});
  Leaves conditional(const Expr &e);
  Leaves assign(const Expr &e, Place &target);
  /// Gives an unbounded array of resources the length of the parameter that it is passed to.
  Place bounded(const Expr &e);

  //===--- conversions.cpp ---===//

  class Scalars;
  Value *convert(Value *value, SourceType from, SourceType to);
  /// Converts between numeric types, or between arrays and structs that have the same scalars.
  Leaves convert(ArrayRef<Value *> leaves, SourceType from, SourceType to);
  Leaves construct(const Expr &e);
  /// Assigns to a cast that keeps only the leading scalars of `whole`, or the top left of a matrix.
  void store_through_cast(const Place &whole, const Place &value);
  void store_leading(const Place &target, Scalars &scalars, std::uint64_t &count);

  //===--- calls.cpp ---===//

  Leaves call(const Expr &e);
  Place pass_input(const Variable &parameter, const Place &argument, bool is_stable);
  bool may_write_this(const sema::Function &function);
  Leaves run_body(const sema::Function &function, Frame &frame);

  //===--- arguments.cpp ---===//

  /// The variable that stands for an `out` or `inout` argument during a call.
  struct Copy {
    Place argument, local;
    /// If it has a type, each scalar that the callee has written is 1 here.
    Place shadow{};
  };
  bool is_part_of(const Place &place, const Variable &global);
  /// Searches a statement or an expression, and the bodies of the functions that it calls.
  bool reaches(const Stmt *statement, const Expr *expression, llvm::function_ref<bool(const Expr &)> is_wanted);
  /// Whether the function, or one that it calls, names the global variable that the place is part of.
  bool is_named_by(const sema::Function &function, const Place &place);
  /// `is_alone` says that no other argument of the call is part of the same variable.
  bool may_refer_to(const sema::Function &function, const Variable &parameter, const Place &argument, bool is_alone);
  /// DXC copies every argument whole for DirectX, and none for Vulkan.
  void warn_of_difference(const sema::Function &function, const Place &argument, ArrayRef<Place> all, bool is_copied);
  Leaves value_on_entry(const Variable &parameter, const Place &argument);
  bool needs_shadow(const Place &argument) const;
  void add_shadow(Copy &copy, const Place &shadow);
  Copy copy_in(const Variable &parameter, const Place &argument);
  void note_write(const Place &place, llvm::Type *type);
  void copy_out(const Copy &copy);
  void store_marked(const Place &target, const Place &source, const Place &marks);

  //===--- noinline.cpp ---===//

  struct Passed;
  /// One copy of a `[noinline]` function.
  struct Kept {
    /// Null if the function is inlined after all, for the reason that `obstacle` gives.
    llvm::Function *function = nullptr;
    Message obstacle{};
    /// For each `Passed`, the variable that it goes through, if any.
    std::vector<Copy> copies;
    /// It has no type if the function returns its result itself.
    Place result;
    bool has_precise = false;
  };
  /// Returns nothing if the call must be inlined.
  std::optional<Leaves> call_kept(const Expr &e, const Place &self, ArrayRef<Place> given,
                                  llvm::function_ref<bool(const Place &)> is_alone);
  bool fix_resources(SourceType type, ArrayRef<Value *> leaves, Leaves &fixed);
  bool pass(const sema::Function &function, Passed &passed, bool is_alone, std::uint64_t &parameter_count);
  void make_kept(const sema::Function &source, ArrayRef<Passed> all, ArrayRef<Value *> operands, Kept &kept);
  std::optional<Message> obstacle_in(llvm::Function &function, bool &has_precise);
  void share_variables();

  //===--- inline_spirv.cpp ---===//

  /// Records the capabilities, extensions and execution modes that attributes ask for, in the function being made.
  void note_requirements(ArrayRef<sema::Attribute> attributes);
  void note_requirements(const sema::Declared &declared);
  void note_requirements(SourceType type);
  /// The target is a variable or a call.
  void decorate(Value *target, const sema::Attributes &attributes);
  /// The memory for a local or static variable, which its attributes and its use by inline instructions may decide.
  Place storage_for(const Variable &variable);
  /// A local variable that is not split into its members, so that there can be a pointer to all of it.
  Place allocate_whole(SourceType type);
  /// Returns null if the place has no address.
  Value *pointer_to(Place place);
  Value *inline_operand(const Variable &parameter, const Expr &argument, const Expr &call,
                        llvm::SmallVectorImpl<Copy> &copies);
  Leaves inline_instruction(const Expr &e);

  //===--- intrinsics.cpp, memory_intrinsics.cpp ---===//

  struct IntrinsicCall;
  Leaves intrinsic(const Expr &e);
  void set_resource(IntrinsicCall &call, SourceType type, ArrayRef<Value *> resource);
  /// Converts between a resource's element and the type that a record names for it, if they allow that.
  Leaves fitted(const IntrinsicCall &call, ArrayRef<Value *> leaves, SourceType from, SourceType to);
  void add_argument(IntrinsicCall &call, const Parameter &parameter, SourceType type, const Expr &argument);
  Leaves dispatch(IntrinsicCall &call);
  Leaves memberwise(IntrinsicCall &call);
  Leaves componentwise(IntrinsicCall &call);
  Leaves perform(IntrinsicCall &call, llvm::Type *result, bool is_one_row = false);
  Leaves dimensions(IntrinsicCall &call);
  void share_payload(const Place &shared, const Place &given, Location location);
  Value *thread_in_group(Location location);
  Leaves with_data(IntrinsicCall &call);
  Leaves clip(IntrinsicCall &call);
  bool suits_atomic(const IntrinsicCall &call);
  Leaves atomic(IntrinsicCall &call);
  /// Removes and returns the operand with the role `Value`. If there is none, the place has no type.
  Place value_operand(IntrinsicCall &call);
  /// Like `value_operand`, but converts the value to the element type of the call's resource.
  Leaves stored_value(IntrinsicCall &call);
  Leaves read_texels(IntrinsicCall &call);
  Leaves store_texel(IntrinsicCall &call);
  Leaves structure(IntrinsicCall &call);
  Leaves stream(IntrinsicCall &call);
  Leaves bytes(IntrinsicCall &call);
  class ByteAccess;

  sema::Program &program_;
  sema::Types &types_;
  llvm::Module &module_;
  llvm::LLVMContext &context_;
  Arena &arena_;
  const Options &options_;
  Diagnostics &diagnostics_;
  ir::Calls calls_;
  ir::Builder builder_;
  TypeMetadata type_metadata_;
  ResourceMetadata resources_;
  ir::Interface interface_;
  LineTable lines_;

  std::deque<Place> places_;
  /// The places of the globals that are the same in every function.
  llvm::DenseMap<const Variable *, const Place *> globals_;
  llvm::DenseMap<const Variable *, ResourceTree> resource_trees_;
  /// The constant buffers whose data or resources the code names. Null stands for loose globals without data.
  llvm::DenseSet<const Variable *> used_buffers_;
  llvm::DenseMap<SourceType, unsigned> heap_views_;
  llvm::DenseMap<const sema::Record *, std::vector<Extent>> offsets_;
  /// Constant arrays that have been put in globals, by their leaves.
  llvm::DenseMap<std::pair<Value *const *, SourceType>, ArrayRef<Value *>> tables_;
  llvm::StringMap<Value *> texts_;
  /// For each variable of a `Copy` that has a shadow, the shadow's variable.
  llvm::DenseMap<const Value *, Value *> shadows_;

  llvm::MapVector<const Variable *, const SharedStatic *> shared_statics_;
  std::deque<SharedStatic> shared_storage_;
  llvm::DenseMap<const sema::Function *, llvm::Function *> externals_;

  /// The entry point, patch constant function or exported function being made.
  struct Output {
    llvm::Function *root = nullptr;
    /// Where code goes: the root, or a `[noinline]` function that it calls.
    llvm::Function *function = nullptr;
    /// The key is the function, and all that a copy of it depends on.
    std::map<std::vector<const void *>, Kept> kept;
    /// The `[noinline]` function has read a static that holds a resource or a ray query.
    bool names_static_object = false;
    bool is_in_prologue = false;
    bool is_constructor = false;
    BasicBlock *body = nullptr;
    std::optional<Stage> stage;
    bool is_export = false;
    /// What was last written to SV_Position.
    Value *position = nullptr;
    /// The next iteration of the innermost loop, which may be a loop in a function that this one is inlined into.
    BasicBlock *next_iteration = nullptr;
    llvm::DenseMap<const Variable *, const Place *> statics;
    /// For a static inside a function, whether it has been initialized.
    llvm::DenseMap<const Variable *, Place> guards;
    llvm::DenseMap<std::pair<SourceType, unsigned>, llvm::GlobalVariable *> data_variables;
    llvm::DenseSet<SourceType> noted_types;
    Prologue prologue;
  } output_;
  Frame *frame_ = nullptr;
  llvm::SmallPtrSet<const sema::Function *, 16> active_functions_;
  unsigned depth_ = 0;
  std::uint64_t work_ = 0;
  /// Where work was last counted.
  Location location_ = 0;
  bool has_failed_ = false;
};

/// An intrinsic's arguments, evaluated.
struct Generator::IntrinsicCall {
  struct Output {
    Role role;
    SourceType type;
    Place place;
  };

  const Expr &expression;
  const IntrinsicInfo &intrinsic;
  Scalar scalar;
  Location location;
  ir::Operands operands{};
  llvm::SmallVector<Output, 0> outputs{};
  /// The object of a method, or the contents of `resource` if there is one.
  Place object{};
  /// The type of the resource that the call works on, if any.
  SourceType resource = nullptr;
  /// The argument that is not simply an operand: an atomic's destination, a payload, or a value of any type.
  Place subject{};
  bool is_pure = false;

  /// Removes the operand, and gives null if there is none.
  Value *take(Role role);
};

} // namespace bindery::irgen
