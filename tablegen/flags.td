// The command line. A flag may start with `-`, `--` or `/`. One that is not here is an error, so that none which would
// change the result is ignored.

class FlagGroup<string title> : Table<"flags"> {
  let Name = title;
}
def SourceFlagGroup : FlagGroup<"Source">;
def OutputFlagGroup : FlagGroup<"Output">;
def CodeFlagGroup : FlagGroup<"Code">;
def MessageFlagGroup : FlagGroup<"Messages">;
def DirectXFlagGroup : FlagGroup<"DirectX">;
def ContainerFlagGroup : FlagGroup<"DirectX's containers">;
def VulkanFlagGroup : FlagGroup<"Vulkan">;
def ToolchainFlagGroup : FlagGroup<"For other toolchains">;
// These are the executable's, not a compile's.
def ProgramFlagGroup : FlagGroup<"Instead of one compile">;

// `values` names the arguments that follow. A single one may be joined by `=`, or directly to a name of one or two letters.
// If a flag's value is optional, the form that has it is a second flag whose name ends in `=`.
class Flag<string name, list<string> values, string help> : Table<"flags"> {
  let Name = name;
  // As `--help` writes it: one dash for DXC's flags, two for ours.
  string Prefix = "-";
  list<string> Values = values;
  // Empty for a flag that `--help` leaves out.
  string Help = help;
  FlagGroup Group = SourceFlagGroup;
  // The target that it is for, if it is an error on the other.
  Target Target = ?;
  // Its other names.
  list<string> Aliases = [];
  // For a flag of DXC's that we do not carry out, what to do instead. It is given as a warning, or as an error if
  // leaving the flag out would give another result than the one asked for.
  string Advice = "";
  bit IsRefused = false;
  // What DXC needs between the name and the value; a space stands for separate arguments.
  string Joiner = !if(!eq(!substr(name, 0, 1), "f"), "=", " ");
  // Whether a debug file keeps it. Those that name other files are left out, so that the code does not depend on where
  // it is written, and so that compiling a debug file again touches no file that the user has not named.
  bit IsRecorded = true;
}
class OwnFlag<string name, list<string> values, string help> : Flag<name, values, help> {
  let Prefix = "--";
  let IsRecorded = false;
}

def ProfileFlag : Flag<"T", ["PROFILE"], "Stage and shader model, such as ps_6_6 or lib_6_3; or rootsig_1_1">;
def EntryPointFlag : Flag<"E", ["NAME"], "Entry point; main by default">;
def DefineFlag : Flag<"D", ["NAME[=VALUE]"], "Define a macro">;
def IncludeFlag : Flag<"I", ["FOLDER"], "Search a folder for #include">;
def InputFlag : OwnFlag<"input", ["FILE"], "The input, if its name could be taken for a flag">;
def LanguageVersionFlag : Flag<"HV", ["YEAR"], "HLSL 2016, 2017, 2018, 2021 (default) or 202x">;
def Enable16BitTypesFlag : Flag<"enable-16bit-types", [], "Real 16-bit types in place of minimum precision">;
def BackwardCompatibleFlag : Flag<"Gec", [], "Accept what FXC did, such as writes to global variables">;
def LegacyMacroExpansionFlag : Flag<"flegacy-macro-expansion", [], "Expand a macro's arguments before ## joins them">;
def IgnoreLineDirectivesFlag : Flag<"ignore-line-directives", [], "Ignore #line">;
def EncodingFlag : Flag<"encoding", ["NAME"], "">;
def ExportsFlag : Flag<"exports", ["LIST"], "A library has only these functions and shaders: NAME[,NAME=OLD][;…]">;
def ExportShadersOnlyFlag : Flag<"export-shaders-only", [], "A library has only its shaders">;
def DefaultLinkageFlag : Flag<"default-linkage", ["KIND"], "With external, functions are exported without 'export'">;
def RowMajorFlag : Flag<"Zpr", [], "Matrices are row-major by default">;
def ColumnMajorFlag : Flag<"Zpc", [], "Matrices are column-major by default">;

