#include "interpreter.hpp"

#include "wave.hpp"

namespace bindery::test::dxil {
namespace {

/// Which thread a lane is, counting the lanes through the group. Since shader model 6.6, each four lanes are a square
/// of threads if the group's width and height are even, and otherwise four in a row.
std::array<std::uint32_t, 3> thread_of(std::uint32_t lane, const std::array<std::uint32_t, 3> &num_threads) {
  const auto [width, height, depth] = num_threads;
  const std::uint32_t in_layer = lane % (width * height), layer = lane / (width * height);
  if (width % 2 != 0 || height % 2 != 0)
    return {in_layer % width, in_layer / width, layer};
  const std::uint32_t quad = in_layer / 4, quads_in_row = width / 2;
  return {quad % quads_in_row * 2 + lane % 2, quad / quads_in_row * 2 + lane / 2 % 2, layer};
}

/// Each wave runs as far as it can before the next one starts, so that a barrier which is missing changes the result.
void run_group(Group group, const BlockOrders &orders) {
  const Program &program = group.dispatch.program;
  const auto [width, height, depth] = program.num_threads;
  std::vector<Lane> lanes;
  for (std::uint32_t lane = 0; lane < width * height * depth; ++lane)
    lanes.push_back({group, thread_of(lane, program.num_threads), lane % program.wave_size});
  std::vector<Wave> waves;
  for (std::size_t first = 0; first < lanes.size(); first += program.wave_size)
    waves.emplace_back(orders, *program.entry_point,
                       llvm::MutableArrayRef(lanes).drop_front(first).take_front(program.wave_size));

  llvm::SmallPtrSet<const llvm::Instruction *, 2> barriers;
  do {
    barriers.clear();
    for (Wave &wave : waves)
      if (const llvm::Instruction *barrier = wave.run())
        barriers.insert(barrier);
    if (barriers.size() > 1)
      fail("the waves of a group wait at different barriers");
  } while (!barriers.empty());
}

} // namespace

Outcome interpret(Job &job, Watcher watcher) {
  if (!job.shaders.at(0).succeeded)
    return {Outcome::Failed, job.shaders[0].log};
  try {
    const Program program(job.shaders[0].code, watcher ? "ILDB" : "DXIL");
    BlockOrders orders;
    for (llvm::Function &function : *program.entry_point->getParent())
      if (!function.isDeclaration())
        orders.try_emplace(&function, function);
    Dispatch dispatch{program, job, watcher};
    bind_ranges(dispatch);
    for (std::uint32_t z = 0; z < job.groups[2]; ++z)
      for (std::uint32_t y = 0; y < job.groups[1]; ++y)
        for (std::uint32_t x = 0; x < job.groups[0]; ++x)
          run_group({dispatch, {x, y, z}}, orders);
  } catch (const Outcome &outcome) {
    return {outcome.status, outcome.reason + (outcome.status == Outcome::Failed ? "\n" : "")};
  }
  return {};
}

} // namespace bindery::test::dxil
