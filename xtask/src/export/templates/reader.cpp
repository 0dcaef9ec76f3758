struct Maze {
  int rows, cols;
  long long steps;
  std::vector<std::string> grid;

  bool open(int r, int c) const {
    return r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] != WALL;
  }
  std::pair<int, int> find(char symbol) const {
    int r = 0;
    while (grid[r].find(symbol) == std::string::npos) r++;
    return {r, int(grid[r].find(symbol))};
  }
};

std::vector<Maze> read_cases(std::istream& in) {
  std::vector<Maze> cases;
  long long count = MOST_CASES;
  if (HAS_COUNT) in >> count;
  while ((long long)cases.size() < count) {
    std::vector<long long> numbers;
    long long value[3] = {0, 0, LLONG_MAX};
    for (Field field : HEADER) {
      if (!(in >> value[field])) return cases;
      numbers.push_back(value[field]);
      if (numbers == TERMINATOR) return cases;
    }
    Maze maze{int(value[ROWS]), int(value[COLS]), value[STEPS], {}};
    maze.grid.resize(maze.rows);
    for (std::string& row : maze.grid) in >> row;
    cases.push_back(maze);
  }
  return cases;
}
