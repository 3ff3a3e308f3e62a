/* Any bytes as a raw file. They are either added and can be written, or leave no trace. */
#include "report/raw.h"

#include "tools/fatal.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static bool discard(void *context, const char *bytes, size_t size) {
  (void)context, (void)bytes, (void)size;
  return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  struct arena arena = tool_arena();
  struct profile *profile = profile_create(&arena);
  struct profile before;
  memcpy(&before, profile, sizeof before);
  if (raw_add_to_profile(profile, bytes, size))
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the padding was copied too.
    assert(memcmp(&before, profile, sizeof before) == 0);
  else
    profile_write_yaml(profile, discard, NULL);
  arena_release(&arena);
  return 0;
}
