/* Print expressions with stb_sprintf, then evaluate them by recursive descent over stb_c_lexer's
 * tokens (Debian: libstb-dev). */
#define STB_C_LEXER_IMPLEMENTATION
#define STB_SPRINTF_IMPLEMENTATION
#include "common.h"
#include <stb/stb_c_lexer.h>
#include <stb/stb_sprintf.h>
#include <stdio.h>

enum { STATEMENTS = 2000, DEPTH = 5, LONGEST_STATEMENT = 2048 };

static char *print_expression(char *out, int depth, uint64_t *state) {
  static const char *const operators[] = {"+", "-", "*", "&", "==", "<<", "+", "/* note */ -"};
  uint32_t choice = next_random(state);
  if (depth == 0 || choice % 5 == 0)
    return out + stbsp_sprintf(out, choice & 8 ? "%u" : "value_%x", choice >> 16);
  *out++ = '(';
  out = print_expression(out, depth - 1, state);
  out += stbsp_sprintf(out, " %s ", operators[choice / 5 % 8]);
  out = print_expression(out, depth - 1, state);
  *out++ = ')';
  return out;
}

static int precedence(long token) {
  switch (token) {
  case '*':
    return 5;
  case '+':
  case '-':
    return 4;
  case CLEX_shl:
    return 3;
  case CLEX_eq:
    return 2;
  case '&':
    return 1;
  default:
    return 0;
  }
}

static unsigned long apply(long token, unsigned long left, unsigned long right) {
  switch (token) {
  case '*':
    return left * right;
  case '+':
    return left + right;
  case '-':
    return left - right;
  case CLEX_shl:
    return left << right % 8;
  case CLEX_eq:
    return left == right;
  default:
    return left & right;
  }
}

static unsigned long expression(stb_lexer *lexer, int weakest);

static unsigned long operand(stb_lexer *lexer) {
  unsigned long value;
  if (lexer->token == '(') {
    stb_c_lexer_get_token(lexer);
    value = expression(lexer, 1);
  } else {
    value = lexer->token == CLEX_id ? lexer->string[6] : lexer->int_number;
  }
  stb_c_lexer_get_token(lexer);
  return value;
}

static unsigned long expression(stb_lexer *lexer, int weakest) {
  unsigned long value = operand(lexer);
  while (precedence(lexer->token) >= weakest) {
    long token = lexer->token;
    stb_c_lexer_get_token(lexer);
    value = apply(token, value, expression(lexer, precedence(token) + 1));
  }
  return value;
}

static unsigned long evaluate(const char *source, const char *end) {
  char strings[256];
  stb_lexer lexer;
  unsigned long sum = 0;
  stb_c_lexer_init(&lexer, source, end, strings, sizeof strings);
  while (stb_c_lexer_get_token(&lexer))
    sum += expression(&lexer, 1);
  return sum;
}

int main(int argc, char **argv) {
  char *source = malloc((size_t)STATEMENTS * LONGEST_STATEMENT);
  uint64_t state = 1;
  unsigned long sum = 0;
  for (int round = rounds_asked(argc, argv); round > 0; round--) {
    char *end = source;
    for (int i = 0; i < STATEMENTS; i++)
      end = stpcpy(print_expression(end, DEPTH, &state), ";\n");
    sum += evaluate(source, end);
  }
  printf("%lu\n", sum);
  free(source);
}