let Group = OutputFlagGroup, IsRecorded = false in {
  def ObjectFileFlag : Flag<"Fo", ["FILE"], "Write the code; for any FILE, - is standard output">;
  def HeaderFileFlag : Flag<"Fh", ["FILE"], "Write the code as a C array">;
  def HeaderVariableFlag : Flag<"Vn", ["NAME"], "Name that array; g_ENTRY by default">;
  def ListingFileFlag : Flag<"Fc", ["FILE"], "Write the listing, which is printed if no output is named">;
  def ReflectFlag : OwnFlag<"reflect", ["FILE"], "Write resources, layouts and signatures as JSON">;
  def ExplainFlag : OwnFlag<"explain", [], "Print them, and where DirectX's and Vulkan's layouts differ">;
  def EmitHeaderFlag : OwnFlag<"emit-header", ["FILE"], "Write the host's structs and bindings as a C and C++ header">;
  def PreprocessFlag : Flag<"P", [], "Only preprocess, to the input's name with .i">;
  def PreprocessedFileFlag : Flag<"Fi", ["FILE"], "Name the output of -P">;
  def PreprocessToFileFlag : Flag<"Po", ["FILE"], "The same as -P -Fi FILE">;
  def IncludeTraceFlag : Flag<"H", [], "Print each header that is read; also -Vi"> { let Aliases = ["Vi"]; }
  def TimeReportFlag : Flag<"ftime-report", [], "Print how long each step took">;
  def TimeTraceFlag : Flag<"ftime-trace", [], "Print that as a Chrome trace, or write it to =FILE">;
  def TimeTraceFileFlag : Flag<"ftime-trace=", ["FILE"], "">;
  def PrintDependenciesFlag : Flag<"M", [], "Only list the files that are read, as a Make rule">;
  def WriteDependenciesFlag : Flag<"MD", [], "Also write that rule, to the input's name with .d">;
  def DependencyFileFlag : Flag<"MF", ["FILE"], "Also write that rule to FILE">;
}

let Group = CodeFlagGroup in {
  def NoOptimizationFlag : Flag<"Od", [], "Optimize only as far as the target needs; also -O0">;
  def OptimizationFlag : Flag<"O", ["LEVEL"], "1, 2 and 3 (default) all optimize fully"> { let Joiner = ""; }
  def IeeeStrictFlag : Flag<"Gis", [], "All arithmetic is precise">;
  def DenormalModeFlag : Flag<"denorm", ["MODE"], "32-bit denormals: any (default), preserve or ftz">;
  def PreferFlowControlFlag : Flag<"Gfp", [], "An if or switch without an attribute is [branch]">;
  def AvoidFlowControlFlag : Flag<"Gfa", [], "It is [flatten]">;
  def PackOptimizedFlag : Flag<"pack-optimized", [], "Pack signatures tightly; linked stages must declare the same"> {
    let Aliases = ["pack_optimized"];
  }
  def DebugInfoFlag : Flag<"Zi", [], "Add source and lines, and for DirectX variables">;
  def NoValidationFlag : Flag<"Vd", [], "Do not validate the output">;
}

let Group = MessageFlagGroup in {
  def WarningsAreErrorsFlag : Flag<"WX", [], "Warnings are errors">;
  def NoWarningsFlag : Flag<"no-warnings", [], "Show no warnings">;
  def WarningFlag : Flag<"W", ["no-NAME"], "Hide one warning; also -WNAME and -Werror=NAME"> { let Joiner = ""; }
  def MessageFileFlag : Flag<"Fe", ["FILE"], "Write messages to FILE"> { let IsRecorded = false; }
  def ErrorLimitFlag : Flag<"ferror-limit", ["N"], "Stop after N errors; 20 by default, 0 for all">;
  def MessageFormatFlag : Flag<"fdiagnostics-format", ["NAME"], "How places are written: clang (default), msvc or vi">;
  def ShowOptionFlag : Flag<"fdiagnostics-show-option", [], "">;
  def NoShowOptionFlag : Flag<"fno-diagnostics-show-option", [], "Leave a warning's name out">;
  def ColorFlag : Flag<"fcolor-diagnostics", [], "Use color, also where there is no terminal"> {
    let Aliases = ["fdiagnostics-color", "fdiagnostics-color=always"];
    let IsRecorded = false;
  }
  def NoColorFlag : Flag<"fno-color-diagnostics", [], ""> { let Aliases = ["fdiagnostics-color=never"]; }
}

