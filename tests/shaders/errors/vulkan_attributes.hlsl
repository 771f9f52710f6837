// VERIFY: -T lib_6_6 -spirv
struct S { float x; };
[[vk::push_constant]] static S a; // expected-error {{does not apply to what the application does not bind}}
[[vk::binding(0)]] groupshared int b; // expected-error {{does not apply to what the application does not bind}}
[[vk::push_constant, vk::shader_record_ext]] S c; // expected-error {{cannot be combined with 'vk::push_constant'}}
[[vk::image_format("r32f")]] float d; // expected-error {{'vk::image_format' does not apply to 'float'}}
[[vk::binding(0)]] Texture2D [[vk::binding(1)]] e; // expected-error {{'vk::binding' is given twice}}
