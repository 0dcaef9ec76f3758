int main() {
  for (const Maze& maze : read_cases(std::cin)) std::cout << (answer(maze) ? YES : NO) << '\n';
}
