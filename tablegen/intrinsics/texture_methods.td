// The methods of everything that holds texels.

defvar sampler = Unless<CombinedTrait, In<Having<[SamplerTrait]>, "sampler", SamplerRole>>;
defvar comparing_sampler = Unless<CombinedTrait, In<Having<[SamplerTrait, ComparisonTrait]>, "sampler", SamplerRole>>;
defvar location = In<VectorOf<Float, CoordinatesExtent>, "location", LocationRole>;
defvar texel = In<VectorOf<Int, CoordinatesExtent>, "location", LocationRole>;
defvar sample_index = In<One<Int>, "sample", SampleIndexRole>;
defvar bias = In<One<Float>, "bias", BiasRole>;
defvar level = In<One<Float>, "level", LevelRole>;
defvar gradients = [In<VectorOf<Float, DirectionsExtent>, "ddx", GradientXRole>,
                    In<VectorOf<Float, DirectionsExtent>, "ddy", GradientYRole>];
defvar reference = In<One<Float>, "reference", ReferenceRole>;
defvar Offset = VectorOf<Int, DirectionsExtent>;
defvar offset = Maybe<If<OffsetsTrait, In<Offset, "offset", OffsetRole>>>;
defvar least_level = Maybe<In<One<Float>, "clamp", ClampRole>>;
defvar status = Maybe<Out<One<UInt>, "status", StatusRole>>;

//===--- Loading ---------------------------------------------------------===//

class LoadTexel<string name, list<Trait> with, list<Parameter> parameters>
    : Method<name, with, LoadTexelOperation, Element, parameters, "Reads a texel.">;
def : LoadTexel<"Load", [AddressableTrait, MipmappedTrait],
                [In<VectorOf<Int, CoordinatesAndLevelExtent>, "location", LocationAndLevelRole>, offset, status]>;
let Without = [MipmappedTrait, WriteOnlyTrait], Identifier = "LoadWithoutLevel" in
def : LoadTexel<"Load", [AddressableTrait], [texel, If<MultisampledTrait, sample_index>, offset, status]>;
let Stages = [PixelStage] in
def : LoadTexel<"SubpassLoad", [SubpassTrait], [If<MultisampledTrait, sample_index>]>;

//===--- Sampling --------------------------------------------------------===//

class Sampling<string name, list<Parameter> how, list<Parameter> last, string summary>
    : Method<name, [!if(!empty(how), SampleableTrait, MipmappedTrait)], SampleOperation, Element,
             !listconcat([sampler, location], how, [offset], last), summary>;
class Comparing<string name, list<Parameter> how, list<Parameter> last, string summary>
    : Method<name, !listconcat([ComparableTrait], !if(!empty(how), [], [MipmappedTrait])), SampleOperation, One<Float>,
             !listconcat([comparing_sampler, location, reference], how, [offset], last), summary>;

def : Sampling<"Sample", [], [least_level, status], "Filters texels.">;
def : Sampling<"SampleBias", [bias], [least_level, status], "Filters texels, with a bias to the level.">;
def : Comparing<"SampleCmp", [], [least_level, status], "Compares texels and filters the answers.">;
let FirstModel = 68 in
def : Comparing<"SampleCmpBias", [bias], [least_level, status], "Compares texels, with a bias to the level.">;

foreach unclamped = [0, 1] in
  def : Method<"CalculateLevelOfDetail" # !if(unclamped, "Unclamped", ""), [MipmappedTrait],
               QueryLevelOfDetailOperation, One<Float>,
               [sampler, In<VectorOf<Float, DirectionsExtent>, "location", LocationRole>],
               "The level that sampling would use."> {
    let Implies = [Implied<UnclampedRole, unclamped>];
  }
def : Sampling<"SampleLevel", [level], [status], "Filters the texels of a given level.">;
def : Sampling<"SampleGrad", gradients, [least_level, status], "Filters texels, with given derivatives.">;
let Implies = [Implied<LevelZeroRole, 1>] in
def : Comparing<"SampleCmpLevelZero", [], [status], "Compares the texels of level 0.">;
let FirstModel = 67 in
def : Comparing<"SampleCmpLevel", [level], [status], "Compares the texels of a given level.">;
let FirstModel = 68 in
def : Comparing<"SampleCmpGrad", gradients, [least_level, status], "Compares texels, with given derivatives.">;

//===--- Gathering -------------------------------------------------------===//

def FourTexels : Pattern<TexelBasis> { let Columns = FourExtent; }

multiclass Gathers<string name, int component, list<Parameter> first, string summary> {
  let Implies = [Implied<ComponentRole, component>] in {
    def : Method<name, [GatherableTrait], GatherOperation, FourTexels, !listconcat(first, [offset, status]), summary>;
    let Identifier = name # "WithOffsets" in
    def : Method<name, [GatherableTrait, OffsetsTrait], GatherOperation, FourTexels,
                 !listconcat(first, [In<Offset, "offset1", OffsetRole>, In<Offset, "offset2", Offset2Role>,
                                     In<Offset, "offset3", Offset3Role>, In<Offset, "offset4", Offset4Role>, status]),
                 summary>;
  }
}

defvar channels = ["", "Red", "Green", "Blue", "Alpha"];
foreach i = !range(channels) in {
  defvar channel = channels[i];
  defvar component = !if(i, !sub(i, 1), 0);
  defm : Gathers<"Gather" # channel, component, [sampler, location], "One channel of four texels.">;
  defm : Gathers<"GatherCmp" # channel, component, [comparing_sampler, location, reference],
                 "Compares one channel of four texels.">;
}

let Targets = [DirectXTarget], FirstModel = 67 in
def : Method<"GatherRaw", [GatherableTrait, OffsetsTrait], GatherRawOperation, FourTexels, [sampler, location, offset, status],
             "The bits of four texels, from a texture of one unsigned integer.">;

//===--- Queries ---------------------------------------------------------===//

defvar extents = [Out<One<UInt>, "width", WidthRole>, If<TwoExtentsTrait, Out<One<UInt>, "height", HeightRole>>,
                  If<ThreeExtentsTrait, Out<One<UInt>, "depth", DepthRole>>];

let Without = [SubpassTrait] in
def : Method<"GetDimensions", [TexelsTrait], DimensionsOperation, Void,
             !listconcat(extents, [If<MultisampledTrait, Out<One<UInt>, "samples", SamplesRole>>]),
             "Its size; an array's layers come last.">;
let Identifier = "GetDimensionsOfLevel" in
def : Method<"GetDimensions", [MipmappedTrait], DimensionsOperation, Void,
             !listconcat([In<One<UInt>, "level", LevelRole>], extents, [Out<One<UInt>, "levels", LevelsRole>]),
             "The size of a level, and the number of levels.">;
def : Method<"GetSamplePosition", [TextureTrait, MultisampledTrait], QuerySamplePositionOperation,
             VectorOf<Float, TwoExtent>, [sample_index], "Where a sample lies in its texel.">;

//===--- Feedback --------------------------------------------------------===//

class WriteFeedback<string suffix, list<Parameter> how>
    : Method<"WriteSamplerFeedback" # suffix, [FeedbackTrait], WriteFeedbackOperation, Void,
             !listconcat([In<Having<[GatherableTrait, OffsetsTrait]>, "sampled", SampledRole>, sampler, location], how),
             "Records which texels Sample" # suffix # " would read."> {
  let FirstModel = 65;
}
def : WriteFeedback<"", [least_level]>;
def : WriteFeedback<"Bias", [bias, least_level]>;
def : WriteFeedback<"Grad", !listconcat(gradients, [least_level])>;
def : WriteFeedback<"Level", [level]>;
