// Intrinsics in terms of simpler ones, for any target that has no instruction for them.

class Formula<Intrinsic intrinsic, dag term, list<Scalar> types = AllScalars> : Lowering<intrinsic, term, types>;

//===--- Arithmetic ------------------------------------------------------===//

def : Formula<abs, (Same $x), UnsignedIntegers>;
def : Formula<abs, (max $x, (Neg $x))>;
def : Formula<sign, (Convert (NotEqual $x, 0), Int), UnsignedIntegers>;
def : Formula<sign, (Sub (Convert (Greater $x, 0), Int), (Convert (Less $x, 0), Int))>;
def : Formula<clamp, (min (max $x, $low), $high)>;
def : Formula<saturate, (clamp $x, 0, 1)>;
def : Formula<mad, (Add (Mul $x, $y), $z)>;
def : Formula<rcp, (Div 1, $x)>;
def : Formula<fmod, (Rem $x, $y)>;
defvar fraction = (frac (abs (Div $x, $y)));
let Target = DirectXTarget in
def : Formula<fmod, (Mul (Choose (GreaterEqual $x, 0), fraction, (Neg fraction)), (abs $y))> {
  let InexactAsInDXC = true;
}
def : Formula<frac, (Sub $x, (floor $x))>;
def : Formula<modf, (Results (Sub $x, (trunc $x)), (trunc $x))>;

def : Formula<lerp, (Add $x, (Mul $s, (Sub $y, $x)))>;
def : Formula<step, (Convert (Not (Less $x, $edge)), $x)>;
defvar ramp = (saturate (Div (Sub $x, $low), (Sub $high, $low)));
def : Formula<smoothstep, (Mul (Mul ramp, ramp), (Sub 3, (Mul ramp, 2)))>;

def : Formula<rsqrt, (Div 1, (sqrt $x))>;
def : Formula<pow, (exp2 (Mul (log2 $x), $y))>;
def : Formula<exp, (exp2 (Mul $x, "1.4426950408889634"))>;
def : Formula<log, (Mul (log2 $x), "0.6931471805599453")>;
def : Formula<log10, (Mul (log2 $x), "0.3010299956639812")>;
def : Formula<ldexp, (Mul $x, (exp2 $exponent))>;
defvar float_bits = (BitCast $x, UInt);
def : Formula<frexp, (Results
  (Choose (Equal $x, 0), $x, (BitCast (Or (And float_bits, 0x807FFFFF), 0x3F000000), Float)),
  (Choose (Equal $x, 0), 0, (Convert (Sub (Convert (And (Shr float_bits, 23), 0xFF), Int), 126), Float)))>;

defvar pi = "3.141592653589793";
def : Formula<degrees, (Mul $x, "57.29577951308232")>;
def : Formula<radians, (Mul $x, "0.017453292519943295")>;
def : Formula<sincos, (Results (sin $x), (cos $x))>;
defvar slope = (atan (Div $y, $x));
def : Formula<atan2, (Choose (Equal $x, 0), (Mul (Convert (sign $y), $y), "1.5707963267948966"),
                             (Choose (Less $x, 0), (Choose (Less $y, 0), (Sub slope, pi), (Add slope, pi)), slope))>;

def : Formula<isfinite, (Not (Or (isnan $x), (isinf $x)))>;
def : Formula<isnormal, (And (isfinite $x), (GreaterEqual (abs $x), "6.103515625e-5")), [Half]>;
def : Formula<isnormal, (And (isfinite $x), (GreaterEqual (abs (Convert $x, Float)), "1.1754943508222875e-38"))>;

def : Formula<and, (And $x, $y)>;
def : Formula<or, (Or $x, $y)>;
def : Formula<select, (Choose $condition, $x, $y)>;
def : Formula<all, (Reduce And, $x)>;
def : Formula<any, (Reduce Or, $x)>;
def : Formula<fwidth, (Add (abs (ddx $x)), (abs (ddy $x)))>;

//===--- Bits ------------------------------------------------------------===//

def : Formula<asfloat, (BitCast $x, Float)>;
def : Formula<asint, (BitCast $x, Int)>;
def : Formula<asuint, (BitCast $x, UInt)>;
def : Formula<asfloat16, (BitCast $x, Half)>;
def : Formula<asint16, (BitCast $x, Int16)>;
def : Formula<asuint16, (BitCast $x, UInt16)>;
def : Formula<asdouble, (Each (BitCast (Join $low, $high), Double))>;
def : Formula<split_double, (Results (Each (Pick (BitCast $x, UInt), 0)), (Each (Pick (BitCast $x, UInt), 1)))>;

// Other widths, in terms of 32 bits.
defvar Shorts = [Int16, UInt16];
defvar Longs = [Int64, UInt64];
defvar low_word = (Convert $x, UInt);
defvar high_word = (Convert (Shr $x, 32), UInt);
defvar widened = (Convert (Convert $x, UInt16), UInt);
def : Formula<countbits, (countbits widened), Shorts>;
def : Formula<countbits, (Add (countbits low_word), (countbits high_word)), Longs>;
def : Formula<reversebits, (Convert (Shr (reversebits widened), 16), $x), Shorts>;
def : Formula<reversebits, (Convert (Or (Shl (Convert (reversebits low_word), UInt64), 32),
                                        (Convert (reversebits high_word), UInt64)), $x), Longs>;
