/* Unlike a report, a configuration may have no unknown keys: a misspelled one would loosen the gate
 * in silence. */
#include "tools/gate/config.h"

#include "tools/gate/policy.h"
#include "tools/record.h"
#include "tools/view/text.h"

#include <inttypes.h>
#include <strings.h>

enum { CONFIG_FORMAT_VERSION = 1 };

struct rule_kind {
  const char *(*add)(struct policy *policy, const char *text);
  char separator; /* between the two halves of a rule that is typed as `key: value` */
};

static void add_rule(struct document *document, struct policy *policy, struct rule_kind kind,
                     const char *text) {
  const char *error = kind.add(policy, text);
  if (error)
    document_fail(document, "in '%s': %s", printable(policy->arena, text), error);
}

static void read_rule(struct document *document, struct policy *policy, struct rule_kind kind) {
  if (document_peek(document) == VALUE_NULL) {
    document_skip(document);
  } else if (document_peek(document) == VALUE_MAPPING) {
    document_enter_mapping(document);
    for (const char *key; (key = document_next_key(document));)
      add_rule(
          document, policy, kind,
          arena_format(policy->arena, "%s%c%s", key, kind.separator, document_string(document)));
  } else {
    add_rule(document, policy, kind, document_string(document));
  }
}

static void read_rules(struct document *document, struct policy *policy, struct rule_kind kind) {
  if (document_peek(document) != VALUE_LIST) {
    read_rule(document, policy, kind);
    return;
  }
  document_enter_list(document);
  while (document_next_item(document))
    read_rule(document, policy, kind);
}

static void read_limits(struct document *document, void *policy) {
  read_rules(document, policy, (struct rule_kind){policy_add_limit, '='});
}

static void read_acceptances(struct document *document, void *policy) {
  read_rules(document, policy, (struct rule_kind){policy_accept, ':'});
}

static void read_version(struct document *document, void *policy) {
  (void)policy;
  uint64_t version = document_number(document, UINT64_MAX);
  if (version == 0 || version > CONFIG_FORMAT_VERSION)
    document_fail(document, "this icount reads configuration version %d, not %" PRIu64,
                  CONFIG_FORMAT_VERSION, version);
}

static const struct field fields[] = {
    {"icount", read_version, 0, false},
    {"limits", read_limits, 0, false},
    {"accept", read_acceptances, 0, false},
    {"allow_removed", read_boolean, offsetof(struct policy, allow_removed), false},
    {"allow_build_change", read_boolean, offsetof(struct policy, allow_build_change), false},
    {"require_exact", read_boolean, offsetof(struct policy, require_exact), false},
    {0},
};

static const struct field *find_field(struct document *document, const char *key) {
  for (const struct field *field = fields; field->key; field++)
    if (!strcasecmp(field->key, key))
      return field;
  document_fail(document,
                "unknown key '%.60s': a configuration has icount, limits, accept, allow_removed, "
                "allow_build_change and require_exact",
                printable(document_arena(document), key));
}

void read_config(struct document *document, void *policy) {
  bool seen[sizeof fields / sizeof *fields] = {0};
  document_enter_mapping(document);
  for (const char *key; (key = document_next_key(document));) {
    const struct field *field = find_field(document, key);
    if (seen[field - fields])
      document_fail(document, "the key '%s' stands twice", field->key);
    seen[field - fields] = true;
    field->read(document, (char *)policy + field->offset);
  }
}
