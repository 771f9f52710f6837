// For DirectX, a short loop is unrolled without being asked, and a long one is not.
// COMPILE(DXIL): -T cs_6_0 --print-ir
// COMPILE(KEPT): -T cs_6_0 --print-ir -Od
// COMPILE(KEPT): -T cs_6_0 --print-ir -spirv
// DXIL-NOT: {{phi|alloca}}
// DXIL-COUNT-4: call {{.*}} @llvm.bindery.load_texel
// DXIL: phi i32
// DXIL-NOT: phi
// KEPT-COUNT-3: icmp slt
RWBuffer<int> b;
[numthreads(1, 1, 1)] void main() {
  int values[4];
  for (int i = 0; i < 4; ++i) values[i] = b[i];
  for (int j = 0; j < 4; ++j) b[j] = values[3 - j];
  for (int k = 0; k < 100; ++k) b[k + 4] = k;
}