let Group = DirectXFlagGroup in {
  def AllResourcesBoundFlag : Flag<"all-resources-bound", [], "Promise that every resource is bound"> {
    let Aliases = ["all_resources_bound"];
  }
  def ResourcesMayAliasFlag : Flag<"res-may-alias", [], "Two UAVs may be views of the same memory"> {
    let Aliases = ["res_may_alias"];
  }
  def UnusedBindingsFlag
      : Flag<"fhlsl-unused-resource-bindings", ["NAME"], "reserve-all keeps unused resources' registers; strip by default">;
  def LegacyReservationFlag : Flag<"flegacy-resource-reservation", [], "Keep those that the source names">;
  def ValidatorVersionFlag : Flag<"validator-version", ["VERSION"], "Write the container for an older validator">;
  def AutoBindingSpaceFlag : Flag<"auto-binding-space", ["N"], "The space, or Vulkan set, of resources without one">;
  def RootSignatureMacroFlag : Flag<"rootsig-define", ["MACRO"], "Take the root signature from a macro">;
  def EnablePayloadQualifiersFlag : Flag<"enable-payload-qualifiers", [], "Keep read(…) and write(…) for lib_6_6 too">;
  def DisablePayloadQualifiersFlag : Flag<"disable-payload-qualifiers", [], "Drop them from lib_6_7 on too">;
  def EmbedDebugFlag : Flag<"Qembed_debug", [], "Keep -Zi's tables in the container, even with -Fd">;
  def SlimDebugFlag : Flag<"Zs", [], "Make a debug file with only the sources and flags">;
  def HashSourcesFlag : Flag<"Zss", [], "The shader's hash covers those too">;
  def RootVersionFlag : Flag<"force-rootsig-ver", ["NAME"], "rootsig_1_0 or rootsig_1_1 (default)"> { let Joiner = " "; }
  def StripDebugFlag : Flag<"Qstrip_debug", [], "Leave them out of the container">;
  def StripReflectionFlag : Flag<"Qstrip_reflect", [], "Leave reflection data out">;
  def StripRootSignatureFlag : Flag<"Qstrip_rootsignature", [], "Leave the root signature out">;
  def StripPrivateFlag : Flag<"Qstrip_priv", [], "Leave private data out">;
  def ValidatorFlag : OwnFlag<"dxv", ["PATH"], "Also run Microsoft's validator">;
}

let Group = ContainerFlagGroup, Target = DirectXTarget, IsRecorded = false in {
  def DebugFileFlag : Flag<"Fd", ["FILE"], "Write the debug file of -Zi or -Zs to FILE, or into a FOLDER/">;
  def ReflectionFileFlag : Flag<"Fre", ["FILE"], "Write the data that Direct3D's reflection reads">;
  def RootSignatureFileFlag : Flag<"Frs", ["FILE"], "Write the root signature">;
  def HashFileFlag : Flag<"Fsh", ["FILE"], "Write the shader's hash">;
  def ExtractRootSignatureFlag : Flag<"extractrootsignature", [], "Give the root signature in place of the code">;
  def SetRootSignatureFlag : Flag<"setrootsignature", ["FILE"], "Take the root signature from another container">;
  def VerifyRootSignatureFlag : Flag<"verifyrootsignature", ["FILE"], "Check that that one serves the input container">;
  def SetPrivateFlag : Flag<"setprivate", ["FILE"], "Add FILE as private data">;
  def LinkVersionFlag : OwnFlag<"link-version", ["FILE"], "Take the compiler version, which -link compares, from a DXC library">;
  def GetPrivateFlag : Flag<"getprivate", ["FILE"], "Write the private data">;
  def DumpBinaryFlag : Flag<"dumpbin", [], "The input is a container or a debug file, to list or change">;
  def RecompileFlag : Flag<"recompile", [], "Compile the sources and flags in the input's debug information">;
}

