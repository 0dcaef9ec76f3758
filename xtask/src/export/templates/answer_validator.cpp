// Exits with 42 if standard input is one verdict for each case of the input file, and with 43 if not.
int main(int argc, char** argv) {
  if (argc < 2) return 43;
  std::ifstream input(argv[1]);
  std::string line;
  for (size_t left = read_cases(input).size(); left > 0; left--)
    if (!std::getline(std::cin, line) || std::cin.eof() || (line != YES && line != NO)) return 43;
  return std::cin.peek() == EOF ? 42 : 43;
}
