/* The layer under document.h: libyaml's events, with aliases expanded and the limits enforced. */
#ifndef ICOUNT_TOOLS_INPUT_TOKENS_H
#define ICOUNT_TOOLS_INPUT_TOKENS_H

#include "report/table.h"
#include "tools/input/document.h"

#include <setjmp.h>
#include <yaml.h>

enum token_kind { TOKEN_SCALAR, TOKEN_LIST, TOKEN_MAPPING, TOKEN_CLOSE, TOKEN_END_OF_FILE };

struct token {
  enum token_kind kind;
  bool is_plain;    /* a scalar without quotes */
  const char *text; /* valid until the next token is read */
  size_t length;
};

struct document {
  struct arena *arena, scratch;
  const char *name, *error;
  jmp_buf abandon;

  FILE *stream;
  size_t bytes_read;
  char opening[256];
  yaml_parser_t parser;
  yaml_event_t event;
  size_t line, depth;
  bool has_begun, promises_end;

  /* The tokens of anchored values are recorded on the tape, and an alias plays them back. */
  struct table tape, anchors;
  struct anchor *recording; /* the innermost whose value is not complete */
  uint32_t playing, playing_end;
  size_t bytes_played;

  struct token token;
  bool has_token; /* `token` was looked at, but not taken */
  bool in_null;   /* a null was entered as a list or mapping */
  char *key;
  uint32_t key_capacity;
};

void tokens_open(struct document *document);
void tokens_advance(struct document *document);
bool tokens_exhausted(const struct document *document);
void tokens_close(struct document *document);

#endif
