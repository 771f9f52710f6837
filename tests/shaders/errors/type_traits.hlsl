// VERIFY: -T lib_6_6

//--- templates as arguments
template <typename T> struct Box { T item; };
template <int N> struct Row { int items[N]; };
template <template <typename> class Holder> struct Shelf { Holder<int> held; };
Shelf<int> a; // expected-error {{takes a template with parameters like its own}}
Shelf<Row> b; // expected-error {{takes a template with parameters like its own}}
Shelf<Box<int> > c; // expected-error {{takes a template with parameters like its own}}
Shelf<1> d; // expected-error {{takes a template with parameters like its own}}

//--- the type of an expression
static __decltype(missing) a; // expected-error {{use of undeclared identifier 'missing'}}
static __decltype(1)::inner b; // expected-error {{__decltype}}

//--- const comes through a template's argument
template <typename T> struct Box { T item; };
export void f(Box<const int> box, Box<int> other) {
  const int fixed = 1;
  __decltype(fixed) copy = 2;
  copy = 3; // expected-error {{cannot assign to 'copy', which is constant}}
  box.item = 1; // expected-error {{cannot assign to 'item', which is constant}}
  other = box; // expected-error {{cannot convert from 'Box<const int>' to 'Box<int>'}}
}