// Builds pass these for both targets. Without -spirv only the order of matrices has an effect.
let Group = VulkanFlagGroup in {
  def SpirvFlag : Flag<"spirv", [], "Make SPIR-V instead of DXIL">;
  def EnvironmentFlag : Flag<"fspv-target-env", ["NAME"], "vulkan1.0 (default) to vulkan1.3">;
  def ExtensionFlag : Flag<"fspv-extension", ["NAME"], "Allow only the extensions so named; KHR for all of those">;
  def EntryPointNameFlag : Flag<"fspv-entrypoint-name", ["NAME"], "Rename the entry point">;
  def SpirvReflectFlag : Flag<"fspv-reflect", [], "Decorate with HLSL's semantics and types">;
  def PreserveBindingsFlag : Flag<"fspv-preserve-bindings", [], "Keep unused resources">;
  def PreserveInterfaceFlag : Flag<"fspv-preserve-interface", [], "Keep unused inputs and outputs">;
  def FlattenResourceArraysFlag : Flag<"fspv-flatten-resource-arrays", [], "Each element of an array takes a binding">;
  def UnknownImageFormatFlag : Flag<"fspv-use-unknown-image-format", [], "Do not guess image formats">;
  def MaximalReconvergenceFlag : Flag<"fspv-enable-maximal-reconvergence", [], "Ask for maximal reconvergence">;
  def LegacyMatrixOrderFlag : Flag<"fspv-use-legacy-buffer-matrix-order", [], "Matrices in raw buffers are row-major">;
  def VulkanMemoryModelFlag : Flag<"fspv-use-vulkan-memory-model", [], "Use Vulkan's memory model in place of GLSL450">;
  def SpirvDebugFlag : Flag<"fspv-debug", ["WHAT"], "Add debug information; vulkan-with-source has variables">;
  def MaxIdFlag : Flag<"fspv-max-id", ["N"], "The bound on a module's ids; 4194303 by default">;
  def StageOrderFlag : Flag<"fvk-stage-io-order", ["NAME"], "Give locations by decl (default) or alpha order">;
  def BaseVertexFlag : Flag<"fvk-support-nonzero-base-vertex", [], "SV_VertexID does not count the base vertex">;
  def BaseInstanceFlag : Flag<"fvk-support-nonzero-base-instance", [], "SV_InstanceID does not count the first instance">;
  def DxLayoutFlag : Flag<"fvk-use-dx-layout", [], "Lay buffers out as DirectX does">;
  def GlLayoutFlag : Flag<"fvk-use-gl-layout", [], "Lay them out by std140 and std430">;
  def ScalarLayoutFlag : Flag<"fvk-use-scalar-layout", [], "Align each member as its scalar">;
  def InvertYFlag : Flag<"fvk-invert-y", [], "Negate SV_Position.y on output">;
  def DxPositionWFlag : Flag<"fvk-use-dx-position-w", [], "SV_Position.w on input is as on DirectX">;
}
let Group = VulkanFlagGroup, Target = SPIRVTarget in {
  def ConstantShiftFlag : Flag<"fvk-b-shift", ["N", "SPACE"], "Add N to b registers in SPACE, or in all; also t, s, u">;
  def TextureShiftFlag : Flag<"fvk-t-shift", ["N", "SPACE"], "">;
  def SamplerShiftFlag : Flag<"fvk-s-shift", ["N", "SPACE"], "">;
  def UnorderedShiftFlag : Flag<"fvk-u-shift", ["N", "SPACE"], "">;
  def AutoShiftFlag : Flag<"fvk-auto-shift-bindings", [], "Also shift resources without a register">;
  def BindRegisterFlag : Flag<"fvk-bind-register", ["REGISTER", "SPACE", "BINDING", "SET"], "Place one register"> {
    let Aliases = ["vkbr"];
  }
  def BindGlobalsFlag : Flag<"fvk-bind-globals", ["BINDING", "SET"], "Place $Globals">;
  def BindResourceHeapFlag : Flag<"fvk-bind-resource-heap", ["BINDING", "SET"], "Place a heap; also sampler, counter">;
  def BindSamplerHeapFlag : Flag<"fvk-bind-sampler-heap", ["BINDING", "SET"], "">;
  def BindCounterHeapFlag : Flag<"fvk-bind-counter-heap", ["BINDING", "SET"], "">;
}

