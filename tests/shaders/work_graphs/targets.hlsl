// VERIFY(vulkan): -T lib_6_8 -spirv
// VERIFY(old): -T lib_6_7
#include "nodes.hlsli"

// vulkan-error@+2 {{work graphs are not supported for SPIR-V}}
// old-error@+1 {{a node shader needs shader model 6.8}}
THREAD void main(ThreadNodeInputRecord<Record> input) { buffer[0] = input.Get().value; }
