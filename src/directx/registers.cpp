#include "directx/registers.hpp"

namespace bindery::directx {

Bindings assign_registers(Span<Declaration> declarations, const Options &options) {
  Bindings bindings = assign_bindings(DirectX, declarations, options.bindings());
  const UnusedBindings unused = options.directx.unused_bindings;
  if (unused == UnusedBindings::Strip || !bindings.faults.empty())
    return bindings;

  std::vector<Declaration> reserving(declarations.begin(), declarations.end());
  for (Declaration &declaration : reserving)
    declaration.is_used |= unused == UnusedBindings::ReserveAll || given_register(declaration);
  bindings = assign_bindings(DirectX, reserving, options.bindings());
  // An unused resource may share its register, so the only new fault is a resource in use that finds no room.
  Array<BindingFault> faults;
  for (const BindingFault &fault : bindings.faults)
    if (declarations[fault.resource].is_used && !given_register(declarations[fault.resource]))
      faults.push_back(fault);
  bindings.faults = std::move(faults);
  return bindings;
}

} // namespace bindery::directx
