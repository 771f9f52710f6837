// COMPILE: -T cs_6_0 --print-ir
// COMPILE: -T cs_6_0 --print-ir -spirv
Buffer<uint> counts;
RWBuffer<uint> result;

//--- loops go if only other such loops use their results
// CHECK: define void @main()
// CHECK-NEXT: @llvm.bindery.handle_from_binding
// CHECK-NEXT: @llvm.bindery.store_texel
// CHECK-NEXT: ret void
[numthreads(1, 1, 1)] void main() {
  uint sum = 0;
  for (uint i = 0; i < counts[0]; ++i)
    for (uint j = 0; j < i; ++j) { if (counts[j]) break; sum += j; }
  while (sum > 1) sum /= 2;
  result[0] = 1;
}

//--- one stays if the way out of it matters
// CHECK: @llvm.bindery.load_texel
// CHECK: @llvm.bindery.load_texel
[numthreads(1, 1, 1)] void main() {
  bool is_found = false;
  for (uint i = 0; i < counts[0]; ++i) if (counts[i] == 7) { is_found = true; break; }
  result[0] = is_found;
}

//--- one stays if it waits for another invocation
// CHECK: load i32, ptr addrspace(3)
// CHECK: @llvm.bindery.load_texel
groupshared uint flag;
[numthreads(1, 1, 1)] void main() {
  while (flag == 0) {}
  while (result[1] == 0) {}
  result[0] = 1;
}

//--- a variable with an array carries nothing around the loop that declares it
// CHECK-NOT: store {{.*}} poison
// CHECK: phi i32
// CHECK-NOT: phi
// CHECK: icmp
// CHECK-NOT: store {{.*}} poison
struct Hit { uint a, fixed[2], indexed[8]; };
[numthreads(1, 1, 1)] void main() {
  for (uint i = 0; i < counts[0]; ++i) {
    Hit hit;
    [branch] if (counts[i]) { hit.a = counts[i + 1]; hit.fixed[1] = counts[i + 2]; hit.indexed[i] = 1; }
    result[i] = hit.a + hit.fixed[1] + hit.indexed[counts[1]];
  }
}

//--- one that never runs goes, with the choice of a resource that its body could not make
// COMPILE: -T cs_6_0 --print-ir -Od
// COMPILE: -T cs_6_0 --print-ir -Od -spirv
// CHECK-NOT: {{phi|call .*load_texel}}
static const int layers = 0;
Buffer<uint> first, second;
Buffer<uint> layer(int index) {
  Buffer<uint> chosen;
  if (index == 0) chosen = first;
  if (index == 1) chosen = second;
  return chosen;
}
[numthreads(1, 1, 1)] void main() {
  [loop] for (int i = 0; i < layers; ++i)
    if (layer(i)[0]) { result[i] = 1; break; }
  [loop] for (int j = 0; j < layers && layer(j)[0]; ++j)
    result[j] = layer(j)[1];
}
