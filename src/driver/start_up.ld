/* This initializer of LLVM's fills 100 KB of tables with the vector math functions of CPUs, which no shader calls. */
SECTIONS {
  /DISCARD/ : { *libLLVMAnalysis.a:TargetLibraryInfo.cpp.o(.init_array) }
} INSERT BEFORE .text;
