// Refuses, with a place in the source, the lowered code that the validator would refuse.
#pragma once

namespace bindery::directx {

struct Routine;
struct Shader;

/// The operations and control flow of one function.
void check_code(const Routine &routine, Shader &shader);
/// Of an entry point or a patch constant function.
void check_shared_memory(const Routine &routine, Shader &shader);
/// The attributes and signatures of an entry point.
void check_entry_point(const Routine &routine, Shader &shader);

} // namespace bindery::directx
