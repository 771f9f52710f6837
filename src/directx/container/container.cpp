#include "directx/container/container.hpp"

#include <llvm/ADT/StringExtras.h>

#include <bit>
#include <utility>

using namespace llvm;

namespace bindery::directx {
namespace {

/// MD5's compression function (RFC 1321). llvm::MD5 gives its state only after padding of its own.
class Md5Blocks {
public:
  static constexpr size_t block_size = 64;

  void add(StringRef blocks) {
    for (; !blocks.empty(); blocks = blocks.drop_front(block_size)) {
      std::array<uint32_t, 4> next = state_;
      [&]<size_t... Step>(std::index_sequence<Step...>) {
        (step<Step>(next, blocks), ...);
      }(std::make_index_sequence<64>());
      for (size_t i = 0; i < next.size(); ++i)
        state_[i] += next[i];
    }
  }

  ArrayRef<uint32_t> state() const { return state_; }

private:
  template <size_t Step> static void step(std::array<uint32_t, 4> &state, StringRef block) {
    constexpr size_t round = Step / 16;
    constexpr int rotations[4][4] = {{7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
    constexpr size_t words[] = {Step, 5 * Step + 1, 3 * Step + 5, 7 * Step};
    const auto [a, b, c, d] = state;
    const uint32_t mixes[] = {(b & c) | (~b & d), (b & d) | (c & ~d), b ^ c ^ d, c ^ (b | ~d)};
    const uint32_t sum =
        a + mixes[round] + sines[Step] + support::endian::read32le(block.begin() + words[round] % 16 * 4);
    state = {d, b + std::rotl(sum, rotations[round][Step % 4]), b, c};
  }

  static constexpr uint32_t sines[] = {
      0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
      0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821,
      0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
      0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a,
      0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
      0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
      0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
      0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391};

  std::array<uint32_t, 4> state_{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476};
};

} // namespace

// This is MD5, but the last block starts with the number of bits and ends with twice the number of bytes, plus one.
std::string signature_of(StringRef signed_bytes) {
  constexpr size_t block = Md5Blocks::block_size, room = block - 2 * sizeof(uint32_t);
  Md5Blocks md5;
  const StringRef rest = signed_bytes.take_back(signed_bytes.size() % block);
  md5.add(signed_bytes.drop_back(rest.size()));

  Bytes last;
  if (rest.size() < room)
    last.words(signed_bytes.size() * 8).append(rest).bytes(0x80);
  else
    last.append(rest).bytes(0x80).pad(block).words(signed_bytes.size() * 8);
  last.pad(block).data.resize(last.size() - sizeof(uint32_t));
  md5.add(last.words(signed_bytes.size() * 2 + 1).data);
  return Bytes().all_words(md5.state()).data;
}

std::string write_container(ArrayRef<Part> parts, bool is_signed) {
  constexpr uint32_t header_size = 32;
  const uint32_t first_part = header_size + parts.size() * sizeof(uint32_t);
  Bytes offsets, contents;
  for (const Part &part : parts) {
    offsets.words(first_part + contents.size());
    contents.append(part.name).words(part.contents.size()).append(part.contents.data);
  }
  Bytes body;
  body.halves(1, 0).words(first_part + contents.size(), parts.size()).append(offsets.data).append(contents.data);
  return "DXBC" + (is_signed ? signature_of(body.data) : std::string(sizeof(Digest), 0)) + body.data;
}

// A multi-stream file whose stream 1 identifies it and whose stream 5 is the container.
std::string write_program_database(StringRef container, const Digest &shader_hash) {
  constexpr uint32_t block_size = 4096, directory_map_block = 3, version_7 = 20000404;
  Bytes file;
  file.data.resize((directory_map_block + 1) * block_size);
  const auto add_blocks = [&](StringRef stream, Bytes &numbers) {
    for (; !stream.empty(); stream = stream.substr(block_size)) {
      // Two blocks in each run of this many belong to the maps of free blocks.
      if (file.size() / block_size % block_size == 1)
        file.data.append(2 * block_size, 0);
      numbers.words(file.size() / block_size);
      file.append(stream.take_front(block_size)).pad(block_size);
    }
  };

  Bytes identity;
  identity.words(version_7, /*time*/ 0, /*age*/ 1).append(toStringRef(shader_hash));
  identity.words(0, 0, 1, 0, 0, 0, 0); // No named streams or features
  Bytes directory, directory_map;
  directory.words(6, 0, identity.size(), 0, 0, 0, container.size());
  add_blocks(identity.data, directory);
  add_blocks(container, directory);
  add_blocks(directory.data, directory_map);
  file.data.replace(directory_map_block * block_size, directory_map.size(), directory_map.data);

  Bytes header;
  header.append({"Microsoft C/C++ MSF 7.00\r\n\032DS\0\0\0", 32});
  header.words(block_size, /*map of free blocks*/ 1, file.size() / block_size, directory.size(), 0,
               directory_map_block);
  return file.data.replace(0, header.size(), header.data);
}

} // namespace bindery::directx
