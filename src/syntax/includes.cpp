#include "syntax/includes.hpp"

#include "support/source_files.hpp"

#include <bindery/generated/driver_messages_rows.hpp>

#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/StringSet.h>

namespace bindery::syntax {
namespace {

namespace path = llvm::sys::path;
using llvm::StringRef;

struct Inclusion {
  StringRef path;
  /// The place of the `#include`, which is invalid for the input.
  clang::SourceLocation from;
};

std::vector<Inclusion> first_inclusions(const clang::SourceManager &sources) {
  std::vector<Inclusion> inclusions;
  llvm::DenseSet<clang::FileEntryRef> seen;
  for (unsigned i = 0; i < sources.local_sloc_entry_size(); ++i)
    if (const clang::SrcMgr::SLocEntry &entry = sources.getLocalSLocEntry(i); entry.isFile())
      if (const auto file = entry.getFile().getContentCache().OrigEntry;
          file && !file->getName().starts_with(built_in_folder) && seen.insert(*file).second)
        inclusions.push_back({file->getName(), entry.getFile().getIncludeLoc()});
  return inclusions;
}

clang::SourceLocation includer_of(clang::SourceLocation location, const clang::SourceManager &sources) {
  return sources.getIncludeLoc(sources.getFileID(sources.getExpansionLoc(location)));
}

/// Follows `name` from a folder without regard to case, and returns it as the disk spells it.
std::optional<std::string> real_name(llvm::vfs::FileSystem &files, StringRef folder, StringRef name) {
  const std::string slashed = path::convert_to_slash(name, path::Style::windows);
  llvm::SmallString<128> real(path::root_path(slashed));
  const StringRef relative = path::relative_path(slashed);
  for (const StringRef part : llvm::make_range(path::begin(relative), path::end(relative))) {
    std::string found = part == "." || part == ".." ? part.str() : "";
    std::error_code error;
    for (auto entry = files.dir_begin(path::is_absolute(real) ? real.str().str() : (folder + "/" + real).str(), error);
         !error && entry != llvm::vfs::directory_iterator() && found != part; entry.increment(error))
      if (const StringRef other = path::filename(entry->path()); other.equals_insensitive(part))
        found = other;
    if (found.empty())
      return std::nullopt;
    path::append(real, found);
  }
  return real == slashed ? std::nullopt : std::optional(std::string(real));
}

class OtherCase final : public clang::PPCallbacks {
public:
  OtherCase(clang::Preprocessor &preprocessor, Diagnostics &diagnostics)
      : preprocessor_(preprocessor), diagnostics_(diagnostics) {}

private:
  void InclusionDirective(clang::SourceLocation hash, const clang::Token &, StringRef name, bool is_angled,
                          clang::CharSourceRange range, clang::OptionalFileEntryRef file, StringRef, StringRef,
                          const clang::Module *, bool, clang::SrcMgr::CharacteristicKind) override {
    if (file)
      return;
    const clang::SourceManager &sources = preprocessor_.getSourceManager();
    std::vector<StringRef> folders;
    for (clang::SourceLocation place = hash; place.isValid() && !is_angled; place = includer_of(place, sources))
      if (const auto includer = sources.getFileEntryRefForID(sources.getFileID(sources.getExpansionLoc(place))))
        folders.push_back(includer->getDir().getName());
    for (const clang::DirectoryLookup &folder : preprocessor_.getHeaderSearchInfo().search_dir_range())
      folders.push_back(folder.getName());
    for (const StringRef folder : folders)
      if (const auto real = real_name(sources.getFileManager().getVirtualFileSystem(), folder, name))
        return diagnostics_.report(range.getBegin().getRawEncoding(), DriverMessage::OtherCase, *real);
  }

  clang::Preprocessor &preprocessor_;
  Diagnostics &diagnostics_;
};

} // namespace

std::vector<std::string> included_files(const clang::SourceManager &sources) {
  std::vector<std::string> paths;
  for (const Inclusion &inclusion : first_inclusions(sources))
    paths.emplace_back(path::remove_leading_dotslash(inclusion.path));
  return paths;
}

// Build tools parse these lines, so they have DXC's form.
std::vector<SourceText> source_texts(const clang::SourceManager &sources) {
  std::vector<SourceText> texts;
  llvm::StringSet<> seen;
  for (unsigned i = 0; i < sources.local_sloc_entry_size(); ++i)
    if (const clang::SrcMgr::SLocEntry &entry = sources.getLocalSLocEntry(i); entry.isFile())
      if (const clang::SrcMgr::FileInfo &file = entry.getFile();
          file.getContentCache().OrigEntry && seen.insert(file.getName()).second)
        texts.push_back({file.getName(), file.getContentCache().getBufferDataIfLoaded().value_or("")});
  return texts;
}

std::string include_trace(const clang::SourceManager &sources) {
  std::string text;
  for (auto [name, from] : first_inclusions(sources)) {
    int depth = -1;
    for (; from.isValid(); from = includer_of(from, sources))
      ++depth;
    if (depth >= 0)
      text += "; Opening file [" + name.str() + "], stack top [" + std::to_string(depth) + "]\n";
  }
  return text;
}

void note_other_case(clang::Preprocessor &preprocessor, Diagnostics &diagnostics) {
  preprocessor.addPPCallbacks(std::make_unique<OtherCase>(preprocessor, diagnostics));
}

} // namespace bindery::syntax
