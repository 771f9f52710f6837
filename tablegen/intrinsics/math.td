// Arithmetic on each component.

let NeverNegative = true in
def abs : Componentwise<Numbers, ["x"], "The absolute value.">;
def sign : Componentwise<Numbers, ["x"], "-1, 0 or 1.", Like<Int>>;
let Evaluation = MinimumEvaluation in
def min : Componentwise<Numbers, ["x", "y"], "The lesser value; of a number and a NaN, the number.">;
let Evaluation = MaximumEvaluation in
def max : Componentwise<Numbers, ["x", "y"], "The greater value; of a number and a NaN, the number.">;
def clamp : Componentwise<Numbers, ["x", "low", "high"], "x, held between low and high.">;
let NeverNegative = true in
def saturate : Componentwise<Reals, ["x"], "x, held between 0 and 1.">;
def mad : Componentwise<Numbers, ["x", "y", "z"], "x * y + z, fused or not.">;
let YieldsToFunctions = true in
def fma : Componentwise<[Double], ["x", "y", "z"], "x * y + z, rounded once.">;
def rcp : Componentwise<Reals, ["x"], "1 / x.">;
def fmod : Componentwise<Floats, ["x", "y"], "The remainder of x / y, with the sign of x.">;

let Evaluation = CeilingEvaluation in
def ceil : Componentwise<Floats, ["x"], "Rounds up.">;
let Evaluation = FloorEvaluation in
def floor : Componentwise<Floats, ["x"], "Rounds down.">;
let Evaluation = RoundEvaluation in
def round : Componentwise<Floats, ["x"], "Rounds to the nearest integer, and halves to the even one.">;
let Evaluation = TruncateEvaluation in
def trunc : Componentwise<Floats, ["x"], "Rounds toward zero.">;
def frac : Componentwise<Floats, ["x"], "x - floor(x).">;
def modf : Function<T, [In<T, "x">, Out<T, "whole">], "Splits x into a fraction and a whole part.", Floats>;

def lerp : Componentwise<Floats, ["x", "y", "s"], "x + s * (y - x).">;
def step : Componentwise<Floats, ["edge", "x"], "0 if x < edge, otherwise 1.">;
def smoothstep : Componentwise<Floats, ["low", "high", "x"], "A cubic ramp from 0 at low to 1 at high.">;

let Evaluation = SquareRootEvaluation, NeverNegative = true in
def sqrt : Componentwise<Floats, ["x"], "The square root.">;
def rsqrt : Componentwise<Floats, ["x"], "1 / sqrt(x).">;
let Evaluation = PowerEvaluation in
def pow : Componentwise<Floats, ["x", "y"], "x to the power y.">;
def exp : Componentwise<Floats, ["x"], "e to the power x.">;
let Evaluation = Exp2Evaluation in
def exp2 : Componentwise<Floats, ["x"], "2 to the power x.">;
def log : Componentwise<Floats, ["x"], "The natural logarithm.">;
let Evaluation = Log2Evaluation in
def log2 : Componentwise<Floats, ["x"], "The logarithm to base 2.">;
def log10 : Componentwise<Floats, ["x"], "The logarithm to base 10.">;
def ldexp : Componentwise<Floats, ["x", "exponent"], "x times 2 to the power exponent.">;
let DropsSignInDXC = true in
def frexp : Function<T, [In<T, "x">, Out<T, "exponent">], "Splits x into a mantissa and a power of 2.", [Float]>;

def degrees : Componentwise<Floats, ["x"], "Radians as degrees.">;
def radians : Componentwise<Floats, ["x"], "Degrees as radians.">;
let Evaluation = SineEvaluation in
def sin : Componentwise<Floats, ["x"], "The sine.">;
let Evaluation = CosineEvaluation in
def cos : Componentwise<Floats, ["x"], "The cosine.">;
let Evaluation = TangentEvaluation in
def tan : Componentwise<Floats, ["x"], "The tangent.">;
def sincos : Function<Void, [In<T, "x">, Out<T, "sine">, Out<T, "cosine">], "The sine and the cosine.", Floats>;
let Evaluation = ArcsineEvaluation in
def asin : Componentwise<Floats, ["x"], "The arcsine.">;
let Evaluation = ArccosineEvaluation in
def acos : Componentwise<Floats, ["x"], "The arccosine.">;
let Evaluation = ArctangentEvaluation in
def atan : Componentwise<Floats, ["x"], "The arctangent.">;
def atan2 : Componentwise<Floats, ["y", "x"], "The angle of the point (x, y).">;
let Evaluation = HyperbolicSineEvaluation in
def sinh : Componentwise<Floats, ["x"], "The hyperbolic sine.">;
let Evaluation = HyperbolicCosineEvaluation in
def cosh : Componentwise<Floats, ["x"], "The hyperbolic cosine.">;
let Evaluation = HyperbolicTangentEvaluation in
def tanh : Componentwise<Floats, ["x"], "The hyperbolic tangent.">;

def isnan : Componentwise<Floats, ["x"], "Whether x is not a number.", Like<Bool>>;
def isinf : Componentwise<Floats, ["x"], "Whether x is infinite.", Like<Bool>>;
def isfinite : Componentwise<Floats, ["x"], "Whether x is a number and not infinite.", Like<Bool>>;
def isnormal : Componentwise<Floats, ["x"], "Whether x is finite and neither zero nor subnormal.", Like<Bool>>;

def and : Componentwise<[Bool], ["x", "y"], "Whether both hold; both are evaluated.">;
def or : Componentwise<[Bool], ["x", "y"], "Whether either holds; both are evaluated.">;
def select : Function<T, [In<Like<Bool>, "condition">, In<T, "x">, In<T, "y">],
                      "x where the condition holds, otherwise y; both are evaluated.", AllScalars>;
def all : Componentwise<[Bool], ["x"], "Whether every component is nonzero.", One<Bool>>;
def any : Componentwise<[Bool], ["x"], "Whether some component is nonzero.", One<Bool>>;
