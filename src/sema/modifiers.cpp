#include "sema/modifiers.hpp"

#include "sema/attributes.hpp"
#include "sema/names.hpp"
#include "sema/orientation.hpp"

#include <bindery/generated/stages_rows.hpp>

namespace bindery::sema {

void describe(Analyzer &analyzer, Declared &declared, const SourceDecl &source, Subject subject, const Type *deduced) {
  if (const Identifier *identifier = source.identifier())
    declared.name = identifier->text;
  declared.location = source.location;
  const QualifiedType named =
      deduced ? QualifiedType{deduced}
              : declared_type(analyzer, source, subject == Subject::Global || subject == Subject::Parameter);
  declared.type = declared_orientation(analyzer, named, source, subject);
  declared.modifiers = {source.type->modifiers.bits | named.qualifiers.bits};
  check_modifiers(analyzer, *source.type, subject, named.qualifiers);
  if (declared.has(Modifier::Constexpr)) {
    declared.modifiers.insert(Modifier::Const);
    if (subject == Subject::Global)
      declared.modifiers.insert(Modifier::Static);
  }
  declared.annotations = source.annotations;
  check_annotations(analyzer, source, subject);

  llvm::SmallVector<syntax::Attribute, 4> written(source.attributes);
  llvm::append_range(written, source.type->leading_attributes);
  if (!is_handle(*source.type))
    llvm::append_range(written, source.type->attributes);
  declared.attributes = attributes(analyzer, written, subject);
  const Type *leaf = declared.type->innermost();
  if (const Attribute *format = declared.attributes.find(AttributeKind::ImageFormat);
      format && !leaf->has_objects && !leaf->is(Category::Error))
    analyzer.report(format->location, Message::BadModifier, info(format->kind).name, "'" + spelling(leaf) + "'");
}

void check_modifiers(Analyzer &analyzer, const syntax::TypeName &source, Subject subject, Set<Modifier> qualifiers) {
  const Set<Modifier> all{source.modifiers.bits | qualifiers.bits};
  for (std::uint64_t bits = all.bits; bits != 0; bits &= bits - 1) {
    const ModifierInfo &modifier = rows<Modifier>[std::countr_zero(bits)];
    if (!modifier.subjects.empty() && !modifier.subjects.contains(subject))
      analyzer.report(source.location, Message::BadModifier, modifier.name, info(subject).name);
    for (const std::string_view opposite : modifier.opposites)
      if (all.contains(*named<Modifier>(opposite)))
        analyzer.report(source.location, Message::ConflictingModifiers, modifier.name, opposite);
  }
}

void check_annotations(Analyzer &analyzer, const SourceDecl &source, Subject subject) {
  const syntax::Annotations &given = source.annotations;
  const SubjectInfo &row = info(subject);
  const auto refuse = [&](std::string_view what) {
    analyzer.report(source.location, Message::MisplacedAnnotation, what, row.name);
  };
  if (!given.semantic.empty() && !row.takes_semantic)
    refuse("a semantic");
  if (!given.registers.empty() && !row.takes_register)
    refuse("a register");
  if (given.bit_width && subject != Subject::Field)
    refuse("a width in bits");
  if (given.bit_width && !given.semantic.empty())
    analyzer.report(source.location, Message::MisplacedAnnotation, "a semantic", "a bit field");
  if (given.pack_offset && (subject != Subject::Global || !analyzer.context.block))
    analyzer.report(source.location, Message::NotAllowedHere, "'packoffset' outside a constant buffer");
}

void check_registers(Analyzer &analyzer, Variable &variable) {
  const Type *leaf = variable.type->innermost();
  ArrayRef<syntax::RegisterBinding> &registers = variable.annotations.registers;
  if (registers.empty())
    return;
  // Constants may also have the registers that FXC had for bools and integers, which mean nothing.
  std::string letters = "cbi";
  if (leaf->is(Category::Resource))
    letters = info(info(leaf->kind).resource_class).letter;
  // A texture that brings its own sampler may have the register of either.
  if (leaf->traits().contains(Trait::Combined))
    letters += info(ResourceClass::Sampler).letter;
  const auto fits = [&](const auto &given) { return given.letter == 0 || StringRef(letters).contains(given.letter); };
  // Direct3D 9 had one register for a texture and its sampler, so DXC still takes either letter for both.
  const auto is_of_either = [](char letter) {
    return letter == info(ResourceClass::SRV).letter[0] || letter == info(ResourceClass::Sampler).letter[0];
  };
  const bool has_other_letter =
      is_of_either(letters[0]) && is_of_either(registers[0].letter) && llvm::none_of(registers, fits);
  // For Vulkan the letter stays, since it chooses among the flags that shift and bind registers.
  if (has_other_letter && analyzer.options.target == Target::DirectX) {
    llvm::SmallVector<syntax::RegisterBinding, 1> own(registers);
    for (syntax::RegisterBinding &given : own)
      given.letter = is_of_either(given.letter) ? letters[0] : given.letter;
    registers = analyzer.arena.copy(own);
  }
  if (!has_other_letter && (leaf->is(Category::Resource) || !leaf->has_objects) && llvm::none_of(registers, fits))
    analyzer.report(registers[0].location, Message::WrongRegister, variable.name, letters.substr(0, 1),
                    std::string(1, registers[0].letter));

  std::map<std::pair<StringRef, char>, const syntax::RegisterBinding *> seen;
  for (const syntax::RegisterBinding &given : registers) {
    const auto is_stage = [&](const StageInfo &stage) {
      return given.profile.split('_').first == StringRef(stage.profile);
    };
    const syntax::RegisterBinding &first = *seen.try_emplace({given.profile, given.letter}, &given).first->second;
    if (!given.profile.empty() && llvm::none_of(rows<Stage>, is_stage))
      analyzer.report(given.location, Message::UnknownProfile, given.profile);
    else if (first.number != given.number || first.space != given.space)
      analyzer.report(given.location, Message::TwoRegisters, variable.name);
    else if (given.space && !leaf->has_objects)
      analyzer.report(given.location, Message::MisplacedAnnotation, "a register space",
                      "a constant outside a constant buffer");
  }
}

} // namespace bindery::sema
