// VERIFY: -T lib_6_6

void a() { break; } // expected-error {{'break' is not in a loop or a switch}}
void b(int x) { switch (x) { case 0: continue; } } // expected-error {{'continue' is not in a loop}}
void c() { case 1: ; } // expected-error {{a label must be directly inside its switch}}
void d(int x) {
  switch (x) {
  case 2:
  case 1 + 1: // expected-error {{this case is already in the switch}}
  default:
  default: // expected-error {{this case is already in the switch}}
  case x: break; // expected-error {{expected a constant integer}}
  }
}
void e(int2 x) { switch (x) {} } // expected-error {{a switch needs a scalar, not 'int2'}}
void f(int2 x) { if (x) {} } // expected-error {{a condition must be a scalar, not 'int2'; use 'any' or 'all'}}
void g(int2 x) { while (x < 1) {} } // expected-error {{a condition must be a scalar, not 'bool2'}}
int h() { return; } // expected-error {{'h' must return a value}}
void i() { return 1; } // expected-error {{'i' returns void, so it cannot return a value}}
void j(int x) { [unroll] [loop] while (x) {} } // expected-error {{cannot be combined with}}
void k(int x) { [branch] [flatten] if (x) {} } // expected-error {{cannot be combined with}}
