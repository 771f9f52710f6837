// The compiler's errors, warnings and notes. Each part of the compiler has a table of its own, such as
//
//   class SyntaxMessage<Severity severity, string text> : Table<"syntax_messages">, Message<severity, text>;

class Severity : Table<"messages">;
def Note : Severity;
// A warning about code that DXC accepts silently. -WX does not make it an error, so that builds which pass with DXC
// still pass.
def Advice : Severity;
def Warning : Severity;
def Error : Severity;

class Message<Severity severity, string text> {
  Severity Severity = severity;
  // %0, %1… stand for the arguments.
  string Text = text;
  // A warning's name, as in `-Wno-NAME`. It is that of a row in warnings.td.
  string Group = "";
}

include "messages/warnings.td"
include "messages/flow.td"
