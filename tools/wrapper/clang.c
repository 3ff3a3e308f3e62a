#include "tools/wrapper/clang.h"

#include <err.h>
#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>

static char *ask(const struct command *clang, const char *question, const struct command *about) {
  struct command command = {0};
  command_append(&command, clang);
  COMMAND_ADD(&command, question);
  command_append(&command, about);
  char *answer = command_output(&command);
  free(command.words);
  return answer;
}

/* In another version the plugin would fail to load, with a message about some missing symbol. */
static void check_version(const struct command *clang) {
  static const char label[] = "clang version ", wanted[] = LLVM_MAJOR ".";
  const char *version = strstr(ask(clang, "--version", &(struct command){0}), label);
  if (!version)
    errx(EXIT_FAILURE, "ICOUNT_CLANG names %s, which is not clang; icount was built for clang %s",
         clang->words[0], LLVM_MAJOR);
  version += strlen(label);
  if (strncmp(version, wanted, strlen(wanted)) != 0)
    errx(EXIT_FAILURE, "ICOUNT_CLANG names %s, which is clang %.*s; icount was built for clang %s",
         clang->words[0], (int)strspn(version, "0123456789."), version, LLVM_MAJOR);
}

struct command clang_command(void) {
  struct command clang = {0};
  const char *chosen = getenv("ICOUNT_CLANG");
  if (!chosen || !*chosen) {
    COMMAND_ADD(&clang, WRAPS_CXX ? LLVM_BIN_DIR "/clang++" : LLVM_BIN_DIR "/clang");
    return clang;
  }
  COMMAND_ADD(&clang, xstrdup(chosen));
  /* Should the variable lead back to a wrapper, that one must not start a third. */
  unsetenv("ICOUNT_CLANG");
  check_version(&clang);
  if (WRAPS_CXX)
    COMMAND_ADD(&clang, "--driver-mode=g++");
  return clang;
}

/* Spares most compilations the question to clang. After -Xlinker and its kin, -E is not clang's. */
static bool plainly_stops_early(const struct command *arguments) {
  for (size_t i = 0; i < arguments->count; i++) {
    const char *word = arguments->words[i], *before = i ? arguments->words[i - 1] : "";
    if ((!strcmp(word, "-c") || !strcmp(word, "-E")) && strncmp(before, "-X", 2) != 0 &&
        strcmp(before, "--for-linker") != 0)
      return true;
  }
  return false;
}

/* clang prints each job on a line that starts with a space, with every word in double quotes. */
static const char *last_job(const char *plan) {
  const char *job = "";
  while ((plan = strstr(plan, "\n \"")))
    job = ++plan;
  return job;
}

#define HAS_WORD(job, word) strstr(job, " \"" word "\"")

static enum link_kind kind_of(const char *job) {
  if (!HAS_WORD(job, "-m\" \"elf_x86_64"))
    return LINK_NONE;
  if (HAS_WORD(job, "-r") || HAS_WORD(job, "--relocatable") || HAS_WORD(job, "-Ur"))
    return LINK_PARTIAL;
  if (HAS_WORD(job, "-shared"))
    return LINK_SHARED;
  /* Only clang's own -static, which precedes the output, means the whole program. */
  const char *is_static = HAS_WORD(job, "-static"), *output = HAS_WORD(job, "-o");
  return is_static && is_static < output ? LINK_STATIC : LINK_DYNAMIC;
}

/* Bitcode can reach a link that has no -flto, so the lld beside clang always gets the plugin. An
 * lld from elsewhere may be too old to know the option, so it gets it only when it must. */
static bool loads_plugin(const char *job, bool optimizes) {
  const char *linker = lrealpath(xstrndup(job + 2, strcspn(job + 2, "\"")));
  const char *name = lbasename(linker);
  return !strcmp(linker, lrealpath(LLVM_BIN_DIR "/ld.lld")) ||
         (optimizes && (!strncmp(name, "lld", 3) || !strncmp(name, "ld.lld", 6)));
}

/* Whether a command links depends on nested response files, configuration files, the kinds of its
 * inputs and which of a thousand options take a value. Only clang knows all that. */
struct link clang_planned_link(const struct command *clang, const struct command *arguments) {
  if (plainly_stops_early(arguments))
    return (struct link){.kind = LINK_NONE};
  const char *job = last_job(ask(clang, "-###", arguments));
  enum link_kind kind = kind_of(job);
  if (kind == LINK_NONE)
    return (struct link){.kind = LINK_NONE};
  bool optimizes = strstr(job, " \"-plugin-opt=mcpu=");
  return (struct link){kind, optimizes, loads_plugin(job, optimizes)};
}
