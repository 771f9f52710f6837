// Atomics and barriers.

defvar AtomicIntegers = [Int, UInt, Int64, UInt64];
defvar value = In<TScalar, "value", ValueRole>;
defvar comparand = In<TScalar, "comparand", ComparandRole>;
defvar original = Out<TScalar, "original", OriginalRole>;

class Atomic<string name, AtomicFunction function, list<Scalar> types, list<Parameter> parameters, string summary>
    : Function<Void, parameters, summary, types> {
  let Name = "Interlocked" # name;
  let Operation = AtomicOperation;
  let AtomicFunction = function;
}

class ByteAtomic<string name, AtomicFunction function, list<Scalar> types, list<Parameter> parameters, string summary>
    : Atomic<name, function, types, !listconcat([In<One<UInt>, "offset", ByteOffsetRole>], parameters), summary> {
  let With = [BytesTrait, WriteableTrait];
}

// The free function, and the methods of byte address buffers, whose names say the width.
multiclass Atomics<string name, AtomicFunction function, list<Parameter> parameters, string summary,
                   list<Scalar> types = AtomicIntegers> {
  def : Atomic<name, function, types, !listconcat([Ref<TScalar, "destination", DestinationRole>], parameters), summary>;
  def : ByteAtomic<name, function, !listremove(types, [Int64, UInt64, !if(!eq(!size(types), 1), Bool, Float)]),
                   parameters, summary>;
  if !gt(!size(types), 1) then
    def : ByteAtomic<name # "64", function, [Int64, UInt64], parameters, summary> { let FirstModel = 66; }
}

defm : Atomics<"Add", AddAtomicFunction, [value, Maybe<original>], "Adds atomically.">;
defm : Atomics<"And", AndAtomicFunction, [value, Maybe<original>], "Clears bits atomically.">;
defm : Atomics<"Or", OrAtomicFunction, [value, Maybe<original>], "Sets bits atomically.">;
defm : Atomics<"Xor", XorAtomicFunction, [value, Maybe<original>], "Flips bits atomically.">;
defm : Atomics<"Min", MinimumAtomicFunction, [value, Maybe<original>], "Keeps the lesser value atomically.">;
defm : Atomics<"Max", MaximumAtomicFunction, [value, Maybe<original>], "Keeps the greater value atomically.">;
defm : Atomics<"Exchange", ExchangeAtomicFunction, [value, Maybe<original>], "Replaces a value atomically.",
               !listconcat(AtomicIntegers, [Float])>;
def : ByteAtomic<"ExchangeFloat", ExchangeAtomicFunction, [Float], [value, original], "Replaces a float atomically.">;

defvar if_equal = "Atomically replaces a value that equals the comparand.";
defm : Atomics<"CompareStore", CompareExchangeAtomicFunction, [comparand, value], if_equal>;
defm : Atomics<"CompareExchange", CompareExchangeAtomicFunction, [comparand, value, original], if_equal>;
defm : Atomics<"CompareStoreFloatBitwise", CompareExchangeAtomicFunction, [comparand, value], if_equal, [Float]>;
defm : Atomics<"CompareExchangeFloatBitwise", CompareExchangeAtomicFunction, [comparand, value, original], if_equal,
               [Float]>;

// HLSL's MEMORY_TYPE_FLAG and BARRIER_SEMANTIC_FLAG.
class BarrierFlag<string name, int value> : Table<"signatures"> {
  let Name = name;
  int Value = value;
}
def UAVMemoryBarrierFlag : BarrierFlag<"UAV_MEMORY", 1>;
def GroupSharedMemoryBarrierFlag : BarrierFlag<"GROUP_SHARED_MEMORY", 2>;
def NodeInputMemoryBarrierFlag : BarrierFlag<"NODE_INPUT_MEMORY", 4>;
def NodeOutputMemoryBarrierFlag : BarrierFlag<"NODE_OUTPUT_MEMORY", 8>;
def AllMemoryBarrierFlag : BarrierFlag<"ALL_MEMORY", 15>;
def GroupSyncBarrierFlag : BarrierFlag<"GROUP_SYNC", 1>;
def GroupScopeBarrierFlag : BarrierFlag<"GROUP_SCOPE", 2>;
def DeviceScopeBarrierFlag : BarrierFlag<"DEVICE_SCOPE", 4>;
def ReorderScopeBarrierFlag : BarrierFlag<"REORDER_SCOPE", 8>;
defvar UAVMemory = UAVMemoryBarrierFlag.Value;
defvar GroupSharedMemory = GroupSharedMemoryBarrierFlag.Value;
defvar AllMemory = AllMemoryBarrierFlag.Value;
defvar GroupSync = GroupSyncBarrierFlag.Value;
defvar GroupScope = GroupScopeBarrierFlag.Value;
defvar DeviceScope = DeviceScopeBarrierFlag.Value;

class AnyBarrier<list<Parameter> parameters, string summary> : Function<Void, parameters, summary> {
  let Operation = BarrierOperation;
  let Convergent = true;
}

multiclass Barriers<int memory, int scope, string what, list<Stage> stages> {
  def "" : AnyBarrier<[], "Completes accesses to " # what # "."> {
    let Implies = [Implied<MemoryRole, memory>, Implied<SemanticsRole, scope>];
    let Stages = stages;
  }
  def WithGroupSync : AnyBarrier<[], "Completes accesses to " # what # ", and waits for the whole group."> {
    let Implies = [Implied<MemoryRole, memory>, Implied<SemanticsRole, !or(scope, GroupSync)>];
    let Stages = GroupStages;
  }
}
defm GroupMemoryBarrier : Barriers<GroupSharedMemory, GroupScope, "groupshared memory", GroupStages>;
defm DeviceMemoryBarrier : Barriers<UAVMemory, DeviceScope, "writeable resources", AllStages>;
defm AllMemoryBarrier : Barriers<AllMemory, DeviceScope, "all memory", GroupStages>;

defvar semantics = In<One<UInt>, "semantics", SemanticsRole>;
let Name = "Barrier", FirstModel = 68 in {
  def : AnyBarrier<[In<One<UInt>, "memory", MemoryRole>, semantics], "A barrier for some kinds of memory.">;
  let Identifier = "BarrierOnResource" in
  def : AnyBarrier<[In<Having<[WriteableTrait]>, "resource", ResourceRole>, semantics], "A barrier for one resource.">;
}
