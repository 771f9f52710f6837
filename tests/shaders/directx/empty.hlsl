// COMPILE: -T ps_6_0
// CHECK-NOT: dx.viewIdState
// CHECK: dx.entryPoints
void main() {}
