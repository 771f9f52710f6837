// A name counts as used if it is spelled again anywhere in its scope, whatever it means there. That misses a few unused
// names, but needs no semantic analysis, and is right for a use in a template that is never instantiated.
#include "syntax/unused.hpp"

#include <bindery/generated/syntax_messages_rows.hpp>

#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/ScopedHashTable.h>
#include <llvm/Support/SaveAndRestore.h>

namespace bindery::syntax {
namespace {

bool is_static(const Decl &declaration) { return declaration.type->modifiers.contains(Modifier::Static); }

class Walk {
public:
  Walk(ArrayRef<Token> tokens, Reporter &reporter) : reporter_(reporter) {
    for (const auto [index, token] : llvm::enumerate(tokens)) {
      if (token.identifier() || token.kind == tok::r_brace)
        indices_[token.location] = index;
      if (token.identifier() && (index == 0 || tokens[index - 1].kind != tok::period))
        mentions_[token.identifier()].push_back(index);
    }
  }

  void globals(ArrayRef<const Decl *> declarations) {
    for (const Decl *one : declarations) {
      if (one->kind == Decl::Namespace) {
        const Names::ScopeTy scope(names_);
        globals(one->members);
      } else if (one->kind == Decl::Block) {
        globals(one->members);
      } else if (one->kind == Decl::Variable && one->name.is_simple()) {
        names_.insert(one->identifier(), {one->location, "a global variable"});
        check_static(*one, one->type->modifiers.contains(Modifier::Const) ? SyntaxMessage::UnusedConstant
                                                                          : SyntaxMessage::UnusedVariable);
      } else if (one->kind == Decl::Function && one->name.is_simple() && one->is_definition) {
        check_static(*one, SyntaxMessage::UnusedFunction);
      }
      definition(*one);
    }
  }

private:
  struct Declared {
    Location location = 0;
    const char *what = nullptr;
  };
  using Names = llvm::ScopedHashTable<const Identifier *, Declared>;

  /// Walks the functions in a declaration.
  void definition(const Decl &source) {
    const llvm::SaveAndRestore in_template(is_in_template_, is_in_template_ || source.is_template);
    if (source.kind == Decl::Function && source.body) {
      const Names::ScopeTy scope(names_);
      for (const Decl *parameter : source.members)
        local(*parameter, source.body->location, SyntaxMessage::UnusedParameter, "a parameter");
      statement(source.body, source.body->location);
    } else if (source.kind == Decl::TypeOnly && source.type->definition) {
      definition(*source.type->definition);
    } else if (source.kind == Decl::Struct) {
      members(source);
    }
  }

  void members(const Decl &source) {
    // A static method and a nested struct have no object, so no member is in their way.
    const auto is_method = [](const Decl *member) { return member->kind == Decl::Function && !is_static(*member); };
    for (const Decl *member : source.members)
      if (!is_method(member))
        definition(*member);
    const Names::ScopeTy scope(names_);
    for (const Decl *member : source.members)
      if (member->kind == Decl::Variable && member->identifier())
        names_.insert(member->identifier(), {member->location, "a member"});
    for (const Decl *member : llvm::make_filter_range(source.members, is_method))
      definition(*member);
  }

  /// `end` is the brace that closes the block around the statement.
  void statement(const Stmt *source, Location end) {
    if (!source)
      return;
    if (source->kind == Stmt::Declaration) {
      for (const Decl *one : source->declarations)
        if (one->kind == Decl::Variable)
          local(*one, end, SyntaxMessage::UnusedVariable, "a local variable");
      return;
    }
    const Names::ScopeTy scope(names_);
    for (const Stmt *inner : source->statements)
      statement(inner, source->location);
    statement(source->initializer, end);
    for (const Stmt *branch : {source->body, source->otherwise}) {
      const Names::ScopeTy own(names_);
      statement(branch, end);
    }
  }

  void local(const Decl &variable, Location end, SyntaxMessage if_unused, const char *what) {
    const Identifier *name = variable.identifier();
    if (!name)
      return;
    if (const Declared outer = names_.lookup(name); outer.what) {
      reporter_.report(variable.location, SyntaxMessage::Shadows, name, outer.what);
      reporter_.report(outer.location, SyntaxMessage::Shadowed);
    }
    names_.insert(name, {variable.location, what});
    const ArrayRef<size_t> mentions = mentions_[name];
    const size_t *next = llvm::upper_bound(mentions, indices_.lookup(variable.location));
    if ((next == mentions.end() || *next > indices_.lookup(end)) && may_be_reported(variable))
      reporter_.report(variable.location, if_unused, name);
  }

  /// A header offers more than any one shader uses, so only the main file is checked.
  void check_static(const Decl &source, SyntaxMessage if_unused) {
    if (is_static(source) && mentions_[source.identifier()].size() == 1 && may_be_reported(source) &&
        reporter_.sources().isWrittenInMainFile(clang::SourceLocation::getFromRawEncoding(source.location)))
      reporter_.report(source.location, if_unused, source.identifier());
  }

  /// As in DXC, a ray query is never unused. An attribute may give a declaration a purpose of its own.
  bool may_be_reported(const Decl &source) const {
    const Name &type = source.type->name;
    return !is_in_template_ && !source.is_template && source.attributes.empty() &&
           (type.parts.empty() || type.last().identifier->text != "RayQuery");
  }

  Reporter &reporter_;
  /// Where the names and closing braces are among the tokens, and where each name is spelled other than as a member.
  llvm::DenseMap<Location, size_t> indices_;
  llvm::DenseMap<const Identifier *, std::vector<size_t>> mentions_;
  Names names_;
  Names::ScopeTy global_scope_{names_};
  bool is_in_template_ = false;
};

} // namespace

void warn_of_names(ArrayRef<const Decl *> declarations, ArrayRef<Token> tokens, Reporter &reporter) {
  constexpr SyntaxMessage messages[] = {SyntaxMessage::UnusedVariable, SyntaxMessage::UnusedConstant,
                                        SyntaxMessage::UnusedParameter, SyntaxMessage::UnusedFunction,
                                        SyntaxMessage::Shadows};
  if (llvm::any_of(messages, [&](SyntaxMessage message) { return reporter.may_show(info(message).group); }))
    Walk(tokens, reporter).globals(declarations);
}

} // namespace bindery::syntax
