// What the front end makes of subscripts, members, parameters, operators and statements. See docs/ir.md.

def load_texel : Internal<LoadTexelOperation>;
def store_texel : Internal<StoreTexelOperation>;
def load_member : Internal<LoadMemberOperation>;
def store_member : Internal<StoreMemberOperation>;
def update_counter : Internal<UpdateCounterOperation>;
def query_size : Internal<QuerySizeOperation>;
def query_levels : Internal<QueryLevelsOperation>;
def query_samples : Internal<QuerySamplesOperation>;
def query_stride : Internal<QueryStrideOperation>;

def input : Internal<InputOperation>;
def output : Internal<OutputOperation>;
let Stages = [GeometryStage] in
def emit_vertex : Internal<EmitVertexOperation>;
let Stages = [PixelStage] in
def discard : Internal<DiscardOperation>;

def leave_loop : Internal<LeaveLoopOperation>;
def specialization_constant : Internal<SpecializationConstantOperation>;
let FirstModel = 65 in
def new_ray_query : Internal<NewRayQueryOperation>;

def divide : Internal<DivideOperation>;
def remainder : Internal<RemainderOperation>;
def precise : Internal<PreciseOperation>;

def OneByte : One<UInt> { let BuiltinBits = 8; }
def __builtin_hlsl_create_handle
    : Function<Pattern<HandleBasis>, [In<OneByte, "resource_class">], "A handle that has no binding."> {
  let LLVMName = "llvm.dx.create.handle";
  let Operation = CreateHandleOperation;
}
