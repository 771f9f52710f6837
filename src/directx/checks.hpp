// Refuses, with a place in the source, the lowered code that the validator would refuse. A check changes nothing.
#pragma once

namespace bindery::directx {

struct Routine;
struct Shader;

/// The operations and the control flow of every function.
void check_code(const Shader &shader);
/// The attributes, signatures and groupshared memory of every entry point. It needs the results of `survey`.
void check_entry_points(const Shader &shader);
void check_node(const Routine &routine, const Shader &shader);

} // namespace bindery::directx
