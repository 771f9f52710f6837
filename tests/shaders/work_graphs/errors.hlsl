// VERIFY: -T lib_6_8
#include "nodes.hlsli"

//--- an unknown launch
[Shader("node")] [NodeLaunch("mesh")] void main() {} // expected-error {{'mesh' is not a valid launch here}}

//--- a group without a size
[Shader("node")] [NodeLaunch("coalescing")] void main() {} // expected-error {{a node shader needs the attribute 'numthreads'}}

//--- what a thread launch lacks
THREAD [NumThreads(2, 1, 1)] void a() {} // expected-error {{a thread launch node cannot have more than one thread in a group}}
THREAD [NodeDispatchGrid(1, 1, 1)] void b() {} // expected-error {{a thread launch node cannot have a dispatch grid}}
THREAD void c(uint i : SV_GroupIndex) {} // expected-error {{a thread launch node cannot have SV_GroupIndex}}

//--- what a coalescing launch lacks
COALESCING void a(uint i : SV_GroupID) {} // expected-error {{a coalescing launch node cannot have SV_GroupID}}
COALESCING void b(ThreadNodeInputRecord<Record> i) {} // expected-error {{cannot have an input of type 'ThreadNodeInputRecord<Record>'}}

//--- groupshared memory in a thread launch
groupshared uint shared_value;
THREAD void main() { buffer[0] = shared_value; } // expected-error {{groupshared memory cannot be used in a thread launch node shader}}

//--- derivatives in a thread launch
THREAD void main() {
  buffer[0] = ddx(asfloat(buffer[1])); // expected-error {{derivatives cannot be used in a thread launch node shader}}
}

//--- a group's barrier in a thread launch
THREAD void main() {
  GroupMemoryBarrierWithGroupSync(); // expected-error {{a thread launch node shader cannot have a barrier with these flags}}
}

//--- a barrier for records outside a node
[Shader("compute")] [NumThreads(1, 1, 1)] void main() {
  Barrier(NODE_INPUT_MEMORY, GROUP_SCOPE); // expected-error {{a compute shader cannot have a barrier with these flags}}
}

//--- no grid, or two
[Shader("node")] [NumThreads(1, 1, 1)] void a() {} // expected-error {{needs either 'NodeDispatchGrid' or 'NodeMaxDispatchGrid'}}
struct Grid { uint groups : SV_DispatchGrid; };
BROADCASTING [NodeMaxDispatchGrid(1, 1, 1)] void b(DispatchNodeInputRecord<Grid> i) {} // expected-error {{needs either}}

//--- a grid that the record does not give
struct Grid { uint groups : sv_dispatchgrid; }; // expected-warning {{as in DXC, 'sv_dispatchgrid' is ignored}}
[Shader("node")] [NumThreads(1, 1, 1)] [NodeMaxDispatchGrid(1, 1, 1)]
void main(DispatchNodeInputRecord<Grid> i) {} // expected-error {{needs an input record with an SV_DispatchGrid member}}

//--- two grids in a record
struct Base { uint first : SV_DispatchGrid; };
struct Grid : Base { uint second : SV_DispatchGrid; }; // expected-error {{the semantic 'SV_DispatchGrid' is used twice}}
THREAD void main(NodeOutput<Grid> o) {}

//--- a grid of floats
struct Grid { float3 groups : SV_DispatchGrid; }; // expected-error {{SV_DispatchGrid cannot have the type 'float3'}}
THREAD void main(NodeOutput<Grid> o) {}

//--- a grid with an empty side
[Shader("node")] [NumThreads(1, 1, 1)] [NodeDispatchGrid(1, 0, 1)]
void main() {} // expected-error {{each side of a dispatch grid must be from 1 to 65535, and is 0}}

//--- a grid of too many groups
[Shader("node")] [NumThreads(1, 1, 1)] [NodeDispatchGrid(4096, 4096, 1)]
void main() {} // expected-error {{the number of groups in a dispatch grid must be from 1 to 16777215}}

//--- deep recursion
THREAD [NodeMaxRecursionDepth(33)] void main() {} // expected-error {{a node's depth of recursion must be from 0 to 32}}

