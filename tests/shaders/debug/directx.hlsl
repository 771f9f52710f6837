// `random-programs --debug` checks the values. These cases are for what its programs lack.

//--- the listing has globals and their types
// COMPILE: -T cs_6_0 -Zi
// CHECK-DAG: DIGlobalVariable(name: "pairs"
// CHECK-DAG: DICompositeType(tag: DW_TAG_structure_type, name: "Pair", {{.*}}size: 96
// CHECK-DAG: DIDerivedType(tag: DW_TAG_member, name: "low:4 high:28", {{.*}}size: 32, offset: 64
// CHECK-DAG: DICompositeType(tag: DW_TAG_class_type, name: "vector<float, 2>"
struct Pair { float2 both; uint low : 4; uint high : 28; };
groupshared Pair pairs[2];
RWBuffer<float> values;
[numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) { pairs[i].both = 1; values[i] = pairs[1 - i].both.x; }

//--- objects, templates and exported functions
// COMPILE: -T lib_6_5 -Zi
// CHECK-DAG: DISubprogram(name: "main"
// CHECK-DAG: DISubprogram(name: "add"
struct Holder { RWBuffer<float> values; float weight; float get(uint i) { return values[i] * weight; } };
struct Payload { float color; };
RWBuffer<float> values;
static float count;
template <typename T> T twice(T x) { T both = x + x; return both; }
export void add(inout float2 sum, float more) { sum += more + count++; }
[shader("miss")] void main(inout Payload payload) {
  Holder holder = {values, 2};
  payload.color = twice(holder.get(twice(1u))) + count;
}

//--- a static that a real call is the first to name
// COMPILE: -T cs_6_0 -Zi
// COMPILE: -T cs_6_0 -spirv -fspv-debug=vulkan
// CHECK: main
RWBuffer<float> values;
static float2 steps[2] = {1, 2, 3, 4};
[noinline] float step_at(uint i) { return steps[i].x++; }
[numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) { values[i] = step_at(i) + steps[1].x; }
