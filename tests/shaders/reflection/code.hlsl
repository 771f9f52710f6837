//--- the keys of a DXIL compile
// COMPILE: -T ps_6_0 --reflect -
// CHECK: "format_version": 1,
// CHECK: "uses": [
// CHECK: "resource": "Frame",
// CHECK-NEXT: "index": 0,
// CHECK-NEXT: "members": [
// CHECK-NEXT: "time"
// CHECK: "directx": {
// CHECK-NEXT: "payload_size": 0,
// CHECK-NEXT: "attribute_size": 0,
// CHECK-NEXT: "root_signature": {
// CHECK-NEXT: "flags": 0,
// CHECK-NEXT: "parameters": [
// CHECK: "type": "CBV",
// CHECK-NEXT: "type_value": 2,
// CHECK-NEXT: "visibility": 0,
// CHECK-NEXT: "register_number": 0,
// CHECK-NEXT: "space": 0,
// CHECK-NEXT: "flags": 0,
// CHECK-NEXT: "ranges": []
// CHECK: "static_samplers": [],
// CHECK-NEXT: "serialized": "44584243{{[0-9a-f]+}}"
// CHECK: "feature_flags": 16384,
// CHECK-NEXT: "features": [
// CHECK-NEXT: "Wave operations"
// CHECK: "hash": "{{[0-9a-f]+}}"
cbuffer Frame { float idle, time; };
[RootSignature("CBV(b0)")] float main() : SV_Target { return WaveActiveSum(time); }

//--- the keys of a SPIR-V compile
// COMPILE: -T vs_6_1 --reflect - -spirv
// CHECK: "spirv_version": 10,
// CHECK-NEXT: "capabilities": [
// CHECK: "name": "MultiView",
// CHECK-NEXT: "value": 4439
// CHECK: "extensions": [
// CHECK-NEXT: "SPV_KHR_multiview"
float4 main(uint view : SV_ViewID) : SV_Position { return view; }

//--- a capability that no table has
// COMPILE: -T cs_6_0 --reflect - -spirv -Vd
// CHECK: "capabilities": [
// CHECK: "name": "",
// CHECK-NEXT: "value": 99999
[[vk::ext_capability(99999)]] [numthreads(1, 1, 1)] void main() {}

//--- too many uses to reflect
// VERIFY: -T ps_6_0 -fspv-flatten-resource-arrays --reflect -
Buffer<float> many[300000];
float main(uint i : I) : SV_Target { return many[i][0]; } // expected-error {{reflection is limited to 524288}}
