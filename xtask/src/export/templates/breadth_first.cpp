// Whether a shortest path is short enough.
bool answer(const Maze& maze) {
  std::vector<std::vector<int>> distance(maze.rows, std::vector<int>(maze.cols, -1));
  std::vector<std::pair<int, int>> queue{maze.find(START)};
  distance[queue[0].first][queue[0].second] = 0;
  for (size_t taken = 0; taken < queue.size(); taken++) {
    const auto [r, c] = queue[taken];
    if (maze.grid[r][c] == DOOR) return distance[r][c] <= maze.steps;
    for (auto [down, right] : {std::pair{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
      if (!maze.open(r + down, c + right) || distance[r + down][c + right] >= 0) continue;
      distance[r + down][c + right] = distance[r][c] + 1;
      queue.push_back({r + down, c + right});
    }
  }
  return false;
}
