// How records become C++. The generator knows these two classes and derives the rest from field types:
//
//   bit, int, string   bool, std::int32_t, std::string_view
//   a Table class      its enum
//   a Struct class     the struct, by value
//   list<T>            Span<T>, or Set<T> if T's table says AsSet
//   dag                Term
//   T Field = ?        Optional<T>
//
// `unit` names the pair of generated headers, UNIT.hpp (types) and UNIT_rows.hpp (data).

// `class Shape : Table<…>` gives `enum class Shape`, `struct ShapeInfo`, `info(Shape)`, `rows<Shape>` and
// `named<Shape>(text)`. Each def is a row, in the order written. An enumerator is the def's name without the table's
// name at its end, so that `def PixelStage : Stage` is `Stage::Pixel`.
class Table<string unit> {
  string Unit = unit;
  // What users call the row; the enumerator if empty.
  string Name = "";
  // Off for tables whose rows no code should name.
  bit Enumerators = true;
  // Lists of these rows are bit sets, which limits the table to 64 rows.
  bit AsSet = false;
  // Rows may share a Name, and `all_named` finds them.
  bit Overloaded = false;
  // Hand-written code has a case for each row, so only the file of the table's class can add one.
  bit NeedsCode = false;
  // The def name of another row. This one is placed just after it, and is in every set that has it.
  string Like = "";
  // It joins those sets only if it has the same values in these fields.
  list<string> Likeness = [];
  // What is wrong with the row. The generator reports each at the row's line.
  list<string> Errors = [];
}

// For `let Errors = !listconcat(Rule<…>.Errors, …)`: where `subject` holds, `condition` must.
class Rule<bit subject, bit condition, string error> {
  list<string> Errors = !if(!and(subject, !not(condition)), [error], []);
}

// A value that is written out wherever a row holds one.
class Struct<string unit> {
  string Unit = unit;
}
