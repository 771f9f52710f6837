// COMPILE: -T lib_6_8 --reflect -
struct [NodeTrackRWInputSharing] Tile { float depth; uint2 groups : SV_DispatchGrid; };

[Shader("node")] [NodeID("tiles", 2)] [NodeIsProgramEntry] [NodeLocalRootArgumentsTableIndex(1)] [NodeShareInputOf("first")]
[NodeMaxDispatchGrid(8, 4, 1)] [NodeMaxRecursionDepth(3)] [NumThreads(16, 1, 1)]
void main(globallycoherent RWDispatchNodeInputRecord<Tile> tile, [MaxRecords(5)] EmptyNodeOutput done,
          [NodeID("bins", 1)] [MaxRecordsSharedWith(done)] [NodeArraySize(6)] [AllowSparseNodes] EmptyNodeOutputArray rest) {}

// CHECK: "stage": "node"
// CHECK: "launch": "broadcasting"
// CHECK: "name": "tiles"
// CHECK-NEXT: "index": 2
// CHECK: "is_program_entry": true
// CHECK-NEXT: "local_root_arguments_table_index": 1
// CHECK-NEXT: "share_input_of"
// CHECK-NEXT: "name": "first"
// CHECK: "max_dispatch_grid": [
// CHECK-NEXT: 8,
// CHECK-NEXT: 4,
// CHECK: "max_recursion_depth": 3
// CHECK: "kind": "RWDispatchNodeInputRecord"
// CHECK: "spelling": "Tile"
// CHECK: "size": 12
// CHECK: "name": "groups"
// CHECK: "directx"
// CHECK-NEXT: "offset": 4
// CHECK: "vulkan"
// CHECK-NEXT: "offset": 0
// CHECK: "alignment": 4
// CHECK-NEXT: "track_rw_input_sharing": true
// CHECK-NEXT: "dispatch_grid"
// CHECK-NEXT: "offset": 4
// CHECK-NEXT: "scalar": "uint"
// CHECK-NEXT: "components": 2
// CHECK: "globally_coherent": true
// CHECK: "kind": "EmptyNodeOutput"
// CHECK-NEXT: "max_records": 5
// CHECK: "target"
// CHECK-NEXT: "name": "done"
// CHECK: "name": "bins"
// CHECK-NEXT: "index": 1
// CHECK: "max_records_shared_with": "done"
// CHECK-NEXT: "array_size": 6
// CHECK-NEXT: "allow_sparse_nodes": true
