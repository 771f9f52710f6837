// What particular stages of the graphics pipeline call, and what only Vulkan has.

let NeedsDerivatives = true in {
  def ddx : Componentwise<Floats, ["x"], "The horizontal derivative.">;
  def ddy : Componentwise<Floats, ["x"], "The vertical derivative.">;
  def ddx_coarse : Componentwise<Floats, ["x"], "The horizontal derivative, one for the quad.">;
  def ddy_coarse : Componentwise<Floats, ["x"], "The vertical derivative, one for the quad.">;
  def ddx_fine : Componentwise<Floats, ["x"], "The horizontal derivative, one for each row of the quad.">;
  def ddy_fine : Componentwise<Floats, ["x"], "The vertical derivative, one for each column of the quad.">;
  def fwidth : Componentwise<Floats, ["x"], "abs(ddx(x)) + abs(ddy(x)).">;
}

def IsHelperLane : Function<One<Bool>, [], "Whether this lane runs only for its neighbours' sake."> {
  let Effect = ObservesEffect;
}
let YieldsToFunctions = true in
def CheckAccessFullyMapped : Function<One<Bool>, [In<One<UInt>, "status">], "Whether an access found all its tiles.">;

class Interpolate<list<Parameter> where, string summary, list<Scalar> types = Floats>
    : Function<T, !listconcat([In<T, "attribute", ValueRole>], where), summary, types> {
  let Operation = InterpolateOperation;
}

let Stages = [PixelStage] in {
  def clip : Componentwise<Floats, ["x"], "Discards the pixel if some component is negative.", Void> {
    let Operation = ClipOperation;
  }
  def EvaluateAttributeCentroid : Interpolate<[], "An input, at the centroid of the covered samples."> {
    let Implies = [Implied<CentroidRole, 1>];
  }
  def EvaluateAttributeAtSample : Interpolate<[In<One<UInt>, "sample", SampleIndexRole>], "An input, at a sample.">;
  def EvaluateAttributeSnapped : Interpolate<[In<VectorOf<Int, TwoExtent>, "offset", OffsetRole>],
                                             "An input, at an offset in sixteenths of a pixel.">;
  let FirstModel = 61 in
  def GetAttributeAtVertex : Interpolate<[In<One<UInt>, "vertex", VertexRole>], "An input, as one vertex gave it.",
                                         AllScalars>;
  let Targets = [DirectXTarget] in {
    def GetRenderTargetSampleCount : Function<One<UInt>, [], "The render target's number of samples.">;
    def GetRenderTargetSamplePosition : Function<VectorOf<Float, TwoExtent>, [In<One<Int>, "sample">],
                                                 "Where one of the render target's samples lies.">;
  }
}

let Effect = WritesEffect in {
  let Stages = [GeometryStage] in {
    def : Method<"Append", [StreamTrait], AppendVertexOperation, Void, [In<Element, "vertex", ValueRole>],
                 "Adds a vertex to the strip.">;
    def : Method<"RestartStrip", [StreamTrait], EndPrimitiveOperation, Void, [], "Ends the strip.">;
  }

  let FirstModel = 65, Convergent = true in {
    def SetMeshOutputCounts : Function<Void, [In<One<UInt>, "vertices">, In<One<UInt>, "primitives">],
                                       "Says how much the group writes."> {
      let Stages = [MeshStage];
    }
    def DispatchMesh : Function<Void, [In<One<UInt>, "x">, In<One<UInt>, "y">, In<One<UInt>, "z">,
                                       Ref<AnyType, "payload", DataRole>], "Starts groups of the mesh shader."> {
      let Operation = DispatchMeshOperation;
      let Stages = [AmplificationStage];
    }
  }
}

defvar address = In<One<UInt64>, "address", AddressRole>;
defvar alignment = Maybe<In<One<UInt>, "alignment", AlignmentRole>>;
let Targets = [SPIRVTarget] in {
  def printf : Function<Void, [In<Literal, "format", TextRole>], "Prints through the validation layer."> {
    let Operation = PrintOperation;
    let Variadic = true;
  }
  def RawBufferLoad : Function<AnyType, [address, alignment], "Reads from a device address."> {
    let Name = "vk::RawBufferLoad";
    let Operation = LoadAddressOperation;
  }
  def RawBufferStore : Function<Void, [address, In<AnyType, "value", ValueRole>, alignment],
                                "Writes to a device address."> {
    let Name = "vk::RawBufferStore";
    let Operation = StoreAddressOperation;
  }
  def ReadClock : Function<One<UInt64>, [In<One<UInt>, "scope">], "The device's or the wave's clock."> {
    let Name = "vk::ReadClock";
    let Effect = ObservesEffect;
  }
}