let Group = ToolchainFlagGroup in {
  def FrontEndOnlyFlag : Flag<"fcgl", [], "Give the front end's LLVM IR">;
  def PrintIrFlag : OwnFlag<"print-ir", [], "Give the LLVM IR that the back end would get">;
  def PrintSyntaxFlag : OwnFlag<"print-syntax", [], "Give the syntax tree">;
  def PrintTypedFlag : OwnFlag<"print-typed", [], "Give the typed tree, with names resolved and conversions explicit">;
  def PrintPassesFlag : OwnFlag<"print-passes", [], "Give the LLVM IR of each function after each pass that changes it">;
  def VerifyIrFlag : OwnFlag<"verify-ir", [], "Check the LLVM IR against its contract after every pass">;
  def ConventionFlag : OwnFlag<"convention", ["NAME"], "Handle types of -fcgl and --map: dxc, llvm22 or llvm20">;
}

let Group = ProgramFlagGroup in {
  def BatchFlag : OwnFlag<"batch", ["FILE"], "Compile each row of FILE as a command line">;
  def JobsFlag : Flag<"j", ["N"], "Threads for --batch; one a core by default">;
  def MapFlag : OwnFlag<"map", ["TYPE"], "Show what a resource type is on both targets">;
  def ListFlag : OwnFlag<"list", [], "Show the resource kinds">;
  def JsonFlag : OwnFlag<"json", [], "Give --map or --list as JSON">;
  def VersionFlag : OwnFlag<"version", [], "Show the version">;
  def HelpFlag : OwnFlag<"help", [], "Show this"> { let Aliases = ["?", "help-hidden"]; }
}

// DXC's flags that ask for what we always do, permit what we never do, or tune a part of DXC that we do not have.
class IdleFlag<string name, list<string> values = [], list<string> aliases = []> : Flag<name, values, ""> {
  let Aliases = aliases;
}
def NoLogoFlag : IdleFlag<"nologo">;
def VerboseFlag : IdleFlag<"verbose", [], ["v"]>;
def StrictFlag : IdleFlag<"Ges">;
def AllWarningsFlag : IdleFlag<"all-warnings">;
def UnusedArgumentsFlag : IdleFlag<"Qunused-arguments">;

