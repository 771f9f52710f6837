// Shared libraries on POSIX systems. This is a file of its own so that a static executable does not link `dlopen`.
#include "platform/platform.hpp"

#include <dlfcn.h>

namespace bindery::platform {

std::string library_file_name(std::string_view name) {
#ifdef __APPLE__
  return "lib" + std::string(name) + ".dylib";
#else
  return "lib" + std::string(name) + ".so";
#endif
}

void *load_function(const std::string &file_name, const char *symbol) {
  static const char in_this_module = 0;
  void *library = nullptr;
  // For an executable, glibc gives the name that it was started by. Without a slash, that does not tell its folder.
  if (Dl_info self{};
      dladdr(&in_this_module, &self) != 0 && std::string_view(self.dli_fname).find('/') != file_name.npos)
    library = dlopen((folder_of(self.dli_fname) + file_name).c_str(), RTLD_LAZY | RTLD_LOCAL);
  if (!library)
    library = dlopen(file_name.c_str(), RTLD_LAZY | RTLD_LOCAL);
  return library ? dlsym(library, symbol) : nullptr;
}

} // namespace bindery::platform
