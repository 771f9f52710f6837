// The operators of a size that depends on specialization constants, as the opcodes of OpSpecConstantOp.

class SPIRVSizeOperation<Primitive primitive, int unsigned_opcode, int signed_opcode = unsigned_opcode>
    : Table<"spirv_tables"> {
  let Enumerators = false;
  let Overloaded = true;
  Primitive Primitive = primitive;
  int UnsignedOpcode = unsigned_opcode;
  int SignedOpcode = signed_opcode;
  // Its result is a `bool`.
  bit Compares = false;
}

def : SPIRVSizeOperation<Add, 128>;
def : SPIRVSizeOperation<Sub, 130>;
def : SPIRVSizeOperation<Mul, 132>;
def : SPIRVSizeOperation<Div, 134, 135>;
def : SPIRVSizeOperation<Rem, 137, 138>;
def : SPIRVSizeOperation<Shr, 194, 195>;
def : SPIRVSizeOperation<Shl, 196>;
def : SPIRVSizeOperation<Or, 197>;
def : SPIRVSizeOperation<Xor, 198>;
def : SPIRVSizeOperation<And, 199>;
let Compares = true in {
  def : SPIRVSizeOperation<Equal, 170>;
  def : SPIRVSizeOperation<NotEqual, 171>;
  def : SPIRVSizeOperation<Greater, 172, 173>;
  def : SPIRVSizeOperation<GreaterEqual, 174, 175>;
  def : SPIRVSizeOperation<Less, 176, 177>;
  def : SPIRVSizeOperation<LessEqual, 178, 179>;
}
