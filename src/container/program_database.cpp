// A program database is a multi-stream file: blocks of one size, and a directory that lists the blocks of each stream.
#include "container/cursor.hpp"
#include "container/debug_record.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/MathExtras.h>

using namespace llvm;

namespace bindery::container {

Expected<ProgramDatabase> container_in_program_database(StringRef bytes) {
  constexpr uint32_t identity_stream = 1, container_stream = 5, absent = 0xFFFFFFFF, hash_offset = 12;
  if (!is_program_database(bytes))
    return createStringError("it is not a program database");
  Cursor header(bytes);
  const uint64_t block_size = header.skip(/*magic*/ 32).word();
  const uint32_t directory_size = header.skip(/*map of free blocks, and count of blocks*/ 8).word();

  bool is_damaged = block_size < 512;
  const auto gather = [&](Cursor &numbers, uint64_t size) {
    std::string stream;
    is_damaged |= size > bytes.size();
    while (!is_damaged && stream.size() < size) {
      Cursor block(bytes);
      stream += block.skip(numbers.word() * block_size).bytes(std::min(block_size, size - stream.size()));
      is_damaged |= !block || !numbers;
    }
    return stream;
  };
  const std::string directory_blocks =
      gather(header.skip(4), is_damaged ? 0 : divideCeil(directory_size, block_size) * sizeof(uint32_t));
  Cursor numbers(directory_blocks);
  const std::string directory = gather(numbers, directory_size);

  Cursor blocks(directory);
  Cursor sizes(blocks.bytes(uint64_t{blocks.word()} * sizeof(uint32_t)));
  std::array<std::string, container_stream + 1> streams;
  for (std::string &stream : streams)
    if (const uint32_t size = sizes.word(); size != absent)
      stream = gather(blocks, size);

  ProgramDatabase database{std::move(streams[container_stream]), {}};
  Cursor identity(streams[identity_stream]);
  copy(identity.skip(hash_offset).bytes(database.hash.size()), database.hash.begin());
  if (is_damaged || !sizes || !identity)
    return createStringError("the program database is damaged");
  return database;
}

} // namespace bindery::container
