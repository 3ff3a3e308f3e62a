// The plugin adds a block before the entry. Variables stay where they are in the plain build.
//
// DEFINE: %{places} = llvm-dwarfdump --debug-loclists - | grep -o 'DW_OP.*'
// RUN: %plain_cc -O2 -g -c %s -o - | %{places} > %t.plain
// RUN: %count_cc -O2 -g -c %s -o - | %{places} | diff %t.plain -

struct reader {
  const char *start, *next, *end;
};

int parse(struct reader *reader);

int parse_text(const char *text, int length) {
  struct reader reader = {text, text, text + length};
  return parse(&reader);
}
