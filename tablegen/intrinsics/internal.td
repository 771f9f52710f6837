// What the front end makes of subscripts, members, parameters, operators and statements. See docs/ir.md.

def load_texel : Internal<LoadTexelOperation, ReadsEffect, "Reads a texel.">;
def store_texel : Internal<StoreTexelOperation, WritesEffect, "Writes a texel.">;
def load_member : Internal<LoadMemberOperation, ReadsEffect, "Reads part of a structured or constant buffer.">;
def store_member : Internal<StoreMemberOperation, WritesEffect, "Writes part of a structured buffer.">;
def update_counter : Internal<UpdateCounterOperation, WritesEffect, "Steps a buffer's counter.">;
def query_size : Internal<QuerySizeOperation, PureEffect, "A resource's size.">;
def query_levels : Internal<QueryLevelsOperation, PureEffect, "A texture's number of levels.">;
def query_samples : Internal<QuerySamplesOperation, PureEffect, "A texture's number of samples.">;
def query_stride : Internal<QueryStrideOperation, PureEffect, "The distance between a buffer's structures.">;

def input : Internal<InputOperation, PureEffect, "Reads a stage variable.">;
def output : Internal<OutputOperation, WritesEffect, "Writes a stage variable.">;
let Stages = [GeometryStage] in
def emit_vertex : Internal<EmitVertexOperation, WritesEffect, "Adds the outputs to a stream as a vertex.">;
let Stages = [PixelStage] in
def discard : Internal<DiscardOperation, WritesEffect, "Turns the pixel into a helper lane if a condition holds.">;

def leave_loop : Internal<LeaveLoopOperation, ObservesEffect, "True, in a way that optimization cannot see.">;
def specialization_constant : Internal<SpecializationConstantOperation, PureEffect, "A value that the pipeline sets.">;
let FirstModel = 65 in
def new_ray_query : Internal<NewRayQueryOperation, ObservesEffect, "Makes a ray query.">;

def divide : Internal<DivideOperation, PureEffect, "Integer division whose divisor may be zero.">;
def remainder : Internal<RemainderOperation, PureEffect, "The remainder of such a division.">;
def precise : Internal<PreciseOperation, WritesEffect, "Marks a value whose arithmetic must stay as written.">;

def OneByte : One<UInt> { let BuiltinBits = 8; }
def __builtin_hlsl_create_handle
    : Function<Pattern<HandleBasis>, [In<OneByte, "resource_class">], "A handle that has no binding."> {
  let LLVMName = "llvm.dx.create.handle";
  let Operation = CreateHandleOperation;
}
