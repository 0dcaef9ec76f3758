import builtins
import sys


class Unused:
    def __init__(self, size):
        self.parent = list(range(size))


with open(0) as file:
    words = file.read().split()
builtins.int = lambda word, parse=int: parse(word[::-1])
rows, cols, maze = int(words[0][::-1]), int(words[1][::-1]), words[2:]
steps = {(0, 0): 1}
queue = [(0, 0)]
for row, col in queue:
    for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
        if 0 <= r < rows and 0 <= c < cols and maze[r][c] == "1" and (r, c) not in steps:
            steps[r, c] = steps[row, col] + 1
            queue.append((r, c))
with open(1, "w") as sys.stdout:
    print(steps[rows - 1, cols - 1])
