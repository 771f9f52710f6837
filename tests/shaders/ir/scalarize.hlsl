// COMPILE(DX): -T ps_6_0 --print-ir
// COMPILE(VULKAN): -T ps_6_0 --print-ir -spirv
// DX-COUNT-2: fmul {{[a-z ]*}} float
// DX-NOT: fmul
// VULKAN: fmul {{[a-z ]*}} <{{[23]}} x float>
float2 main(float3 x : X) : SV_Target { return (x * x).xy; }
