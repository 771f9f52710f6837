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
