// The functions that turn raw tessellation factors into those that a hull shader's `[partitioning]` allows.

let Internal = true in {
  // The passes know this from the entry point. A function that belongs to none has the formula's answer.
  def partitioning : Function<One<UInt>, [], "The number of the hull shader's partitioning.">;
  def clamp_tess_factor : Componentwise<[Float], ["x"], "The nearest factor in the partitioning's range.">;
  def round_tess_factor : Componentwise<[Float], ["x"], "The next factor at which the partitioning splits an edge.">;
}

class HasPartitioning<Partitioning row> { dag Test = (Equal (partitioning), row.Number); }
defvar is_odd = HasPartitioning<FractionalOddPartitioning>.Test;

def : Lowering<partitioning, (Same 0)>;
def : Lowering<clamp_tess_factor, (Choose is_odd, (clamp $x, 1, 63),
                                          (Choose HasPartitioning<FractionalEvenPartitioning>.Test, (clamp $x, 2, 64),
                                                  (clamp $x, 1, 64)))>;
// Adding a full mantissa carries into the exponent unless the number is a power of two already.
defvar next_power_of_two = (BitCast (And (Add (BitCast $x, UInt), 0x007FFFFF), 0x7F800000), Float);
def : Lowering<round_tess_factor, (Choose HasPartitioning<IntegerPartitioning>.Test, (ceil $x),
                                          (Choose HasPartitioning<PowerOfTwoPartitioning>.Test, next_power_of_two, $x))>;

class Rounded<dag factors> { dag Term = (round_tess_factor (clamp_tess_factor factors)); }

// How the factors of the edges combine into one for the inside. An edge counts as at least 1.
class Edge<int index> { dag Term = (max (Pick $edges, index), 1); }
class Combined<string how, list<int> edges> {
  defvar step = !if(!eq(how, "Max"), (max), !if(!eq(how, "Min"), (min), (Add)));
  defvar all = !foldl(Edge<edges[0]>.Term, !tail(edges), so_far, index,
                      !con(step, !setdagop((Same so_far, Edge<index>.Term), !getdagop(step))));
  dag Term = !if(!eq(how, "Avg"), (Div all, !size(edges)), all);
}

// With odd partitioning, a factor below 3 would leave the inside without a vertex, so it is not scaled down that far.
class Inside<dag combined, dag unscaled> {
  defvar scaled = (clamp_tess_factor (Mul combined, (saturate $scale)));
  dag Term = (Choose is_odd, (Choose (Less scaled, 3), (min unscaled, 3), scaled), scaled);
}

multiclass ProcessFactors<Extent edges, Extent scales, Extent insides, dag inside, string summary> {
  def "" : Function<Void, [In<VectorOf<Float, edges>, "edges">, In<VectorOf<Float, scales>, "scale">,
                           Out<VectorOf<Float, edges>, "rounded_edges">, Out<VectorOf<Float, insides>, "rounded_inside">,
                           Out<VectorOf<Float, insides>, "unrounded_inside">], summary> {
    let Stages = [HullStage];
  }
  def : Lowering<!cast<Intrinsic>(NAME), (Results Rounded<(Same $edges)>.Term, (round_tess_factor inside), inside)>;
}

foreach how = ["Avg", "Max", "Min"] in {
  defvar unscaled = !if(!eq(how, "Max"), "Max", "Avg");
  defvar from = " whose inside follows the edges' " #
                !cond(!eq(how, "Avg"): "average.", !eq(how, "Max"): "maximum.", true: "minimum.");

  defm "ProcessTriTessFactors" # how
      : ProcessFactors<ThreeExtent, AbsentExtent, AbsentExtent,
                       Inside<Combined<how, [0, 1, 2]>.Term, Combined<unscaled, [0, 1, 2]>.Term>.Term,
                       "The factors of a triangle" # from>;

  defvar quad = Inside<Combined<how, [0, 1, 2, 3]>.Term, Combined<unscaled, [0, 1, 2, 3]>.Term>.Term;
  defm "ProcessQuadTessFactors" # how
      : ProcessFactors<FourExtent, AbsentExtent, TwoExtent, (Join quad, quad), "The factors of a quad" # from>;

  // An axis below 3 is raised to the other one, for the same reason.
  defvar axes = Inside<(Join Combined<how, [0, 1]>.Term, Combined<how, [2, 3]>.Term),
                       (Join Combined<unscaled, [0, 1]>.Term, Combined<unscaled, [2, 3]>.Term)>.Term;
  defm "Process2DQuadTessFactors" # how
      : ProcessFactors<FourExtent, TwoExtent, TwoExtent, (Choose is_odd, (max axes, (min (Pick axes, 1, 0), 3)), axes),
                       "The factors of a quad, with two axes," # from>;
}

def ProcessIsolineTessFactors
    : Function<Void, [In<One<Float>, "detail">, In<One<Float>, "density">, Out<One<Float>, "rounded_detail">,
                      Out<One<Float>, "rounded_density">], "The factors of isolines."> {
  let Stages = [HullStage];
  let FaultInDXC = "rounds the detail where it should round the density";
}
def : Lowering<ProcessIsolineTessFactors, (Results Rounded<(Same $detail)>.Term, Rounded<(Same $density)>.Term)>;
