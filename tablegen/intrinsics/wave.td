// Operations across the lanes of a wave or a quad.

class Wave<Pattern result, list<Parameter> parameters, string summary, list<Scalar> types = []>
    : Function<result, parameters, summary, types> {
  let Effect = ObservesEffect;
  let Convergent = true;
}

defvar x = In<T, "x">;
defvar condition = In<One<Bool>, "condition">;
defvar LaneMask = VectorOf<UInt, FourExtent>;

def WaveGetLaneIndex : Function<One<UInt>, [], "This lane's index."> { let Effect = ReadsEffect; }
def WaveGetLaneCount : Function<One<UInt>, [], "The number of lanes in a wave.">;
def WaveIsFirstLane : Wave<One<Bool>, [], "Whether this is the first active lane.">;

def WaveActiveAnyTrue : Wave<One<Bool>, [condition], "Whether it holds in some active lane.">;
def WaveActiveAllTrue : Wave<One<Bool>, [condition], "Whether it holds in every active lane.">;
def WaveActiveBallot : Wave<LaneMask, [condition], "The active lanes in which it holds.">;
def WaveActiveCountBits : Wave<One<UInt>, [condition], "In how many active lanes it holds.">;
def WavePrefixCountBits : Wave<One<UInt>, [condition], "In how many earlier active lanes it holds.">;
def WaveActiveAllEqual : Wave<Like<Bool>, [x], "Whether all active lanes have the same value.", AllScalars>;

let Memberwise = true in {
  def WaveReadLaneFirst : Wave<T, [x], "The first active lane's value.", AllScalars>;
  def WaveReadLaneAt : Wave<T, [x, In<One<UInt>, "lane">], "Another lane's value.", AllScalars>;
}

def WaveActiveSum : Wave<T, [x], "The sum over the active lanes.", Numbers>;
def WaveActiveProduct : Wave<T, [x], "The product over the active lanes.", Numbers>;
def WaveActiveMin : Wave<T, [x], "The least value of the active lanes.", Numbers>;
def WaveActiveMax : Wave<T, [x], "The greatest value of the active lanes.", Numbers>;
let YieldsToFunctions = true in {
  def WaveActiveBitAnd : Wave<T, [x], "The bits that all active lanes have.", Integers>;
  def WaveActiveBitOr : Wave<T, [x], "The bits that some active lane has.", Integers>;
  def WaveActiveBitXor : Wave<T, [x], "The bits that an odd number of active lanes have.", Integers>;
}
def WavePrefixSum : Wave<T, [x], "The sum over the earlier active lanes.", Numbers>;
def WavePrefixProduct : Wave<T, [x], "The product over the earlier active lanes.", Numbers>;

defvar mask = In<LaneMask, "mask">;
let FirstModel = 65 in {
  def WaveMatch : Wave<LaneMask, [In<TVector, "x">], "The active lanes that have the same value.", AllScalars>;
  def WaveMultiPrefixSum : Wave<T, [x, mask], "The sum over the mask's earlier lanes.", Numbers>;
  def WaveMultiPrefixProduct : Wave<T, [x, mask], "The product over the mask's earlier lanes.", Numbers>;
  def WaveMultiPrefixBitAnd : Wave<T, [x, mask], "The bitwise and over the mask's earlier lanes.", Integers>;
  def WaveMultiPrefixBitOr : Wave<T, [x, mask], "The bitwise or over the mask's earlier lanes.", Integers>;
  def WaveMultiPrefixBitXor : Wave<T, [x, mask], "The bitwise xor over the mask's earlier lanes.", Integers>;
  def WaveMultiPrefixCountBits : Wave<One<UInt>, [condition, mask], "In how many of the mask's earlier lanes it holds.">;
}

let Stages = DerivativeStages, ReadsQuad = true in {
  def QuadReadAcrossX : Wave<T, [x], "The horizontal neighbour's value.", AllScalars>;
  def QuadReadAcrossY : Wave<T, [x], "The vertical neighbour's value.", AllScalars>;
  def QuadReadAcrossDiagonal : Wave<T, [x], "The diagonal neighbour's value.", AllScalars>;
  def QuadReadLaneAt : Wave<T, [x, In<One<UInt>, "lane">], "The value of one of the quad's lanes.", AllScalars>;
  def QuadAny : Wave<One<Bool>, [condition], "Whether it holds in some lane of the quad.">;
  def QuadAll : Wave<One<Bool>, [condition], "Whether it holds in every lane of the quad.">;
}

def NonUniformResourceIndex : Componentwise<Integers, ["index"], "Says that an index may differ between lanes."> {
  let Operation = NonUniformOperation;
}
