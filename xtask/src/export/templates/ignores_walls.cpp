// Wrong on purpose: measures the way to the door as if there were no walls.
bool answer(const Maze& maze) {
  const auto [start_row, start_col] = maze.find(START);
  const auto [door_row, door_col] = maze.find(DOOR);
  return std::abs(start_row - door_row) + std::abs(start_col - door_col) <= maze.steps;
}
