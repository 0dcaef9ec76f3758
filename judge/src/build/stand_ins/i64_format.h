// Microsoft's %I64d is %lld. Other libraries take it for a padded int, and do not complain.
#ifdef __cplusplus
#include <cstdio>
#endif
#include <stdio.h>
#include <string.h>

static const char *mazeproof_format(const char *format) {
  static char copy[1024];
  char *at = copy;
  if (strlen(format) >= sizeof copy || !strstr(format, "I64")) return format;
  strcpy(copy, format);
  while ((at = strchr(at, '%')) != 0) {
    at += 1 + strspn(at + 1, "-+ #*.0123456789");
    if (strncmp(at, "I64", 3) == 0) {
      memmove(at + 2, at + 3, strlen(at + 2));
      at[0] = at[1] = 'l';
    }
    if (*at) at++;
  }
  return copy;
}

#undef printf
#undef scanf
#undef fscanf
#undef sscanf
#define printf(format, ...) printf(mazeproof_format(format), ##__VA_ARGS__)
#define scanf(format, ...) scanf(mazeproof_format(format), ##__VA_ARGS__)
#define fscanf(file, format, ...) fscanf(file, mazeproof_format(format), ##__VA_ARGS__)
#define sscanf(text, format, ...) sscanf(text, mazeproof_format(format), ##__VA_ARGS__)
