// Storage for trees that live as long as one compile.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Allocator.h>

namespace bindery {

class Arena {
public:
  template <class T> T *make() { return new (room_for<T>()) T{}; }
  template <class T> T *make(const T &value) { return new (room_for<T>()) T(value); }

  template <class Range> auto copy(const Range &range) { return llvm::ArrayRef(range).copy(allocator_); }
  llvm::StringRef copy_text(llvm::StringRef text) { return text.copy(allocator_); }

private:
  template <class T> void *room_for() {
    static_assert(std::is_trivially_destructible_v<T>, "nothing in an arena is destroyed");
    return allocator_.Allocate<T>();
  }

  llvm::BumpPtrAllocatorImpl<llvm::MallocAllocator, 1 << 16> allocator_;
};

} // namespace bindery
