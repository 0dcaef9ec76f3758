/* Hundreds of variants take several times as long to optimise as to run. */
#ifdef __clang__
#pragma clang optimize off
#else
#pragma GCC optimize("O0")
#endif

static long long mp_chosen, mp_fuel, mp_steps;
static void *mp_coverage;
static char mp_has_run[1 << 16];
static int mp_is_open;

static void mp_note(const char *label, int length, long long number) {
  char line[32], *end = mp_digits(line, number);
  *end++ = '\n';
  mp_fwrite(label, 1, length, mp_coverage);
  mp_fwrite(line, 1, end - line, mp_coverage);
  mp_fflush(mp_coverage);
}

__attribute__((destructor)) static void mp_close(void) {
  if (mp_coverage) mp_note("steps ", 6, mp_steps);
}

static void mp_step(int line) {
  if (!mp_is_open) {
    const char *chosen = mp_getenv("MAZEPROOF_MUTANTS"), *fuel = mp_getenv("MAZEPROOF_FUEL");
    const char *path = mp_getenv("MAZEPROOF_COVERAGE");
    mp_is_open = 1;
    mp_chosen = mp_next(&chosen);
    mp_fuel = mp_next(&fuel);
    mp_coverage = path ? mp_fopen(path, "wb") : 0;
  }
  if (mp_steps++ == mp_fuel) mp_exit(1);
  if (mp_coverage && !mp_has_run[line & 0xffff]) {
    mp_has_run[line & 0xffff] = 1;
    mp_note("", 0, line);
  }
}
