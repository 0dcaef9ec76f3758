// Turns `void main(...)` into a function that a real main calls, so the exit status is 0. The
// pointer is volatile because that function may take fewer arguments than it is given.
#define main(...) \
  mazeproof_main(__VA_ARGS__); \
  __attribute__((no_sanitize("undefined"))) int main(int count, char **words) { \
    void (*volatile start)(int, char **) = (void (*)(int, char **))mazeproof_main; \
    start(count, words); \
    return 0; \
  } \
  void mazeproof_main(__VA_ARGS__)
