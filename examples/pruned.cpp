// "Tempter of the Bone", with four pruning rules. One of them loses answers.
// Find it with: mazeproof audit examples/pruned.cpp
#include <cstdio>
#include <cstdlib>

char maze[9][9];
int n, m, T, ex, ey;
int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};

bool is_free(int x, int y) { return maze[x][y] == '.' || maze[x][y] == 'D'; }

bool dfs(int x, int y, int time) {
  if (x == ex && y == ey) return time == T;
  int tmp = T - time - abs(x - ex) - abs(y - ey);
  if (tmp < 0 || tmp & 1) return false;
  int exits = 0;
  for (int k = 0; k < 4; k++) exits += is_free(ex + dx[k], ey + dy[k]);
  if (!exits) return false;
  for (int k = 0; k < 4; k++) {
    int nx = x + dx[k], ny = y + dy[k];
    if (!is_free(nx, ny)) continue;
    char symbol = maze[nx][ny];
    maze[nx][ny] = 'X';
    bool found = dfs(nx, ny, time + 1);
    maze[nx][ny] = symbol;
    if (found) return true;
  }
  return false;
}

bool escapes(int x, int y, int walls) {
  if (n * m - walls <= T) return false;
  if (n * m < 0) return false;
  return dfs(x, y, 0);
}

int main() {
  while (scanf("%d %d %d", &n, &m, &T) == 3 && n) {
    int sx = 0, sy = 0, walls = 0;
    for (int i = 0; i < 9; i++)
      for (int j = 0; j < 9; j++) {
        maze[i][j] = '#';
        if (i >= 1 && i <= n && j >= 1 && j <= m) scanf(" %c", &maze[i][j]);
        if (maze[i][j] == 'S') sx = i, sy = j;
        if (maze[i][j] == 'D') ex = i, ey = j;
        walls += maze[i][j] == 'X';
      }
    puts(escapes(sx, sy, walls) ? "YES" : "NO");
  }
}
