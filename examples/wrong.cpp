// "Tempter of the Bone", with a bug that the sample does not show.
// Find it with: mazeproof stress examples/wrong.cpp
#include <cstdio>

char maze[10][10];
int rows, cols, seconds;

bool escapes(int row, int col, int time) {
  char symbol = maze[row][col];
  if (symbol == 'D') return time == seconds;
  if (row < 1 || row > rows || col < 1 || col > cols) return false;
  if (symbol == 'X' || time == seconds) return false;
  maze[row][col] = 'X';
  bool found = escapes(row - 1, col, time + 1) || escapes(row + 1, col, time + 1) ||
               escapes(row, col - 1, time + 1) || escapes(row, col + 1, time + 1);
  maze[row][col] = symbol;
  return found;
}

int main() {
  while (std::scanf("%d %d %d", &rows, &cols, &seconds) == 3 && rows > 0) {
    int start_row = 0, start_col = 0;
    for (int row = 1; row <= rows; ++row) {
      for (int col = 1; col <= cols; ++col) {
        if (std::scanf(" %c", &maze[row][col]) != 1) return 1;
        if (maze[row][col] == 'S') start_row = row, start_col = col;
      }
    }
    std::puts(escapes(start_row, start_col, 0) ? "YES" : "NO");
  }
}
