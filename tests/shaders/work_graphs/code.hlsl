// COMPILE: -T lib_6_8 -enable-16bit-types
#include "nodes.hlsli"

//--- members of a record, with matrices in their own orientations
// CHECK: [[MADE:%.*]] = call %dx.types.NodeRecordHandle @dx.op.createNodeInputRecordHandle(i32 250, i32 0)
// CHECK: annotateNodeRecordHandle(i32 251, %dx.types.NodeRecordHandle [[MADE]], %dx.types.NodeRecordInfo { i32 37, i32 72 })
// CHECK: getelementptr {{.*}}, i32 0, i32 2, i32 2
// CHECK-NEXT: load float
// CHECK: getelementptr {{.*}}, i32 0, i32 3, i32 1
// CHECK-NEXT: store float
// CHECK: getelementptr {{.*}}, i32 0, i32 1
// CHECK-NEXT: store i32 1
struct Mixed { uint16_t3 small; bool flag; float2x3 by_columns; row_major float2x3 by_rows; double wide; };
THREAD void main(RWThreadNodeInputRecord<Mixed> input) {
  input.Get().by_rows[0][1] = input.Get().by_columns[0][1];
  input.Get().flag = true;
}

//--- records for a thread and for a group, through functions and a struct
// CHECK: createNodeOutputHandle(i32 247, i32 0)
// CHECK: createNodeOutputHandle(i32 247, i32 1)
// CHECK: allocateNodeOutputRecords(i32 238, {{.*}}, i32 2, i1 true)
// CHECK-NEXT: [[OWN:%.*]] = call {{.*}} { i32 38, i32 4 })
// CHECK-NEXT: getNodeRecordPtr{{.*}} [[OWN]], i32 1)
// CHECK: store i32 7
// CHECK: outputComplete(i32 241, %dx.types.NodeRecordHandle [[OWN]])
// CHECK: indexNodeHandle(i32 248, {{.*}}, i32 3)
// CHECK: allocateNodeOutputRecords(i32 238, {{.*}}, i32 1, i1 false)
// CHECK-NEXT: [[ALL:%.*]] = call {{.*}} { i32 70, i32 4 })
// CHECK: atomicrmw add ptr addrspace(6) {{.*}}, i32 5
// CHECK: barrierByNodeRecordHandle(i32 246, %dx.types.NodeRecordHandle [[ALL]], i32 3)
struct Sender { NodeOutput<Record> output; };
template <class T> ThreadNodeOutputRecords<T> two_of(NodeOutput<T> output) { return output.GetThreadNodeOutputRecords(2); }
void fill(out Record record) { record.value = 7; }
BROADCASTING void main(NodeOutput<Record> one, NodeOutputArray<Record> many) {
  const Sender sender = {one};
  ThreadNodeOutputRecords<Record> own = two_of(sender.output);
  fill(own[1]);
  own.OutputComplete();
  GroupNodeOutputRecords<Record> all = many[3].GetGroupNodeOutputRecords(1);
  InterlockedAdd(all.Get().value, 5);
  Barrier(all, GROUP_SYNC | GROUP_SCOPE);
  all.OutputComplete();
}

//--- empty records
// CHECK: [[COUNT:%.*]] = call i32 @dx.op.getInputRecordCount(i32 242,
// CHECK: nodeOutputIsValid(i32 252,
// CHECK: incrementOutputCount(i32 240, {{.*}}, i32 [[COUNT]], i1 false)
// CHECK: [[LEVELS:%.*]] = call i32 @dx.op.getRemainingRecursionLevels(i32 253)
// CHECK: incrementOutputCount(i32 240, {{.*}}, i32 [[LEVELS]], i1 true)
COALESCING void main(EmptyNodeInput input, EmptyNodeOutput output) {
  const uint count = input.Count();
  if (output.IsValid())
    output.GroupIncrementOutputCount(count);
  output.ThreadIncrementOutputCount(GetRemainingRecursionLevels());
}

//--- records that are allocated on only one path
// CHECK: [[MADE:%.*]] = phi %dx.types.NodeRecordHandle
// CHECK: outputComplete(i32 241, %dx.types.NodeRecordHandle [[MADE]])
THREAD void main(NodeOutput<Record> output) {
  ThreadNodeOutputRecords<Record> made;
  if (buffer[0])
    made = output.GetThreadNodeOutputRecords(1);
  buffer[1] = 1;
  if (buffer[2])
    made.OutputComplete();
}

//--- a record that groups share
// CHECK: { i32 869, i32 4 })
// CHECK: barrierByNodeRecordHandle(i32 246, {{.*}}, i32 5)
// CHECK: barrierByMemoryType(i32 244, i32 15, i32 5)
// CHECK: barrierByMemoryType(i32 244, i32 4, i32 4)
// CHECK: barrier(i32 80, i32 10)
// CHECK: finishedCrossGroupSharing(i32 243,
struct [NodeTrackRWInputSharing] Tracked { uint value; };
BROADCASTING void main(globallycoherent RWDispatchNodeInputRecord<Tracked> input) {
  Barrier(input, DEVICE_SCOPE | GROUP_SYNC);
  Barrier(ALL_MEMORY, DEVICE_SCOPE | GROUP_SYNC);
  Barrier(NODE_INPUT_MEMORY, DEVICE_SCOPE);
  AllMemoryBarrier();
  buffer[0] = input.FinishedCrossGroupSharing();
}

//--- all that the metadata says of a node
// CHECK: !{i32 8, i32 15, i32 13, i32 1, i32 14, i1 true, i32 15, [[ID:![0-9]+]], i32 16, i32 7, i32 17, [[OTHER:![0-9]+]],
// CHECK-SAME: i32 22, [[GRID:![0-9]+]], i32 19, i32 5, i32 20, {{![0-9]+}}, i32 21, {{![0-9]+}}, i32 4, {{![0-9]+}}, i32 23,
// CHECK: [[ID]] = !{!"named", i32 3}
// CHECK: [[OTHER]] = !{!"other", i32 2}
// CHECK: [[GRID]] = !{i32 4, i32 5, i32 6}
// CHECK: !{i32 1, i32 97, i32 2, [[RECORD:![0-9]+]]}
// CHECK: [[RECORD]] = !{i32 0, i32 16, i32 1, [[MEMBER:![0-9]+]], i32 2, i32 8}
// CHECK: [[MEMBER]] = !{i32 10, i32 3, i32 3}
// CHECK: !{i32 1, i32 10, i32 3, i32 4, i32 0, [[TARGET:![0-9]+]]}
// CHECK: [[TARGET]] = !{!"target", i32 1}
// CHECK: !{i32 1, i32 26, i32 3, i32 0, i32 5, i32 -1, i32 4, i32 0, i32 6, i1 true, i32 0, [[REST:![0-9]+]]}
// CHECK: [[REST]] = !{!"rest", i32 0}
struct Inner { half before; uint16_t3 groups : SV_DispatchGrid; };
struct Outer { double before; Inner inner; };
[Shader("node")] [NodeID("named", 3)] [NodeIsProgramEntry] [NodeLocalRootArgumentsTableIndex(7)]
[NodeShareInputOf("other", 2)] [NodeMaxDispatchGrid(4, 5, 6)] [NodeMaxRecursionDepth(5)] [NumThreads(2, 3, 1)] [WaveSize(32)]
void main(DispatchNodeInputRecord<Outer> input, [MaxRecords(4)] [NodeID("target", 1)] EmptyNodeOutput first,
          [MaxRecordsSharedWith(first)] [NodeArraySize(-1)] [UnboundedSparseNodes] EmptyNodeOutputArray rest) {}
