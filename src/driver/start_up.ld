/* These initializers fill tables that no shader needs, and touch 30 pages of memory to do it. */
SECTIONS {
  /DISCARD/ : {
    /* The vector math functions of CPUs. */
    *libLLVMAnalysis.a:TargetLibraryInfo.cpp.o(.init_array)
    /* The description of an AMD GPU, for Clang's own SPIR-V target. */
    *libclangBasic.a:SPIR.cpp.o(.init_array)
  }
} INSERT BEFORE .text;
