// Where a walker is, and all that it carries in the bit fields of one word: keys, heading, the
// moves since its fuse was full, and what it has spent of each budget.
struct Situation {
  int cell;
  unsigned state;
};

// A bit field that counts up from 0. As it is made here, it takes no bits and is never full.
struct Counter {
  unsigned mask = 0, one = 0, top = 1;

  bool spend(unsigned& state) const {
    if ((state & mask) == top) return false;
    state += one;
    return true;
  }
};

// The situations of one maze, and the steps between them.
class Space {
 public:
  const Board board;
  // One more than the highest state.
  size_t states = 1;
  // By symbol, the cells of each portal.
  std::vector<int> portals[128];

  explicit Space(const Maze& maze) : board(maze), maze(maze), clock(maze, board) {
    situations = maze.cell_count();
    survey_cells();
    if (COUNTS_TURNS) heading = counter(MOVE_COUNT);
    // Where no run can be too long, its counter stays full once the run is long enough.
    const int longest_side = *std::max_element(maze.size.begin(), maze.size.end());
    limits_runs = CARRIES || has(OPTIONAL_PORTAL) || LONGEST_RUN < longest_side - (DOORS.source != OUTSIDE);
    if (LONGEST_RUN != NONE) run = counter(limits_runs ? LONGEST_RUN : SHORTEST_RUN);
    // Some best walk repeats no situation, so a fuse or a budget that such a walk cannot use up
    // needs no counter. One step spends at most 3: on the move, on a turn and on a wall.
    const long long full = maze.value(FUSE);
    if (full <= situations + 1) fuse = counter(std::max(full, 1LL) - 1);
    const long long ample = 3 * situations;
    std::vector<Counter> budgets;
    for (Amount budget : BUDGETS) {
      const long long most = std::max(maze.value(budget), 0LL);
      budgets.push_back(most < ample && is_spent(budgets.size()) ? counter(most) : Counter());
    }
    const auto budget = [&](int index) { return index == NONE ? Counter() : budgets[index]; };
    breaks = budget(BREAK_BUDGET), turns = budget(TURN_BUDGET);
    for (int index = 0; index < MOVE_COUNT; index++) {
      const Move& move = MOVES[index];
      const Place back{-move.offset[LAYER], -move.offset[ROW], -move.offset[COL]};
      steps[index] = {board.delta(move.offset), facing(move.offset), facing(back),
                      budget(move.budget)};
    }
  }

  bool is_goal(Situation at) const {
    if (DOORS.source == OUTSIDE) return !board.is_inside(at.cell);
    if (DOORS.source != ANYWHERE && !(board.cells[at.cell] & Board::DOOR_BIT)) return false;
    return board.tile(at.cell).kind != WALL && may_turn(at.state) && (wanted_keys & ~at.state) == 0;
  }

  template <class Visit>
  void each_start(Visit visit) const {
    for (const Place& start : maze.starts) {
      const int cell = board.cell(start);
      const Tile& tile = board.tile(cell);
      const Cost cost = COUNT_START ? tile.cost + maze.move_cost(start, start) : 0;
      if (tile.kind == FIRE || (tile.kind == WALL && WALLED_START_FAILS)) continue;
      if (clock.allows(cell, cost))
        visit(Situation{cell, key_given[tile.symbol] | facing(HEADING)}, cost);
    }
  }

  template <class Visit>
  __attribute__((always_inline)) void each_move(Situation from, Cost cost_so_far, Visit visit) const {
    if (FUSE.plus != UNLIMITED.plus && !fuse.spend(from.state)) return;
    const unsigned faced = from.state & heading.mask;
#pragma GCC unroll 8
    for (int index = 0; index < MOVE_COUNT; index++) {
      const Step& step = steps[index];
      Situation to{from.cell + step.delta, from.state};
      if (is_blocked[board.cells[to.cell]]) continue;
      Cost cost = (KEEPS_GREATEST ? 0 : cost_so_far) + MOVES[index].cost;
      if (HAS_MOVE_IF || HAS_MOVE_COST) {
        if (!maze.allows(board.place(from.cell), board.place(to.cell))) continue;
        cost += maze.move_cost(board.place(from.cell), board.place(to.cell));
      }
      if (HAS_CELL_COSTS) cost += board.tile(to.cell).cost;
      if (MOVES[index].budget != NONE && !step.budget.spend(to.state)) continue;
      if (COUNTS_TURNS && faced != step.heading) {
        to.state += step.heading - faced;
        if (faced != 0 && !turns.spend(to.state)) continue;
        if (faced != 0 && (!may_turn(to.state) || (faced == step.back && !MAY_TURN_BACK))) continue;
        if (faced != 0) cost += TURN_COST + (faced == step.back ? TURN_BACK_COST : 0);
        to.state &= ~run.mask;
      }
      if (LONGEST_RUN != NONE && !run.spend(to.state) && limits_runs) continue;
      if (KEEPS_GREATEST) cost = std::max(cost, cost_so_far);
      if (clock.allows(to.cell, cost) && (!CARRIES || carry(to, cost)) && enter(to))
        visit(to, cost);
    }
  }

