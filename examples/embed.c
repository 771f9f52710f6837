/* Compiles a shader in process, with its header from memory, and prints where Vulkan expects its resources. */
#include <bindery.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char header[] = "RWBuffer<float> squares : register(u2, space1);\n";
static const char source[] = "#include \"buffers.hlsli\"\n"
                             "[numthreads(64, 1, 1)] void main(uint i : SV_DispatchThreadID) { squares[i] = i * i; }\n";

static const char *read_file(void *user, const char *path, size_t *size) {
  (void)user;
  *size = strlen(header);
  return strcmp(path, "buffers.hlsli") == 0 ? header : NULL;
}

int main(void) {
  const char *const arguments[] = {"-T", "cs_6_0", "-spirv"};
  const bindery_request request = {arguments, 3, source, strlen(source), read_file, NULL};
  const bindery_result *result = bindery_compile(&request);

  fputs(result->log, stderr);
  printf("%zu bytes\n", result->code_size);
  for (size_t i = 0; i < result->resource_count; ++i) {
    const bindery_resource *resource = &result->resources[i];
    printf("%s %s: set %" PRId64 ", binding %" PRId64 "\n", resource->type, resource->name, resource->set,
           resource->binding);
  }

  const bool succeeded = result->succeeded;
  bindery_free(result);
  return succeeded ? 0 : 1;
}
