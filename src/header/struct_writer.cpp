#include "header/struct_writer.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace bindery::header {

using llvm::formatv;

namespace {

/// The bits that are left over are declared too, or some compilers would put the next member in them.
std::string declare_bit_fields(const Field &member) {
  std::string text;
  unsigned left = member.element_size * 8;
  for (const auto &[name, width, is_signed] : member.bit_fields) {
    text += formatv("  {0}int{1}_t {2} : {3};\n", is_signed ? "" : "u", member.element_size * 8, name, width);
    left -= width;
  }
  return left == 0 ? text : text + formatv("  {0} : {1};\n", member.scalar, left).str();
}

} // namespace

std::string StructWriter::declare(const Field &member, const std::string &owner) {
  if (!member.bit_fields.empty())
    return declare_bit_fields(member);
  std::string type = member.scalar;
  // With `struct` before it, the name still means the type where a member has the same name.
  if (type.empty())
    type = "struct " + add(globals_.add(owner + "_" + member.name), member, "");
  std::string text = "  " + type + " " + member.name;
  for (const std::uint32_t length : member.lengths)
    text += formatv("[{0}]", length);
  return text + (member.remark.empty() ? ";\n" : "; // " + escaped(member.remark) + "\n");
}

std::string StructWriter::add(const std::string &name, const Field &whole, const std::string &remark) {
  std::string body;
  for (const Field &member : whole.members)
    body += declare(member, name);
  if (!remark.empty())
    text_ += "// " + escaped(remark) + "\n";
  const auto [first, is_new] = names_by_body_.try_emplace(body, name);
  if (!is_new) {
    text_ += formatv("typedef struct {0} {1};\n\n", first->second, name);
    return first->second;
  }

  const bool is_packed =
      llvm::any_of(whole.members, [&](const Field &member) { return member.alignment > whole.alignment; });
  if (is_packed)
    text_ += formatv("#pragma pack(push, {0})\n", whole.alignment);
  text_ += "typedef struct " + name + " {\n" + body + "} " + name + ";\n";
  if (is_packed)
    text_ += "#pragma pack(pop)\n";
  text_ += formatv("BINDERY_HEADER_ASSERT(sizeof({0}) == {1});\n", name, whole.element_size);
  for (const Field &member : whole.members)
    if (member.bit_fields.empty())
      text_ += formatv("BINDERY_HEADER_ASSERT(offsetof({0}, {1}) == {2});\n", name, member.name, member.offset);
  text_ += "\n";
  return name;
}

} // namespace bindery::header
