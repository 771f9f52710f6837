//--- unused names
// VERIFY: -T lib_6_6 -WX
// VERIFY(all): -T lib_6_6 -Wall
// VERIFY(all): -T lib_6_6 -Wunused
// VERIFY(extra): -T lib_6_6 -Wextra
// VERIFY(extra): -T lib_6_6 -Wall -Wno-unused -Wunused-parameter
static int idle; // all-warning {{the variable 'idle' is never used}}
static const int limit = 4; // all-warning {{the constant 'limit' is never used}}
static void helper() {} // all-warning {{the function 'helper' is never used}}
static int for_template;
template <class T> T get(T ignored) { return for_template; }
float uniforms_are_set_outside;
void declared(int only);
int f(int2 given, int spare, int) { // extra-warning {{the parameter 'spare' is never used}}
  { int twice; } // all-warning {{the variable 'twice' is never used}}
  int twice = 1, x; // all-warning {{the variable 'x' is never used}}
  const int length = 2;
  int list[length] = {twice, given.x};
  return list[0];
}

//--- a pragma asks for them
// VERIFY: -T lib_6_6
void f() { int a; }
#pragma dxc diagnostic error "-Wunused-variable"
void g() { int b; } // expected-error {{the variable 'b' is never used}}

//--- shadows
// VERIFY(shown): -T lib_6_6 -Wshadow
// VERIFY: -T lib_6_6 -Wall -Wno-unused
cbuffer Frame { float time; } // shown-note {{the shadowed name is declared here}}
struct S {
  void set(int count) {} // shown-warning {{'count' shadows a member}}
  static void make(int count) {}
  int count; // shown-note {{declared here}}
};
void f(int i) { // shown-note {{declared here}}
  float time; // shown-warning {{'time' shadows a global variable}}
  int sum; // shown-note {{declared here}}
  for (int i = 0; i < 2; ++i) { // shown-warning {{'i' shadows a parameter}}
    int sum; // shown-warning {{'sum' shadows a local variable}}
  }
  for (int k = 0; k < 2; ++k) {}
  for (int k = 0; k < 2; ++k) {}
  int later;
}
static int later;
