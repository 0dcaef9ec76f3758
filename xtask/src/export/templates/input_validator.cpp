// Exits with 42 if standard input is a valid test, and with 43 if not.
int line_number = 0;

void require(bool holds, const char* otherwise) {
  if (holds) return;
  std::cerr << "line " << line_number << ": " << otherwise << '\n';
  std::exit(43);
}

std::string next_line() {
  std::string line;
  line_number++;
  require(std::getline(std::cin, line) && !std::cin.eof(), "a line or its newline is missing");
  return line;
}

std::vector<long long> next_numbers() {
  const std::string line = next_line();
  std::istringstream words(line);
  std::vector<long long> numbers;
  std::string strict;
  for (long long number; words >> number; numbers.push_back(number))
    strict += (numbers.empty() ? "" : " ") + std::to_string(number);
  require(!numbers.empty() && strict == line, "expected whole numbers, one space apart");
  return numbers;
}

void check_case(const std::vector<long long>& header) {
  require(header.size() == HEADER.size(), "the header has the wrong number of fields");
  long long value[3] = {};
  for (size_t i = 0; i < header.size(); i++) {
    value[HEADER[i]] = header[i];
    require(LOWEST[HEADER[i]] <= header[i] && header[i] <= HIGHEST[HEADER[i]], "outside the limits");
  }
  int starts = 0, doors = 0;
  for (long long r = 0; r < value[ROWS]; r++) {
    const std::string row = next_line();
    require((long long)row.size() == value[COLS], "the row has the wrong length");
    for (char cell : row) {
      require(cell == START || cell == DOOR || cell == WALL || cell == FLOOR, "unknown symbol");
      starts += cell == START, doors += cell == DOOR;
    }
  }
  require(starts == 1 && doors == 1, "a maze has one start and one door");
}

int main() {
  const std::vector<long long> count = HAS_COUNT ? next_numbers() : std::vector<long long>{};
  long long cases = 0;
  for (; !TERMINATOR.empty() || std::cin.peek() != EOF; cases++) {
    const std::vector<long long> header = next_numbers();
    if (header == TERMINATOR) break;
    check_case(header);
  }
  require(std::cin.peek() == EOF, "text after the terminator");
  require(1 <= cases && cases <= MOST_CASES, "too few or too many cases");
  require(!HAS_COUNT || count == std::vector<long long>{cases}, "the count is wrong");
  return 42;
}
