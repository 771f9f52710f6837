#include "directx/container/bytes.hpp"
#include "directx/root_signature/root_signature.hpp"

namespace bindery::directx {
namespace {

void add_fields(const RootItem &item, Bytes &bytes) {
  for (const RootField field : item.clause->fields)
    if (field != RootField::Visibility || item.clause->form == RootForm::Sampler)
      bytes.words(item[field]);
}

} // namespace

std::string serialize(const RootSignature &root) {
  constexpr std::uint32_t version_1_1 = 2, header_size = 24, parameter_size = 12;
  const std::uint32_t first_body = header_size + root.parameters.size() * parameter_size;
  Bytes parameters, bodies;
  for (const RootItem &parameter : root.parameters) {
    parameters.words(parameter.clause->number, parameter[RootField::Visibility], first_body + bodies.size());
    add_fields(parameter, bodies);
    if (parameter.clause->form == RootForm::Table)
      bodies.words(parameter.ranges.size(), first_body + bodies.size() + 2 * sizeof(std::uint32_t));
    for (const RootItem &range : parameter.ranges)
      add_fields(range, bodies.words(range.clause->number));
  }

  Bytes all;
  all.words(version_1_1, root.parameters.size(), header_size, root.samplers.size(), first_body + bodies.size(),
            root.flags);
  all.append(parameters.data).append(bodies.data);
  for (const RootItem &sampler : root.samplers)
    add_fields(sampler, all);
  return all.data;
}

} // namespace bindery::directx
