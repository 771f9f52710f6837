//--- an assignment as a condition
// VERIFY(shown): -T lib_6_6
// VERIFY(strict): -T lib_6_6 -WX
// VERIFY: -T lib_6_6 -WX -Wno-parentheses
void f(int i) {
  if (i = 1) {}           // shown-warning {{write '==' to compare}} strict-error {{is an assignment}}
  while (i |= 1) {}       // shown-warning {{write '!=' to compare}} strict-error {{is an assignment}}
  do {} while (i = 0);    // shown-warning {{is an assignment}} strict-error {{is an assignment}}
  for (i = 0; i = 0;) {}  // shown-warning {{is an assignment}} strict-error {{is an assignment}}
  if ((i = 1)) {}
  if (int j = i) {}
  if (i += 1) {}
  switch (i = 1) { default: break; }
}

//--- an empty body
// VERIFY: -T lib_6_6
#define NOTHING(x)
void f(int i) {
  if (i); // expected-warning {{this ';' is the whole body of the 'if'}}
  for (; i < 4; ++i); // expected-warning {{of the 'for'}}
  { i += 2; }
  while (i--); // expected-warning {{of the 'while'}}
  { i += 2; }
  while (i--);
  if (i)
    ;
  if (i) NOTHING(i);
  if (i); else ++i;
}
