// VERIFY: -M
#define X4(x) x x x x
#define X64(x) X4(X4(X4(x)))
#define X4096(x) X64(X64(x))

//--- a deep condition
#if X4096(X64(~)) 1 // expected-error {{nested too deeply for the preprocessor}}
#endif
//--- an argument that is used many times
#define WIDE(x) X64(X4(x x x x x x x x))
WIDE(WIDE(WIDE(a))) // expected-error {{headers and macros go through more than 8388608 tokens}}
//--- a token that doubles
#define PASTE(x) x##x
#define TWICE(x) PASTE(x)
#define TIMES_16(x) TWICE(TWICE(TWICE(TWICE(x))))
#define TIMES_65536(x) TIMES_16(TIMES_16(TIMES_16(TIMES_16(x))))
TIMES_65536(TIMES_65536(a)) // expected-error {{headers and macros go through more than 134217728 characters}}
//--- a string that doubles
#define QUOTE(x) #x
#define Q1(x) QUOTE(x)
#define Q4(x) Q1(Q1(Q1(Q1(x))))
Q4(Q4(Q4(Q4(Q4(Q4(Q4(Q4(a)))))))) // expected-error {{headers and macros go through more than 134217728 characters}}
//--- the limit in the middle of a call
#define F0()
#define F1() F0() F0() F0() F0() F0() F0() F0() F0() F0() F0() F0() F0() F0() F0() F0() F0()
#define F2() F1() F1() F1() F1() F1() F1() F1() F1() F1() F1() F1() F1() F1() F1() F1() F1()
#define F3() F2() F2() F2() F2() F2() F2() F2() F2() F2() F2() F2() F2() F2() F2() F2() F2()
#define F4() F3() F3() F3() F3() F3() F3() F3() F3() F3() F3() F3() F3() F3() F3() F3() F3()
#define F5() F4() F4() F4() F4() F4() F4() F4() F4() F4() F4() F4() F4() F4() F4() F4() F4()
#define F6() F5() F5() F5() F5() F5() F5() F5() F5() F5() F5() F5() F5() F5() F5() F5() F5()
#define F7() F6() F6() F6() F6() F6() F6() F6() F6() F6() F6() F6() F6() F6() F6() F6() F6()
F7() // expected-error {{headers and macros go through more than 8388608 tokens}}
//--- macros that give nothing
#define N0
#define N1 N0 N0 N0 N0 N0 N0 N0 N0 N0 N0 N0 N0 N0 N0 N0 N0
#define N2 N1 N1 N1 N1 N1 N1 N1 N1 N1 N1 N1 N1 N1 N1 N1 N1
#define N3 N2 N2 N2 N2 N2 N2 N2 N2 N2 N2 N2 N2 N2 N2 N2 N2
#define N4 N3 N3 N3 N3 N3 N3 N3 N3 N3 N3 N3 N3 N3 N3 N3 N3
#define N5 N4 N4 N4 N4 N4 N4 N4 N4 N4 N4 N4 N4 N4 N4 N4 N4
#define N6 N5 N5 N5 N5 N5 N5 N5 N5 N5 N5 N5 N5 N5 N5 N5 N5
#define N7 N6 N6 N6 N6 N6 N6 N6 N6 N6 N6 N6 N6 N6 N6 N6 N6
#define N8 N7 N7 N7 N7 N7 N7 N7 N7 N7 N7 N7 N7 N7 N7 N7 N7
N8 // expected-error {{headers and macros go through more than 8388608 tokens}}
//--- embedding
#embed __FILE__ // expected-error {{HLSL has no '#embed'}} expected-warning {{is a Clang extension}}
//--- pragmas for debugging Clang
#pragma clang __debug crash
#pragma clang module build shader
