// What the front end makes of subscripts, members, parameters, operators and statements. See docs/ir.md.

// An operand that HLSL has no one type for.
class AnyOperand<Role role> : In<AnyType, !tolower(!subst("Role", "", !cast<string>(role))), role>;
class WordOperand<Role role> : CopyOf<AnyOperand<role>> { let Pattern = One<UInt>; }
defvar the_resource = In<Having<[]>, "resource", ResourceRole>;
defvar the_path = WordOperand<PathRole>;
defvar the_value = AnyOperand<ValueRole>;
defvar the_texel = [the_resource, AnyOperand<LocationRole>, Maybe<WordOperand<SampleIndexRole>>];
defvar the_variable = [WordOperand<VariableRole>, Maybe<WordOperand<VertexRole>>, the_path];

def handle_from_binding : Internal<HandleFromBindingOperation, AnyType,
                                   [In<One<UInt>, "resource">, In<One<UInt>, "index">, In<One<Bool>, "non_uniform">]>;
def load_texel : Internal<LoadTexelOperation, AnyType, !listconcat(the_texel, [Maybe<WordOperand<LevelRole>>])>;
def store_texel : Internal<StoreTexelOperation, Void, !listconcat(the_texel, [the_value])>;
def load_member : Internal<LoadMemberOperation, AnyType, [the_resource, the_path]>;
def store_member : Internal<StoreMemberOperation, Void, [the_resource, the_path, the_value]>;
def update_counter : Internal<UpdateCounterOperation, One<UInt>, [the_resource, WordOperand<StepRole>]>;
def query_size : Internal<QuerySizeOperation, AnyType, [the_resource, Maybe<WordOperand<LevelRole>>]>;
def query_levels : Internal<QueryLevelsOperation, One<UInt>, [the_resource]>;
def query_samples : Internal<QuerySamplesOperation, One<UInt>, [the_resource]>;
def query_stride : Internal<QueryStrideOperation, One<UInt>, [the_resource]>;

defvar the_pointee = [In<One<UInt64>, "address", AddressRole>, WordOperand<IdRole>, WordOperand<AlignmentRole>, the_path];
let Targets = [SPIRVTarget] in {
  def load_pointee : Internal<LoadPointeeOperation, AnyType, the_pointee>;
  def store_pointee : Internal<StorePointeeOperation, Void, !listconcat(the_pointee, [the_value])>;
  def point_into_pointee : Internal<PointIntoPointeeOperation, AnyType, the_pointee>;
  def point_into_resource : Internal<PointIntoResourceOperation, AnyType, [the_resource, the_path]>;
}

def input : Internal<InputOperation, AnyType, the_variable>;
def output : Internal<OutputOperation, Void, !listconcat(the_variable, [the_value])>;
def interpolate_input
    : Internal<InterpolateOperation, AnyType,
               !listconcat(the_variable, !foreach(role, [CentroidRole, SampleIndexRole, OffsetRole], Maybe<AnyOperand<role>>))>;
let Stages = [GeometryStage] in
def emit_vertex : Internal<EmitVertexOperation, Void, [WordOperand<StreamRole>]>;
let Stages = [PixelStage] in
def discard : Internal<DiscardOperation, Void, [In<One<Bool>, "condition">]>;

def leave_loop : Internal<LeaveLoopOperation, One<Bool>, []>;
def specialization_constant : Internal<SpecializationConstantOperation, TScalar,
                                       [WordOperand<IdRole>, In<Literal, "name", TextRole>, In<TScalar, "value", ValueRole>],
                                       AllScalars>;
let FirstModel = 65 in
def new_ray_query : Internal<NewRayQueryOperation, One<UInt>,
                             [In<One<UInt>, "flags">, Maybe<WordOperand<QueryFlagsRole>>]>;

def divide : Internal<DivideOperation, T, [In<T, "x">, In<T, "y">], Integers>;
def remainder : Internal<RemainderOperation, T, [In<T, "x">, In<T, "y">], Integers>;
def precise : Internal<PreciseOperation, Void, [the_value]>;

def OneByte : One<UInt> { let BuiltinBits = 8; }
def __builtin_hlsl_create_handle
    : Function<Pattern<HandleBasis>, [In<OneByte, "resource_class">], "A handle that has no binding."> {
  let LLVMName = "llvm.dx.create.handle";
  let Operation = CreateHandleOperation;
}
