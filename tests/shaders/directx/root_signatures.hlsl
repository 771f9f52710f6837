// VERIFY: -T ps_6_6
#define SHADER(TEXT) [RootSignature(TEXT)] float main() : SV_Target { return 0; }

//--- an unknown clause
SHADER("RootFlags(0), Table(SRV(t0))") // expected-error {{expected a root parameter at 'Table'}}
//--- a register of the wrong class
SHADER("CBV(t0)") // expected-error {{expected a field of CBV at 't0'}}
//--- an unfinished clause
SHADER("DescriptorTable(SRV(t0)") // expected-error {{expected ',' at 'the end'}}
//--- a repeated field
SHADER("SRV(t0, space = 1, space = 2)") // expected-error {{space is given twice}}
//--- a missing field
SHADER("RootConstants(b0)") // expected-error {{RootConstants needs num32BitConstants}}
//--- a number that is too large
SHADER("SRV(t0, space = 4294967296)") // expected-error {{expected a number}}
//--- overlapping ranges
SHADER("DescriptorTable(SRV(t0, numDescriptors = 4)), SRV(t3, visibility = SHADER_VISIBILITY_HULL)") // expected-error {{t3 in space 0 is bound twice}}
//--- a mixed table
SHADER("DescriptorTable(SRV(t0), Sampler(s0))") // expected-error {{samplers and other descriptors}}
//--- a range after an unbounded one
SHADER("DescriptorTable(SRV(t0, numDescriptors = unbounded), UAV(u0))") // expected-error {{UAV has an invalid offset}}
//--- flags that contradict each other
SHADER("SRV(t0, flags = DATA_STATIC | DATA_VOLATILE)") // expected-error {{SRV has an invalid flags}}

//--- a resource that another stage gets
Buffer<float> data : register(t1); // expected-error {{does not give this stage 'data' (t1, space 0)}}
[RootSignature("DescriptorTable(SRV(t1), visibility = SHADER_VISIBILITY_VERTEX)")]
float main() : SV_Target { return data[0]; }

//--- a typed buffer in a root descriptor
Buffer<float> data : register(t1); // expected-error {{only be bound through a descriptor table}}
[RootSignature("SRV(t1)")] float main() : SV_Target { return data[0]; }

//--- the heap without its flag
[RootSignature("RootFlags(0)")] // expected-error {{CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED}}
float main() : SV_Target {
  Buffer<float> data = ResourceDescriptorHeap[0];
  return data[0];
}
