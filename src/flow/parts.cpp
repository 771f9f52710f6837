#include "flow/parts.hpp"

#include <llvm/ADT/Sequence.h>

namespace bindery::flow {

using sema::Category;

std::string name_of_part(const sema::Variable &variable, const Scalars &scalars) {
  std::string name = variable.name.str();
  const sema::Type *type = variable.type;
  const unsigned wanted = scalars.find_first();
  unsigned first = 0;
  const auto is_whole = [&] {
    return llvm::all_of(llvm::seq<unsigned>(type->scalar_count), [&](unsigned i) { return scalars[first + i]; });
  };
  while (!is_whole()) {
    if (type->is(Category::Struct)) {
      const sema::Field &field = *llvm::find_if(type->record->fields, [&](const sema::Field &candidate) {
        return wanted - first < candidate.first_scalar + candidate.type->scalar_count;
      });
      name += field.name.empty() ? "" : "." + field.name.str();
      first += field.first_scalar;
      type = field.type;
    } else if (type->is(Category::Array)) {
      type = type->element;
      const unsigned index = (wanted - first) / type->scalar_count;
      name += "[" + std::to_string(index) + "]";
      first += index * type->scalar_count;
    } else if (type->is(Category::Matrix)) {
      return name + "._m" + std::to_string((wanted - first) / type->columns) +
             std::to_string((wanted - first) % type->columns);
    } else if (type->columns > 4) {
      return name + "[" + std::to_string(wanted - first) + "]";
    } else {
      name += '.';
      for (unsigned i = 0; i < type->columns; ++i)
        if (scalars[first + i])
          name += "xyzw"[i];
      break;
    }
  }
  return name;
}

} // namespace bindery::flow