def : Formula<firstbitlow, (firstbitlow widened), Shorts>;
def : Formula<firstbitlow, (min (firstbitlow low_word), (Or (firstbitlow high_word), 32)), Longs>;
def : Formula<firstbithigh, (firstbithigh (Convert $x, Int)), Shorts>;
def : Formula<firstbithigh, (firstbithigh (Convert (Xor $x, (Shr $x, 63)), UInt64)), [Int64]>;
def : Formula<firstbithigh, (Choose (Equal high_word, 0), (firstbithigh low_word), (Or (firstbithigh high_word), 32)),
              [UInt64]>;

defvar word_sums = (Add $x, $y);
defvar carries = (Convert (Less word_sums, $x), UInt);
def : Formula<AddUint64, (Add word_sums, (Join 0, (Pick carries, 0)))> { let Widths = [2]; }
def : Formula<AddUint64, (Add word_sums, (Join 0, (Pick carries, 0), 0, (Pick carries, 2)))> { let Widths = [4]; }
def : Formula<D3DCOLORtoUBYTE4, (Convert (Mul (Pick $color, 2, 1, 0, 3), "255.001953"), Int)>;

class MaskedDifference<dag window> {
  defvar wanted = (unpack_u8u32 $reference);
  dag Sum = (Reduce Add, (Choose (Equal wanted, 0), 0,
                                 (Convert (abs (Convert (Sub wanted, (unpack_u8u32 window)), Int)), UInt)));
}
class ShiftedDifference<int shift>
    : MaskedDifference<(Or (Shr (Pick $source, 0), shift), (Shl (Pick $source, 1), !sub(32, shift)))>;
def : Formula<msad4, (Add $sums, (Join MaskedDifference<(Pick $source, 0)>.Sum, ShiftedDifference<8>.Sum,
                                       ShiftedDifference<16>.Sum, ShiftedDifference<24>.Sum))>;

def : Formula<dot4add_i8packed, (Add (dot (unpack_s8s32 $x), (unpack_s8s32 $y)), $sum)>;
def : Formula<dot4add_u8packed, (Add (dot (unpack_u8u32 $x), (unpack_u8u32 $y)), $sum)>;
def : Formula<dot2add, (Add (dot (Convert $x, Float), (Convert $y, Float)), $sum)>;

defvar bytes_at_top = (Shl $packed, (Join 24, 16, 8, 0));
def : Formula<unpack_u8u32, (Shr bytes_at_top, 24)>;
def : Formula<unpack_s8s32, (Shr (Convert bytes_at_top, Int), 24)>;
def : Formula<unpack_u8u16, (Convert (unpack_u8u32 $packed), UInt16)>;
def : Formula<unpack_s8s16, (Convert (unpack_s8s32 $packed), Int16)>;
def : Formula<pack_u8, (Reduce Or, (Shl (And (Convert $x, UInt), 0xFF), (Join 0, 8, 16, 24)))>;
def : Formula<pack_s8, (pack_u8 $x)>;
def : Formula<pack_clamp_u8, (pack_u8 (clamp $x, 0, 255))>;
def : Formula<pack_clamp_s8, (pack_u8 (clamp $x, -128, 127))>;

//===--- Algebra ---------------------------------------------------------===//

def : Formula<dot, (Reduce Add, (Mul $x, $y))>;
def : Formula<length, (abs $x)> { let Widths = [1]; }
def : Formula<length, (sqrt (dot $x, $x))>;
def : Formula<distance, (length (Sub $x, $y))>;
def : Formula<normalize, (Mul $x, (rsqrt (dot $x, $x)))>;
defvar cosine = (dot $incident, $normal);
def : Formula<reflect, (Sub $incident, (Mul $normal, (Mul cosine, 2)))>;
def : Formula<faceforward, (Choose (Less (dot $incident, $reference), 0), $normal, (Neg $normal))>;
defvar discriminant = (Sub 1, (Mul (Mul $ratio, $ratio), (Sub 1, (Mul cosine, cosine))));
def : Formula<refract, (Choose (Less discriminant, 0), 0,
                               (Sub (Mul $ratio, $incident),
                                    (Mul (Add (Mul $ratio, cosine), (sqrt discriminant)), $normal)))>;
def : Formula<cross, (Sub (Mul (Pick $x, 1, 2, 0), (Pick $y, 2, 0, 1)), (Mul (Pick $x, 2, 0, 1), (Pick $y, 1, 2, 0)))>;
def : Formula<dst, (Join 1, (Mul (Pick $x, 1), (Pick $y, 1)), (Pick $x, 2), (Pick $y, 3))>;
def : Formula<lit, (Join 1, (max $n_dot_l, 0),
                         (Choose (Or (Less $n_dot_l, 0), (Less $n_dot_h, 0)), 0, (pow $n_dot_h, $exponent)), 1)>;

def : Formula<transpose, (Transposed $x)>;
def : Formula<determinant, (Determinant $x)>;
def : Formula<mul_scalar, (Mul $x, $y)>;
def : Formula<mul_vector_vector, (dot $x, $y)>;
foreach overload = [mul_vector_matrix, mul_matrix_vector, mul_matrix_matrix] in
  def : Formula<overload, (Product $x, $y)>;

//===--- Lanes and rays --------------------------------------------------===//

defvar across_x = (QuadReadAcrossX $condition);
defvar across_y = (QuadReadAcrossY $condition);
defvar across = (QuadReadAcrossDiagonal $condition);
def : Formula<QuadAny, (Or (Or $condition, across_x), (Or across_y, across))>;
def : Formula<QuadAll, (And (And $condition, across_x), (And across_y, across))>;
def : Formula<WaveMultiPrefixCountBits, (WaveMultiPrefixSum (Convert $condition, UInt), $mask)>;

def : Formula<ObjectToWorld, (ObjectToWorld3x4)>;
def : Formula<WorldToObject, (WorldToObject3x4)>;
