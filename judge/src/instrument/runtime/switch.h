/* Hundreds of variants take several times as long to optimise as to run. */
#ifdef __clang__
#pragma clang optimize off
#else
#pragma GCC optimize("O0")
#endif

static long long mp_fuel, mp_steps, mp_due, mp_notes;
static void *mp_coverage;
static char mp_on[1 << 13];
static unsigned long long mp_runs[1 << 15];
static int mp_is_open;

static int mp_note(const char *label, int length, long long number) {
  char digits[32];
  if (!mp_coverage || mp_notes++ > 100000) return 1;
  mp_fwrite(label, 1, length, mp_coverage);
  mp_fwrite(digits, 1, mp_digits(digits, number) - digits, mp_coverage);
  mp_fflush(mp_coverage);
  return 1;
}

__attribute__((destructor)) static void mp_close(void) { mp_note("\nsteps ", 7, mp_steps); }

static void mp_step(int line) {
  unsigned long long runs = mp_runs[line & 0x7fff]++;
  if (!mp_is_open) {
    const char *chosen = mp_getenv("MAZEPROOF_MUTANTS"), *fuel = mp_getenv("MAZEPROOF_FUEL");
    const char *due = mp_getenv("MAZEPROOF_DUE"), *path = mp_getenv("MAZEPROOF_COVERAGE");
    long long number;
    mp_is_open = 1;
    while ((number = mp_next(&chosen)) >= 0) mp_on[number] = 1;
    mp_fuel = mp_next(&fuel);
    mp_due = mp_next(&due);
    mp_coverage = path ? mp_fopen(path, "wb") : 0;
  }
  if (mp_steps++ == mp_fuel) mp_exit(1);
  if (!(runs & (runs + 1))) mp_note("\nline ", 6, line);
}

static int mp_isDue(void) { return mp_due-- == 0; }
static int mp_at(int line) { return mp_note("\nat ", 4, line); }
#if defined __cplusplus && __cplusplus >= 201103L
/* A table may hold pairs or structs too, such as the cell that each was reached from. */
template <class T> static auto mp_number(const T &value, int) -> decltype((long long)value) { return (long long)value; }
template <class T> static long long mp_number(const T &, long) { return 0; }
#define mp_put(value) mp_note(" ", 1, mp_number(value, 0))
#else
#define mp_put(number) mp_note(" ", 1, (long long)(number))
#endif
