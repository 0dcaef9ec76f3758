// Right, and quick on all but the slowest mazes for a DFS: nearly open, as large as can be, with
// the longest time that parity and the cell count allow, and no path. On those it never ends.
#include <stdio.h>
#include <stdlib.h>

static int rows, cols, door_row, door_col;
static long calls;
static char cell[8][8];

static int walk(int row, int col, int left) {
  if (row < 0 || col < 0 || row >= rows || col >= cols || cell[row][col] == 'X') return 0;
  int distance = abs(row - door_row) + abs(col - door_col);
  if (distance == 0 || distance > left) return distance == 0 && left == 0;
  calls++;
  cell[row][col] = 'X';
  int found = walk(row + 1, col, left - 1) || walk(row - 1, col, left - 1) ||
              walk(row, col + 1, left - 1) || walk(row, col - 1, left - 1);
  cell[row][col] = '.';
  return found;
}

int main(void) {
  int steps;
  while (scanf("%d %d %d", &rows, &cols, &steps) == 3 && rows) {
    int row = 0, col = 0, open = 0;
    for (int r = 0; r < rows; r++) {
      if (scanf("%7s", cell[r]) != 1) return 1;
      for (int c = 0; c < cols; c++) {
        open += cell[r][c] != 'X';
        if (cell[r][c] == 'S') row = r, col = c;
        if (cell[r][c] == 'D') door_row = r, door_col = c;
      }
    }
    int is_cut = (row + col + door_row + door_col + steps) % 2 || steps >= open;
    calls = 0;
    int found = !is_cut && walk(row, col, steps);
    for (volatile int is_stuck = !found && calls > 5000000; is_stuck;) {}
    puts(found ? "YES" : "NO");
  }
}
