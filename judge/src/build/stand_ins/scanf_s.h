// Microsoft's scanf_s takes a size after the target of each %s, %c and %[. These drop the sizes.
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static int mazeproof_scan(FILE *file, const char *text, const char *format, ...) {
  void *to[16] = {0};
  int count = 0;
  const char *at = format;
  va_list arguments;
  va_start(arguments, format);
  while (count < 16 && (at = strchr(at, '%')) != 0) {
    int has_target = at[1] != '*' && at[1] != '%';
    char kind;
    at += 1 + strspn(at + 1, "*0123456789hlLjztI");
    if ((kind = *at++) == 0) break;
    /* The first member of a set may be its closing bracket. */
    if (kind == '[' && *at == '^') at++;
    if (kind == '[' && *at) at += 1 + strcspn(at + 1, "]");
    if (has_target) to[count++] = va_arg(arguments, void *);
    if (has_target && strchr("sc[", kind)) (void)va_arg(arguments, unsigned);
  }
  va_end(arguments);
#define MAZEPROOF_TARGETS \
  to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], \
  to[8], to[9], to[10], to[11], to[12], to[13], to[14], to[15]
  return file ? fscanf(file, format, MAZEPROOF_TARGETS) : sscanf(text, format, MAZEPROOF_TARGETS);
}

#define scanf_s(...) mazeproof_scan(stdin, 0, __VA_ARGS__)
#define fscanf_s(file, ...) mazeproof_scan(file, 0, __VA_ARGS__)
#define sscanf_s(text, ...) mazeproof_scan(0, text, __VA_ARGS__)
#define printf_s printf
