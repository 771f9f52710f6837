#include "sema/exports.hpp"

#include "sema/mangling.hpp"

#include <bindery/generated/stages_rows.hpp>

#include <llvm/ADT/StringSet.h>

namespace bindery::sema {
namespace {

bool is_exported_by_default(const Analyzer &analyzer, const Function &function) {
  return analyzer.options.default_linkage == Linkage::External && !function.has(Modifier::Static) &&
         !function.has(Modifier::Inline) && llvm::none_of(analyzer.program.entry_points, [&](const EntryPoint &entry) {
           return entry.patch_constant_function == &function;
         });
}

/// Returns what stands between `\01?` and the first `@` of a mangled name, and any other name as it is.
StringRef unmangled(StringRef name) { return name.consume_front("\01?") ? name.split('@').first : name; }

/// Carries out `-exports`.
class Selection {
public:
  explicit Selection(Analyzer &analyzer) : analyzer_(analyzer), program_(analyzer.program) {
    for (const ExportedName &wanted : analyzer.options.exports)
      names_[wanted.source].push_back(unmangled(wanted.name));
  }

  void run() {
    for (const EntryPoint &entry : std::exchange(program_.entry_points, {}))
      add_entry_point(entry);
    for (const Function *function : program_.library_functions)
      if (!function->has(Modifier::Static)) {
        const std::string symbol = mangle(program_, *function, function->name);
        add_function(*function, names_.contains(symbol) ? StringRef(symbol) : plain_key(*function));
      }
    for (const ExportedName &wanted : analyzer_.options.exports)
      if (found_.insert(wanted.source).second)
        analyzer_.report(analyzer_.start_of_file, Message::NoSuchExport, unmangled(wanted.source));
  }

private:
  /// DXC knows a function in a namespace only by its last name.
  StringRef plain_key(const Function &function) const {
    return names_.contains(function.name) ? function.name : function.name.substr(function.name.rfind(':') + 1);
  }

  /// The names that the flag gives to what it calls `key`. A renamed function stays in its namespace.
  llvm::SmallVector<StringRef, 1> names_of(const Function &function, StringRef key) {
    found_.insert(key);
    llvm::SmallVector<StringRef, 1> names;
    for (const StringRef given : names_.lookup(key)) {
      const std::string whole =
          (function.name.take_front(function.name.rfind(':') + 1) + given.substr(given.rfind(':') + 1)).str();
      if (!llvm::is_contained(names, whole))
        names.push_back(analyzer_.arena.copy_text(whole));
    }
    return names;
  }

  void claim(const std::string &symbol, const Function &function, StringRef name) {
    if (!symbols_.insert(symbol).second)
      analyzer_.report(function.location, Message::ExportedTwice, name);
  }

  void add_function(const Function &function, StringRef key) {
    for (const StringRef name : names_of(function, key)) {
      claim(mangle(program_, function, name), function, name);
      program_.exports.push_back({&function, name});
    }
  }

  /// Only the shaders of ray tracing have mangled names. For any other, that name means its code as a plain function.
  void add_entry_point(EntryPoint entry) {
    const Function &function = *entry.function;
    const bool is_mangled = info(entry.stage).is_ray_tracing;
    const std::string symbol = mangle(program_, function, function.name);
    if (!is_mangled)
      add_function(function, symbol);
    for (const StringRef name :
         names_of(function, is_mangled && names_.contains(symbol) ? StringRef(symbol) : plain_key(function))) {
      claim(is_mangled ? mangle(program_, function, name) : name.str(), function, name);
      entry.name = name;
      program_.entry_points.push_back(entry);
    }
  }

  Analyzer &analyzer_;
  Program &program_;
  llvm::StringMap<llvm::SmallVector<StringRef, 1>> names_;
  llvm::StringSet<> found_, symbols_;
};

bool may_be_external(const Function &function) {
  return function.needed_at != 0 && !function.body && !function.origin && function.scope->kind == Scope::Namespace &&
         !function.has(Modifier::Static) &&
         llvm::none_of(function.parameters, std::mem_fn(&Variable::is_shared_parameter));
}

void give_symbols(Analyzer &analyzer) {
  const auto symbol = [&](const Function &function, StringRef name) {
    return analyzer.arena.copy_text(mangle(analyzer.program, function, name));
  };
  for (EntryPoint &entry : analyzer.program.entry_points)
    if (info(entry.stage).is_ray_tracing)
      entry.symbol = symbol(*entry.function, entry.name);
  for (Export &offered : analyzer.program.exports)
    offered.symbol = symbol(*offered.function, offered.name);
  for (Function &function : analyzer.program.functions)
    if (may_be_external(function))
      function.external_symbol = symbol(function, function.name);
}

} // namespace

void choose_exports(Analyzer &analyzer) {
  Program &program = analyzer.program;
  if (!analyzer.options.exports.empty())
    Selection(analyzer).run();
  else
    for (const Function *function : program.library_functions)
      if (function->has(Modifier::Export) || is_exported_by_default(analyzer, *function))
        program.exports.push_back({function, function->name, !function->has(Modifier::Export)});
  if (analyzer.options.exports_only_shaders)
    program.exports.clear();
  if (analyzer.options.target == Target::DirectX && !analyzer.options.stage)
    give_symbols(analyzer);
}

} // namespace bindery::sema
