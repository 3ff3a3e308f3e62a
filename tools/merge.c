#include "tools/command.h"
#include "tools/load.h"
#include "tools/output.h"
#include "tools/view/terminal.h"

#include <limits.h>

static void merge_file(struct profile *sum, const char *path) {
  struct arena arena = tool_arena();
  if (!profile_merge(sum, load_profile(&arena, path)))
    fatal("%s: adding this report overflows a 64-bit count", path);
  arena_release(&arena);
}

static int merge(struct arguments *arguments) {
  const char *output = NULL;
  for (const char *value; next_option(arguments, &value);)
    output = value;
  require_operands(arguments, 1, INT_MAX);
  output_check(output);
  struct profile *sum = profile_create(arguments->arena);
  for (int i = 0; i < arguments->count; i++) {
    progress_show("merging", (uint64_t)i, (uint64_t)arguments->count);
    merge_file(sum, arguments->words[i]);
  }
  progress_clear();
  save_profile(sum, output);
  return EXIT_OK;
}

static const struct command_option options[] = {
    {"output", 'o', "FILE", "write the report to FILE instead of standard output"},
    {0},
};

const struct command merge_command = {
    .name = "merge",
    .summary = "add up reports from CI shards or MPI ranks",
    .operands = "REPORT...",
    .description = "Adds up reports. Their order does not change the result.",
    .options = options,
    .example = "icount merge -o all.yaml shard1.yaml shard2.yaml",
    .run = merge,
};
