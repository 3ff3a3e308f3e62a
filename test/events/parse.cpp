// parsePerfEvents: known cases, then random lists that are built from their expected result.
// RUN: %plain_cxx -std=c++11 %{strict} %s %events -o %t && %t
#include "Inputs/work.h"

#include <icount/perf-timer.hpp>

using Events = std::vector<NamedEvent>;

static bool isRefused(const std::string &list) {
  try {
    parsePerfEvents(list);
  } catch (const std::runtime_error &) {
    return true;
  }
  return false;
}

static void checkKnownCases() {
  EXPECT((parsePerfEvents("foo,bar") == Events{{"foo", "foo"}, {"bar", "bar"}}));
  EXPECT((parsePerfEvents("foo/bar,baz/,beef") ==
          Events{{"foo/bar,baz/", "foo/ba"}, {"beef", "beef"}}));
  EXPECT((parsePerfEvents("foo/bar,baz/#name,beef") ==
          Events{{"foo/bar,baz/", "name"}, {"beef", "beef"}}));
  EXPECT(
      (parsePerfEvents(" a ,, b # ops/s,c\r\n") == Events{{"a", "a"}, {"b", "ops/s"}, {"c", "c"}}));
  EXPECT(parsePerfEvents("").empty());
  EXPECT(isRefused("a#b#c") && isRefused("a,#b") && isRefused("cpu/event=1,b"));
}

static std::string randomText(const std::string &alphabet) {
  std::string text(1 + random() % 9, ' ');
  for (char &letter : text)
    letter = alphabet[random() % alphabet.size()];
  return text;
}

static void checkRandomList() {
  Events expected;
  std::string list;
  for (long left = 1 + random() % 6; left > 0; left--) {
    std::string name = randomText("ab-:_.");
    if (random() % 2)
      name += "/" + randomText("ab=,0") + (random() % 2 ? "/" : "/:u");
    bool hasHeader = random() % 2;
    expected.emplace_back(name, hasHeader ? randomText("xy/%") : name.substr(0, 6));
    list += name + (hasHeader ? "#" + expected.back().header : "") + (left > 1 ? "," : "");
  }
  EXPECT(parsePerfEvents(list) == expected);
  EXPECT(isRefused(list + "#a#b") && isRefused(list + ",open/"));
}

int main() {
  checkKnownCases();
  srandom(1);
  for (int i = 0; i < 2000; i++)
    checkRandomList();
}
