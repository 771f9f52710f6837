// Vectors and matrices as wholes.

class OnVectors<Pattern result, list<string> names, string summary, list<Scalar> types = Floats,
                Pattern vector = TVector> : Function<result, !foreach(name, names, In<vector, name>), summary, types>;

def dot : OnVectors<TScalar, ["x", "y"], "The dot product.", Numbers>;
let NeverNegative = true in {
  def length : OnVectors<TScalar, ["x"], "The Euclidean length.">;
  def distance : OnVectors<TScalar, ["x", "y"], "The length of x - y.">;
}
def normalize : OnVectors<TVector, ["x"], "x / length(x).">;
def reflect : OnVectors<TVector, ["incident", "normal"], "The direction of a reflected ray.">;
def faceforward : OnVectors<TVector, ["normal", "incident", "reference"], "The normal, turned against the ray.">;
def refract : Function<TVector, [In<TVector, "incident">, In<TVector, "normal">, In<TScalar, "ratio">],
                       "The direction of a refracted ray, or zero.", Floats>;
def cross : OnVectors<GenericVector<ThreeExtent>, ["x", "y"], "The cross product.", Floats, GenericVector<ThreeExtent>>;
def dst : OnVectors<GenericVector<FourExtent>, ["x", "y"], "(1, x.y * y.y, x.z, y.w).", Numbers,
                    GenericVector<FourExtent>>;
def lit : OnVectors<GenericVector<FourExtent>, ["n_dot_l", "n_dot_h", "exponent"],
                    "Ambient, diffuse and specular coefficients.", Floats, TScalar>;

def transpose : Function<Generic<NExtent, MExtent>, [In<Generic<MExtent, NExtent>, "x">], "The transpose.", AllScalars>;
def determinant : Function<TScalar, [In<Generic<NExtent, NExtent>, "x">], "The determinant.", Floats>;

class Multiply<Pattern result, Pattern x, Pattern y, string summary>
    : Function<result, [In<x, "x">, In<y, "y">], summary, Numbers> {
  let Name = "mul";
}
def mul_scalar : Multiply<T, T, T, "Scales one operand by the other, a scalar."> { let NeedsScalarArgument = true; }
def mul_vector_vector : Multiply<TScalar, TVector, TVector, "The dot product.">;
def mul_vector_matrix : Multiply<TVector, GenericVector<KExtent>, Generic<KExtent, NExtent>, "A row times a matrix.">;
def mul_matrix_vector : Multiply<TVector, Generic<NExtent, KExtent>, GenericVector<KExtent>,
                                 "A matrix times a column.">;
def mul_matrix_matrix : Multiply<Generic<MExtent, NExtent>, Generic<MExtent, KExtent>, Generic<KExtent, NExtent>,
                                 "The matrix product.">;