  // From an optional portal.
  template <class Visit>
  void each_jump(Situation from, Cost cost, Visit visit) const {
    if (!fuse.spend(from.state)) return;
    for (int cell : portals[int(board.tile(from.cell).symbol)])
      if (cell != from.cell && clock.allows(cell, cost + JUMP_COST))
        visit(Situation{cell, from.state}, cost + JUMP_COST);
  }

 private:
  static constexpr int MOVE_COUNT = sizeof MOVES / sizeof *MOVES;
  static constexpr bool CARRIES = has(PORTAL) || has(LIFT);
  static constexpr bool HAS_BREAKABLE = has(BREAKABLE), HAS_KEYS = has(KEY),
                        HAS_REFILLS = has(REFILL);
  static constexpr bool HAS_CELL_COSTS = dearest_cell() > 0;
  struct Step {
    int delta;
    unsigned heading, back;
    Counter budget;
  };

  const Maze& maze;
  const Clock clock;
  std::array<Step, MOVE_COUNT> steps;
  std::array<bool, 256> is_blocked{};
  // By symbol.
  std::array<unsigned, 128> key_given{}, key_demanded{};
  Counter heading, run, fuse, breaks, turns;
  unsigned wanted_keys = 0;
  bool has_breakable_cells = false, limits_runs;
  long long situations;
  int bits = 0;

  // The heading's field after a move by `offset`, or 0 if there is no such move.
  unsigned facing(Place offset) const {
    for (int index = 0; index < MOVE_COUNT; index++)
      if (MOVES[index].offset == offset) return (index + 1) * heading.one;
    return 0;
  }

  // Or stop. A walker may before its first move.
  bool may_turn(unsigned state) const {
    return SHORTEST_RUN < 2 || (state & run.mask) == 0 || (state & run.mask) >= SHORTEST_RUN * run.one;
  }

  Counter counter(long long most) {
    const long long room = UINT_MAX / board.cells.size();
    if (most >= room || states + (most << bits) > size_t(room)) {
      std::cerr << "the maze has too many states to search\n";
      std::exit(1);
    }
    const int shift = bits;
    while (most >> (bits - shift)) bits++;
    situations *= most + 1, states += most << shift;
    return {(1u << bits) - (1u << shift), 1u << shift, unsigned(most) << shift};
  }

  void survey_cells() {
    std::array<bool, 128> occurs{};
    if (HAS_BREAKABLE || HAS_KEYS)
      for (char symbol : maze.cells) occurs[symbol] = true;
    is_blocked[Board::MARGIN] = DOORS.source != OUTSIDE;
    for (const Tile& tile : TILES) {
      is_blocked[tile.symbol] = is_blocked[tile.symbol | Board::DOOR_BIT] =
          tile.kind == WALL || tile.kind == FIRE ||
          (tile.kind == BREAKABLE && BREAK_BUDGET == NONE);
      has_breakable_cells |= tile.kind == BREAKABLE && occurs[tile.symbol];
      // A key matters only if the grid has its lock too, or if it must be visited.
      if (tile.kind == LOCK && (VISITS_KEYS || occurs[tile.symbol]) && occurs[tile.key])
        key_given[tile.key] = key_demanded[tile.symbol] = counter(1).one;
      else if (tile.kind == LOCK)
        is_blocked[tile.symbol] = is_blocked[tile.symbol | Board::DOOR_BIT] = true;
    }
    for (unsigned key : key_given) wanted_keys |= VISITS_KEYS ? key : 0;
    if (!has(PORTAL) && !has(OPTIONAL_PORTAL)) return;
    for (int cell = 0; cell < int(board.cells.size()); cell++) {
      const Tile& tile = board.tile(cell);
      if (tile.kind == PORTAL || tile.kind == OPTIONAL_PORTAL)
        portals[int(tile.symbol)].push_back(cell);
    }
  }

  bool is_spent(int budget) const {
    for (const Move& move : MOVES)
      if (move.budget == budget) return true;
    return budget == TURN_BUDGET || (budget == BREAK_BUDGET && has_breakable_cells);
  }

  // Makes the forced jump, if `at` is on a portal or a lift. False if the walker cannot land.
  bool carry(Situation& at, Cost& cost) const {
    const Tile& tile = board.tile(at.cell);
    if (tile.kind == PORTAL) {
      const std::vector<int>& ends = portals[int(tile.symbol)];
      at.cell = ends.front() + ends.back() - at.cell;
    } else if (tile.kind == LIFT) {
      Place across = board.place(at.cell);
      across[LAYER] = 1 - across[LAYER];
      at.cell = board.cell(across);
      const Tile& landing = board.tile(at.cell);
      if (is_blocked[landing.symbol] || landing.kind == PORTAL || landing.kind == LIFT)
        return false;
      cost += landing.cost;
    } else {
      return true;
    }
    cost += JUMP_COST;
    return clock.allows(at.cell, cost);
  }

  // Applies the effect of the cell at `at`. False if it keeps the walker out.
  bool enter(Situation& at) const {
    const int symbol = board.cells[at.cell] & Board::SYMBOL_BITS;
    if (HAS_BREAKABLE && TILE_OF[symbol].kind == BREAKABLE) return breaks.spend(at.state);
    if (HAS_REFILLS && TILE_OF[symbol].kind == REFILL) at.state &= ~fuse.mask;
    if (HAS_KEYS) at.state |= key_given[symbol];
    return !HAS_KEYS || (key_demanded[symbol] & ~at.state) == 0;
  }
};
