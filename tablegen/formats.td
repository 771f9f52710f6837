// The formats of storage images and texel buffers, as in `[[vk::image_format("rgba8")]]`.

// A def's name is SPIR-V's, followed by `Format`.
class Format<int number, Scalar scalar, int channels, int width> : Table<"resources"> {
  let Name = !tolower(!subst("Format", "", NAME));
  int Number = number;
  // What a shader reads from it.
  Scalar Scalar = scalar;
  int Channels = channels;
  // The width of each channel; 0 if they differ.
  int Bits = width;
  // It stores fractions as integers.
  bit Normalized = false;
  Capability Capability = !cond(!eq(width, 64) : Int64ImageEXTCapability,
                                !or(!eq(channels, 0), !and(!eq(channels, 4), !ne(width, 0)),
                                    !and(!eq(channels, 1), !eq(width, 32))) : ShaderCapability,
                                true : StorageImageExtendedFormatsCapability);
  // Shaders can use it, and it may be guessed. A format with a new number needs an extension for that.
  bit InVulkan = !le(number, 41);
  let Errors = !listconcat(
    Rule<true, !ge(Number, 0), "a format's number is not negative">.Errors,
    Rule<true, !and(!ge(Channels, 0), !le(Channels, 4)), "a format has at most 4 channels">.Errors);
}

class NormalizedFormat<int number, int channels, int width> : Format<number, Float, channels, width> {
  let Normalized = true;
  let Capability = !if(!and(!eq(channels, 4), !eq(width, 8)), ShaderCapability, StorageImageExtendedFormatsCapability);
}

def UnknownFormat : Format<0, Float, 0, 0>;
def Rgba32fFormat : Format<1, Float, 4, 32>;
def Rgba16fFormat : Format<2, Float, 4, 16>;
def R32fFormat : Format<3, Float, 1, 32>;
def Rgba8Format : NormalizedFormat<4, 4, 8>;
def Rgba8SnormFormat : NormalizedFormat<5, 4, 8>;
def Rg32fFormat : Format<6, Float, 2, 32>;
def Rg16fFormat : Format<7, Float, 2, 16>;
def R11fG11fB10fFormat : Format<8, Float, 3, 0> { let Name = "r11g11b10f"; }
def R16fFormat : Format<9, Float, 1, 16>;
def Rgba16Format : NormalizedFormat<10, 4, 16>;
def Rgb10A2Format : NormalizedFormat<11, 4, 0>;
def Rg16Format : NormalizedFormat<12, 2, 16>;
def Rg8Format : NormalizedFormat<13, 2, 8>;
def R16Format : NormalizedFormat<14, 1, 16>;
def R8Format : NormalizedFormat<15, 1, 8>;
def Rgba16SnormFormat : NormalizedFormat<16, 4, 16>;
def Rg16SnormFormat : NormalizedFormat<17, 2, 16>;
def Rg8SnormFormat : NormalizedFormat<18, 2, 8>;
def R16SnormFormat : NormalizedFormat<19, 1, 16>;
def R8SnormFormat : NormalizedFormat<20, 1, 8>;
def Rgba32iFormat : Format<21, Int, 4, 32>;
def Rgba16iFormat : Format<22, Int, 4, 16>;
def Rgba8iFormat : Format<23, Int, 4, 8>;
def R32iFormat : Format<24, Int, 1, 32>;
def Rg32iFormat : Format<25, Int, 2, 32>;
def Rg16iFormat : Format<26, Int, 2, 16>;
def Rg8iFormat : Format<27, Int, 2, 8>;
def R16iFormat : Format<28, Int, 1, 16>;
def R8iFormat : Format<29, Int, 1, 8>;
def Rgba32uiFormat : Format<30, UInt, 4, 32>;
def Rgba16uiFormat : Format<31, UInt, 4, 16>;
def Rgba8uiFormat : Format<32, UInt, 4, 8>;
def R32uiFormat : Format<33, UInt, 1, 32>;
def Rgb10a2uiFormat : Format<34, UInt, 4, 0>;
def Rg32uiFormat : Format<35, UInt, 2, 32>;
def Rg16uiFormat : Format<36, UInt, 2, 16>;
def Rg8uiFormat : Format<37, UInt, 2, 8>;
def R16uiFormat : Format<38, UInt, 1, 16>;
def R8uiFormat : Format<39, UInt, 1, 8>;
def R64uiFormat : Format<40, UInt64, 1, 64>;
def R64iFormat : Format<41, Int64, 1, 64>;
