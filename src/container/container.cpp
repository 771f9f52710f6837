#include "container/container.hpp"

#include "directx/container/container.hpp"

#include <llvm/Support/DataExtractor.h>

using namespace llvm;

namespace bindery::container {
namespace {

constexpr std::size_t signature_offset = 4, signature_size = 16, size_offset = 24, header_size = 32;

} // namespace

std::optional<StringRef> Container::find(StringRef name) const {
  for (const Part &part : parts)
    if (part.name == name)
      return part.contents;
  return std::nullopt;
}

Signature Container::signature() const {
  const StringRef stored = bytes.substr(signature_offset, signature_size);
  // Direct3D gives sixteen ones or twos the meaning "run this without validation".
  if (all_equal(stored.bytes()) && stored.bytes_begin()[0] <= 2)
    return Signature::Absent;
  return stored == directx::signature_of(bytes.substr(signature_offset + signature_size)) ? Signature::Intact
                                                                                          : Signature::Broken;
}

Expected<Container> read(StringRef bytes) {
  if (!is_container(bytes))
    return createStringError("it is not a DXIL container");
  const std::size_t size = bytes.size() < header_size ? 0 : support::endian::read32le(bytes.begin() + size_offset);
  if (size < header_size || size > bytes.size())
    return createStringError("the container is truncated");

  Container container{bytes.take_front(size), {}};
  const DataExtractor data(container.bytes, /*IsLittleEndian=*/true, 0);
  Error error = Error::success();
  std::uint64_t next = size_offset + sizeof(std::uint32_t);
  // Each part must start after the one before it. Otherwise a small file could name one large part millions of times.
  std::uint64_t end = header_size;
  for (std::uint32_t count = data.getU32(&next, &error); !error && count > 0; --count) {
    std::uint64_t offset = data.getU32(&next, &error);
    if (offset < end)
      break;
    const StringRef name = data.getBytes(&offset, 4, &error);
    const std::uint32_t length = data.getU32(&offset, &error);
    const StringRef contents = data.getBytes(&offset, length, &error);
    if (!error)
      container.parts.push_back({name, contents});
    end = offset;
  }
  consumeError(std::move(error));
  if (container.parts.size() != support::endian::read32le(bytes.begin() + size_offset + sizeof(std::uint32_t)))
    return createStringError("the container's table of parts is damaged");
  return container;
}

} // namespace bindery::container
