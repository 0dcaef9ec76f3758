// Sweeps the cells, keeping the lengths that each state of the boundary can have. The time grows
// exponentially with the shorter side: about a second at 11 cells.
//
// A state has one character for each edge across the boundary: '.' unused, '(' and ')' the two
// ends of one piece of path, '!' a piece that comes from the start or the door.
using Lengths = std::bitset<LONGEST_PATH + 1>;

int other_end(const std::string& state, int at) {
  const int direction = state[at] == '(' ? 1 : -1;
  for (int depth = 0;; at += direction) {
    depth += (state[at] == '(') - (state[at] == ')');
    if (depth == 0) return at;
  }
}

bool answer(Maze maze) {
  if (maze.steps > LONGEST_PATH) return false;
  if (maze.cols > maze.rows) {
    std::vector<std::string> turned(maze.cols);
    for (const std::string& row : maze.grid)
      for (int c = 0; c < maze.cols; c++) turned[c] += row[c];
    maze = {maze.cols, maze.rows, maze.steps, turned};
  }
  const std::string empty(maze.cols + 1, '.');
  std::unordered_map<std::string, Lengths> now{{empty, 1}}, next;
  for (int r = 0; r < maze.rows; r++) {
    for (int c = 0; c < maze.cols; c++, now.swap(next)) {
      next.clear();
      const bool is_end = maze.grid[r][c] == START || maze.grid[r][c] == DOOR;
      for (const auto& entry : now) {
        const std::string& state = entry.first;
        std::string rest = state;
        rest[c] = rest[c + 1] = '.';
        auto leave = [&](char down, char right) {
          if ((down != '.' && !maze.open(r + 1, c)) || (right != '.' && !maze.open(r, c + 1))) return;
          std::string after = rest;
          after[c] = down, after[c + 1] = right;
          if (c + 1 == maze.cols) after = '.' + after.substr(0, maze.cols);
          next[after] |= entry.second << ((down != '.') + (right != '.'));
        };
        // Where each piece that enters this cell has its far end; -1 for the start or the door.
        int far[3], pieces = 0;
        char last = '!';
        if (is_end) far[pieces++] = -1;
        for (int at : {c, c + 1})
          if (state[at] != '.') last = state[at], far[pieces++] = last == '!' ? -1 : other_end(state, at);
        if (pieces == 0) {
          leave('.', '.');
          if (maze.open(r, c)) leave('(', ')');
        } else if (pieces == 1) {
          leave(last, '.');
          leave('.', last);
        } else if (pieces == 2 && far[0] != c + 1) {  // Otherwise the two would close a cycle.
          const auto [low, high] = std::minmax(far[0], far[1]);
          if (high < 0) {
            if (rest == empty && entry.second[maze.steps]) return true;
            continue;
          }
          if (low >= 0) rest[low] = '(';
          rest[high] = low >= 0 ? ')' : '!';
          leave('.', '.');
        }
      }
    }
  }
  return false;
}
