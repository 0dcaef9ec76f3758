// gets, which C11 and C++14 removed, and Microsoft's gets_s.
#ifdef __cplusplus
#include <cstdio>
#endif
#include <stdio.h>

static char *mazeproof_gets(char *line) {
  char *end = line;
  int symbol;
  while ((symbol = getchar()) != EOF && symbol != '\n') *end++ = (char)symbol;
  if (symbol == EOF && end == line) return 0;
  *end = 0;
  return line;
}

#ifdef __cplusplus
namespace std { using ::mazeproof_gets; }
#endif
#define gets mazeproof_gets
#define gets_s(line, ...) mazeproof_gets(line)
