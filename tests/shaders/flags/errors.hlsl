// Command lines that are refused, or that ask for what cannot be given.
void main() {}

//--- an unknown flag
// VERIFY: -T ps_6_0 -no-such-thing
// expected-error@* {{unknown or unsupported flag '-no-such-thing'}}
//--- a misspelt flag
// VERIFY: -T ps_6_0 -spriv
// expected-error@* {{flag '-spriv'; did you mean '-spirv'?}}
//--- a flag that is refused
// VERIFY: -T ps_6_0 -remove-unused-globals
// expected-error@* {{'-remove-unused-globals' is not supported; it belongs to DXC's rewriter}}
//--- a flag that is ignored, even if warnings are errors
// VERIFY: -T ps_6_0 -WX -spirv -Oconfig=--loop-unroll,-O
// expected-warning@* {{'-Oconfig' is ignored; give those passes to spirv-opt}}
//--- a validator that is too old
// VERIFY(shader): -T ps_6_0 -validator-version 1.4
// VERIFY(model): -T ps_6_7 -validator-version 1.6
// VERIFY(library): -T lib_6_3 -validator-version 1.7
// shader-error@* {{needs validator version 1.5 or later}}
// model-error@* {{needs validator version 1.7 or later}}
// library-error@* {{needs validator version 1.8 or later}}
//--- a flag without its value
// VERIFY: -T ps_6_0 -E
// expected-error@* {{'-E' must be followed by NAME}}
//--- a value that the flag does not take
// VERIFY: -T ps_6_0 -O4
// expected-error@* {{'-O' takes 0, 1, 2 or 3, not '4'}}
//--- a flag for the other target
// VERIFY: -T ps_6_0 -fvk-t-shift 1 0
// expected-error@* {{'-fvk-t-shift' is only for SPIR-V}}
//--- a flag that needs another
// VERIFY: -T ps_6_0 -Fd a.pdb
// expected-error@* {{'-Fd' needs '-Zi'}}
//--- flags that conflict
// VERIFY: -T ps_6_0 -spirv -fvk-bind-register t0 0 0 0 -fvk-b-shift 1 0
// expected-error@* {{'-fvk-bind-register' cannot be used with '-fvk-*-shift'}}
//--- a flag that is only for the program
// VERIFY: -T ps_6_0 --list
// expected-error@* {{'--list' cannot be part of a compile's command line}}
//--- no profile
// VERIFY: -E main
// expected-error@* {{no profile; name one with '-T'}}
//--- two inputs
// VERIFY: -T ps_6_0 other.hlsl
// expected-error@* {{errors.hlsl' and 'other.hlsl'}}
//--- an output that preprocessing does not write
// VERIFY: -P -Fi a.i -Fo a.dxil
// expected-warning@* {{'-Fo' writes nothing with '-P'}}
//--- a root signature from a macro that is not defined
// VERIFY: -T ps_6_0 -rootsig-define MISSING -WX
// expected-warning@* {{'MISSING' is not a macro, so '-rootsig-define' gives no root signature}}
//--- too much to reflect
// VERIFY: -T ps_6_0 -spirv -fspv-flatten-resource-arrays --reflect -
Buffer<float> many[600000]; // expected-error {{reflection is limited to 524288 resources and members}}