//--- two inputs
COALESCING void main(EmptyNodeInput a, EmptyNodeInput b) {} // expected-error {{a node has at most one input}}

//--- records that are no structs, or hold objects
NodeOutput<uint> a(); // expected-error {{a node's record must be a struct, not 'uint'}}
struct Holder { Texture2D image; };
NodeOutput<Holder> b(); // expected-error {{Holder}}

//--- an empty record
struct Nothing {};
THREAD void main(NodeOutput<Nothing> o) {} // expected-error {{the size of a record in bytes must be from 1}}

//--- attributes on the wrong parameters
THREAD void a([MaxRecords(2)] ThreadNodeInputRecord<Record> i) {} // expected-error {{'maxrecords' cannot be on a parameter of type}}
THREAD void b([NodeArraySize(2)] EmptyNodeOutput o) {} // expected-error {{'nodearraysize' cannot be on a parameter of type 'EmptyNodeOutput'}}
THREAD void c([NodeArraySize(2)] [UnboundedSparseNodes] EmptyNodeOutputArray o) {} // expected-error {{'NodeArraySize' cannot go with 'UnboundedSparseNodes'}}

//--- a budget that is shared with no other output
THREAD void a([MaxRecordsSharedWith(o)] EmptyNodeOutput o) {} // expected-error {{'o' is not another output of this node}}
COALESCING void b(EmptyNodeInput i, [MaxRecordsSharedWith(i)] EmptyNodeOutput o) {} // expected-error {{'i' is not another output}}

//--- a budget of its own and a shared one
THREAD void main(EmptyNodeOutput a, [MaxRecords(1)] [MaxRecordsSharedWith(a)] EmptyNodeOutput b) {} // expected-error {{maxrecords}}

//--- allocated records as a parameter
THREAD void main(ThreadNodeOutputRecords<Record> made) {} // expected-error {{a node shader cannot have this parameter}}

//--- an array of outputs as a parameter
THREAD void main(EmptyNodeOutput outputs[2]) {} // expected-error {{a node shader cannot have this parameter}}

//--- an output of another stage
[Shader("compute")] [NumThreads(1, 1, 1)] void main(EmptyNodeOutput o) {} // expected-error {{a compute shader cannot have this parameter}}

//--- a write to a read-only input
THREAD void main(ThreadNodeInputRecord<Record> i) {
  i.Get().value = 1; // expected-error {{ThreadNodeInputRecord<Record>}}
  InterlockedAdd(i.Get().value, 1); // expected-error {{ThreadNodeInputRecord<Record>}}
}

//--- a coherent object that no other group writes
THREAD void main(globallycoherent RWThreadNodeInputRecord<Record> i) {} // expected-error {{globallycoherent}}

//--- sharing that is not tracked
BROADCASTING void main(RWDispatchNodeInputRecord<Record> i) {
  buffer[0] = i.FinishedCrossGroupSharing(); // expected-error {{needs the attribute 'NodeTrackRWInputSharing'}}
}

//--- tracking of an input that is not shared
struct [NodeTrackRWInputSharing] Tracked { uint value; };
BROADCASTING void main(DispatchNodeInputRecord<Tracked> i) {} // expected-error {{must be an RWDispatchNodeInputRecord}}

//--- records after their completion
THREAD void main(NodeOutput<Record> o) {
  ThreadNodeOutputRecords<Record> made = o.GetThreadNodeOutputRecords(1);
  made.Get().value = 1;
  made.OutputComplete();
  if (buffer[0])
    made.Get().value = 2; // expected-error {{these records are used after 'OutputComplete'}}
  made.OutputComplete(); // expected-error {{these records are used after 'OutputComplete'}}
}

//--- an object without a value
THREAD void main() {
  RWThreadNodeInputRecord<Record> none;
  none.Get().value = 1; // expected-error {{this node object was never given a value}}
  InterlockedAdd(none.Get().value, 1); // expected-error {{this node object was never given a value}}
}

//--- a choice between outputs
THREAD void main(EmptyNodeOutput a, EmptyNodeOutput b) {
  if (buffer[0])
    a = b;
  a.ThreadIncrementOutputCount(1); // expected-error {{is chosen from several at run time}}
}
