// What a declaration says besides its type, and whether it may say so where it stands.
#include "sema/analyzer.hpp"

#include <bindery/generated/stages_rows.hpp>

namespace bindery::sema {

void Analyzer::describe(Declared &declared, const SourceDecl &source, Subject subject, const Type *deduced) {
  if (const Identifier *identifier = source.identifier())
    declared.name = identifier->text;
  declared.location = source.location;
  const QualifiedType named = deduced ? QualifiedType{deduced} : declared_type(source);
  declared.type = declared_orientation(named, source, subject);
  declared.modifiers = {source.type->modifiers.bits | named.qualifiers.bits};
  check_modifiers(*source.type, subject, named.qualifiers);
  declared.annotations = source.annotations;
  check_annotations(source, subject);

  llvm::SmallVector<syntax::Attribute, 4> written(source.attributes);
  llvm::append_range(written, source.type->leading_attributes);
  if (!is_handle(*source.type))
    llvm::append_range(written, source.type->attributes);
  declared.attributes = attributes(written, subject);
  const Type *leaf = declared.type->innermost();
  if (const Attribute *format = declared.attributes.find(AttributeKind::ImageFormat);
      format && !leaf->has_objects && !leaf->is(Category::Error))
    report(format->location, Message::BadModifier, info(format->kind).name, "'" + spelling(leaf) + "'");
}

void Analyzer::check_modifiers(const syntax::TypeName &source, Subject subject, Set<Modifier> qualifiers) {
  const Set<Modifier> all{source.modifiers.bits | qualifiers.bits};
  for (std::uint64_t bits = all.bits; bits != 0; bits &= bits - 1) {
    const ModifierInfo &modifier = rows<Modifier>[std::countr_zero(bits)];
    if (!modifier.subjects.empty() && !modifier.subjects.contains(subject))
      report(source.location, Message::BadModifier, modifier.name, info(subject).name);
    for (const std::string_view opposite : modifier.opposites)
      if (all.contains(*named<Modifier>(opposite)))
        report(source.location, Message::ConflictingModifiers, modifier.name, opposite);
  }
}

void Analyzer::check_annotations(const SourceDecl &source, Subject subject) {
  const syntax::Annotations &given = source.annotations;
  const SubjectInfo &row = info(subject);
  const auto refuse = [&](std::string_view what) {
    report(source.location, Message::MisplacedAnnotation, what, row.name);
  };
  if (!given.semantic.empty() && !row.takes_semantic)
    refuse("a semantic");
  if (!given.registers.empty() && !row.takes_register)
    refuse("a register");
  if (given.bit_width && subject != Subject::Field)
    refuse("a width in bits");
  if (given.bit_width && !given.semantic.empty())
    report(source.location, Message::MisplacedAnnotation, "a semantic", "a bit field");
  if (given.pack_offset && (subject != Subject::Global || !context_.block))
    report(source.location, Message::NotAllowedHere, "'packoffset' outside a constant buffer");
}

void Analyzer::check_registers(const Variable &variable) {
  const Type *leaf = variable.type->innermost();
  const ArrayRef<syntax::RegisterBinding> registers = variable.annotations.registers;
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
  if ((leaf->is(Category::Resource) || !leaf->has_objects) && llvm::none_of(registers, fits))
    report(registers[0].location, Message::WrongRegister, variable.name, letters.substr(0, 1),
           std::string(1, registers[0].letter));

  std::map<std::pair<StringRef, char>, const syntax::RegisterBinding *> seen;
  for (const syntax::RegisterBinding &given : registers) {
    const auto is_stage = [&](const StageInfo &stage) {
      return given.profile.split('_').first == StringRef(stage.profile);
    };
    const syntax::RegisterBinding &first = *seen.try_emplace({given.profile, given.letter}, &given).first->second;
    if (!given.profile.empty() && llvm::none_of(rows<Stage>, is_stage))
      report(given.location, Message::UnknownProfile, given.profile);
    else if (first.number != given.number || first.space != given.space)
      report(given.location, Message::TwoRegisters, variable.name);
    else if (given.space && !leaf->has_objects)
      report(given.location, Message::MisplacedAnnotation, "a register space", "a constant outside a constant buffer");
  }
}

} // namespace bindery::sema
