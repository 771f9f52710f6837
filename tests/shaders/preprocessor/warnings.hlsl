//--- flags
// VERIFY(plain): -M
// VERIFY(strict): -M -WX
// VERIFY(strict): -M -Werror=#warnings
// VERIFY(plain): -M -WX -Wno-error=#warnings
// VERIFY: -M -no-warnings
// VERIFY: -M -WX -Wno-#warnings
// VERIFY(plain): -M -Wno-#warnings -W#warnings
// plain-warning@+1 {{look}} strict-error@+1 {{look}}
#warning look

//--- notes follow their warning
// VERIFY(shown): -M
// VERIFY: -M -Wno-macro-redefined
#define A 1 // shown-note {{previous definition}}
#define A 2 // shown-warning {{redefined}}

//--- pragmas
// VERIFY: -M
#pragma dxc diagnostic push
#pragma dxc diagnostic ignored "-W#warnings"
#warning hidden
#pragma dxc diagnostic error "-W#warnings"
// expected-error@+1 {{fatal}}
#warning fatal
#pragma dxc diagnostic pop
// expected-warning@+1 {{shown}}
#warning shown
#pragma dxc diagnostic pop // expected-warning {{expected 'push', 'pop'}}
#pragma pack_matrix(diagonal) // expected-error {{expected '(row_major)' or '(column_major)'}}

//--- a message is no error, and other pragmas are ignored
// VERIFY: -M -WX
#pragma message("hello") // expected-warning {{hello}}
#pragma warning(disable : 3206)
#pragma warning(nonsense)
#pragma exclude_renderers gles
#pragma clang __debug crash

//--- the error limit
// VERIFY: -M -ferror-limit=1
// expected-error@+1 {{first}} expected-error@* {{too many errors}}
#error first
#error second
#error third

//--- names that are off by default
// VERIFY: -M -Wall -Wextra
// VERIFY(undef): -M -Wundef
// VERIFY(macros): -M -Wunused-macros
// VERIFY(undef): -M -Weverything -Wno-unused-macros
// VERIFY(undef): -M -Wundef -Wno-everything
#if MISSING // undef-warning {{'MISSING' is not defined}}
#endif
#define IDLE // macros-warning {{macro is not used}}

//--- a pragma turns a name on
// VERIFY: -M
#pragma dxc diagnostic push
#pragma dxc diagnostic warning "-Wundef"
#if MISSING // expected-warning {{'MISSING' is not defined}}
#endif
#pragma dxc diagnostic pop
#if MISSING
#endif

//--- the nearest name decides
// VERIFY: -T lib_6_3 -Wno-attributes
// VERIFY: -T lib_6_3 -Wno-everything
// VERIFY(shown): -T lib_6_3 -Wunknown-attributes -Wno-attributes
// VERIFY(strict): -T lib_6_3 -Werror=attributes -Wno-everything
[odd] void f() {} // shown-warning {{unknown attribute}} strict-error {{unknown attribute}}

//--- an unknown name in a flag is no error
// VERIFY(far): -M -WX -Wno-such-thing-at-all
// VERIFY(near): -M -WX -Werror=convertion
// VERIFY: -M -Wconvertion -Wno-unknown-warning-option
// VERIFY: -M -Wno-for-redefinition -Wno-c++11-extensions -Wno-gnu-static-float-init -Wno-ambig-lit-shift
// far-warning@* {{there is no warning named 'such-thing-at-all'}}
// near-warning@* {{there is no warning named 'convertion'; did you mean 'conversion'?}}

//--- an unknown name in a pragma
// VERIFY: -M
#pragma dxc diagnostic ignored "-Wunrol" // expected-warning {{did you mean 'unroll'?}}