def StripReflectionFromProgramFlag : IdleFlag<"Qstrip_reflect_from_dxil">;
def PrefixStableFlag : IdleFlag<"pack-prefix-stable", [], ["pack_prefix_stable"]>;
def EmulatedHeapFlag : IdleFlag<"fspv-use-emulated-heap">;
def ReduceLoadSizeFlag : IdleFlag<"fspv-reduce-load-size">;
def FixCallArgumentsFlag : IdleFlag<"fspv-fix-func-call-arguments">;
def HashBinaryFlag : IdleFlag<"Zsb">;
def SourceInDebugModuleFlag : IdleFlag<"Qsource_in_debug_module">;
def UnboundedTablesFlag : IdleFlag<"enable_unbounded_descriptor_tables">;
def FiniteMathFlag : IdleFlag<"ffinite-math-only", [], ["fno-honor-nans", "fno-honor-infinities"]>;
def NoFiniteMathFlag : IdleFlag<"fno-finite-math-only", [], ["fhonor-nans", "fhonor-infinities"]>;
def UnsafeMathFlag : IdleFlag<"funsafe-math-optimizations", [], ["fassociative-math"]>;
def LifetimeMarkersFlag : IdleFlag<"enable-lifetime-markers">;
def NoLifetimeMarkersFlag : IdleFlag<"disable-lifetime-markers">;
def ZeroStoreLifetimesFlag : IdleFlag<"force-zero-store-lifetimes">;
def NoLocationTrackingFlag : IdleFlag<"fdisable-loc-tracking">;
def NewInliningFlag : IdleFlag<"fnew-inlining-behavior">;
def NoExceptionHandlingFlag : IdleFlag<"disable-exception-handling">;
def DisableOptimizationFlag : IdleFlag<"opt-disable", ["NAME"]>;
def EnableOptimizationFlag : IdleFlag<"opt-enable", ["NAME"]>;
def SelectOptimizationFlag : IdleFlag<"opt-select", ["NAME", "VARIANT"]>;
def ScanLimitFlag : IdleFlag<"memdep-block-scan-limit", ["N"]>;
def TimeTraceGranularityFlag : IdleFlag<"ftime-trace-granularity", ["N"]>;
// DXC itself makes no use of these styles of listing.
def ListingStyleFlag : IdleFlag<"Cc", [], ["Lx", "Ni", "No"]>;

class IgnoredFlag<string name, list<string> values, string advice> : Flag<name, values, ""> { let Advice = advice; }
def NoLegacyLayoutFlag : IgnoredFlag<"no-legacy-cbuf-layout", [], "DXC ignores it too, so leave it out"> {
  let Aliases = ["not_use_legacy_cbuf_load"];
}
def OptimizerPassesFlag : IgnoredFlag<"Oconfig", ["NAME"], "give those passes to spirv-opt, and run it on the output">;
def PrintAllPassesFlag : IgnoredFlag<"fspv-print-all", [], "'--print-passes' shows the code after each pass"> {
  let Aliases = ["print-after-all", "print-before-all"];
}
def KeepReflectionFlag : IgnoredFlag<"Qkeep_reflect_in_dxil", [], "read reflection data from the container's STAT part">;
def PreserveValuesFlag : IgnoredFlag<"preserve-intermediate-values", [], "use '-Od -Zi' to debug">;

class RefusedFlag<string name, list<string> values, string advice> : IgnoredFlag<name, values, advice> {
  let IsRefused = true;
}
def LinkFlag : RefusedFlag<"link", [], "compile the sources together, or link the libraries with DXC">;
def MetalFlag : RefusedFlag<"metal", [], "compile with '-spirv', and translate the module with SPIRV-Cross">;
def DescriptorHeapFlag
    : RefusedFlag<"fspv-use-descriptor-heap", [], "without it heaps are arrays, which '-fvk-bind-resource-heap' places">;
def OptimizerDumpFlag : RefusedFlag<"Odump", [], "'--print-passes' shows the passes and their results">;
def SyntaxDumpFlag : RefusedFlag<"ast-dump", [], "'--print-syntax' and '--print-typed' show the trees">;
def VerifyFlag : RefusedFlag<"verify", [], "write the messages to a file with '-Fe', and compare that">;
def PreciseOutputFlag : RefusedFlag<"precise-output", ["NAME"], "declare the output 'precise', or use '-Gis'">;
def DebugInPrivateFlag : RefusedFlag<"Qpdb_in_private", [], "use '-Qembed_debug', or write the debug file with '-Fd'">;
let Advice = "write 'register(…)' on each resource" in {
  def BindingTableFlag : RefusedFlag<"import-binding-table", ["FILE"], "">;
  def BindingTableMacroFlag : RefusedFlag<"binding-table-define", ["MACRO"], "">;
}
def RewriterFlag : RefusedFlag<"unchanged", [], "it belongs to DXC's rewriter, dxr; '-P' gives the source as one file"> {
  let Aliases = ["skip-fn-body", "skip-static", "global-extern-by-default", "keep-user-macro", "extract-entry-uniforms",
                 "remove-unused-globals", "remove-unused-functions", "line-directive", "decl-global-cb"];
}
