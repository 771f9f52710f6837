/* The compiler as a C library. It is thread-safe, and never prints, exits or writes a file. */
#ifndef BINDERY_H
#define BINDERY_H

#include <bindery/export.h>

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, performance-enum-size): this is C. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct bindery_request {
  /* As on the command line, without the program's name. */
  const char *const *arguments;
  size_t argument_count;
  /* The input's text. If null, the input that the arguments name is read as any other file. */
  const char *source;
  size_t source_size;
  /* Gives the bytes of the file at a path, or null if there is none. They are copied before the next call.
     If this is null, files are read from the disk. */
  const char *(*read_file)(void *user, const char *path, size_t *size);
  void *user;
} bindery_request;

typedef enum bindery_severity { BINDERY_NOTE, BINDERY_WARNING, BINDERY_ERROR } bindery_severity;

typedef struct bindery_message {
  bindery_severity severity;
  const char *text;
  /* Empty and 0 for a message about no place in the source. */
  const char *file;
  uint32_t line;
  uint32_t column;
} bindery_message;

/* What a flag such as -Fh asks to be written. The path "-" stands for standard output. */
typedef struct bindery_file {
  const char *path;
  const char *contents;
  size_t size;
} bindery_file;

/* Where a resource is bound. A number that a target does not give it is -1. */
typedef struct bindery_resource {
  const char *name;
  const char *type;
  /* The number of descriptors; 0 for an unbounded array. */
  uint32_t count;
  bool used;
  int64_t register_number;
  int64_t space;
  int32_t d3d12_descriptor_range_type;
  int64_t set;
  int64_t binding;
  int64_t counter_binding;
  int32_t vk_descriptor_type;
} bindery_resource;

typedef struct bindery_result {
  bool succeeded;
  /* A DXIL container or a SPIR-V module, aligned for 32-bit words. */
  const uint8_t *code;
  size_t code_size;
  /* The messages as the command line prints them. */
  const char *log;
  const bindery_message *messages;
  size_t message_count;
  const bindery_file *files;
  size_t file_count;
  const bindery_resource *resources;
  size_t resource_count;
  /* All of the reflection, as --reflect writes it. */
  const char *reflection_json;
} bindery_result;

/* Never null. All that the result points to lives until bindery_free. */
BINDERY_API const bindery_result *bindery_compile(const bindery_request *request);
BINDERY_API void bindery_free(const bindery_result *result);

BINDERY_API const char *bindery_version(void);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, performance-enum-size) */

#endif
