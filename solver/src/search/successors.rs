//! The rules of movement as the engine applies them.

use mazeproof_problem::{Offset, Total};

use super::board::DOOR;
use super::labels::{Cost, Label};
use super::space::{Situation, StateSpace, Step};
use super::terrain::Effect;

#[derive(Clone, Copy)]
pub(super) enum Turn {
    None,
    Aside,
    Back,
}

impl StateSpace {
    /// All that one move or optional jump leads to from `from`, which was reached at `cost`. Each
    /// comes with the cost of the whole walk. The deadline and the fire are applied.
    pub fn successors(&self, from: Situation, cost: Cost) -> Vec<(Situation, Cost)> {
        let mut found = Vec::new();
        if self.place(from).is_some() && cost <= i64::MAX_COST {
            self.each_move(from, cost, |next, cost, _| found.push((next, cost)));
            if self.terrain_at(from.cell).offers_jump {
                self.each_jump(from, cost, |next, cost| found.push((next, cost)));
            }
        }
        found
    }

    /// Gives `visit` the result of each move, its cost, and the cell that it entered first.
    #[inline(always)]
    pub(super) fn each_move(
        &self,
        from: Situation,
        cost: Cost,
        mut visit: impl FnMut(Situation, Cost, u32),
    ) {
        for step in &self.steps {
            let Some((state, turn)) = self.set_out(step, from.state) else { continue };
            for (&delta, &offset) in step.deltas.iter().zip(&step.offsets) {
                let at = Situation { cell: from.cell.wrapping_add(delta), state };
                if let Some((next, cost)) =
                    self.make_move((from.cell, cost), offset, at, self.price(step, turn))
                {
                    visit(next, cost, at.cell);
                }
            }
        }
    }

    /// Like [`Self::enter`], for a move of this `price` whose walk had cost `before`.
    #[inline(always)]
    pub(super) fn make_move(
        &self,
        (from, before): (u32, Cost),
        offset: Offset,
        at: Situation,
        mut price: Cost,
    ) -> Option<(Situation, Cost)> {
        if let Some(relief) = &self.relief {
            let is_open = self.terrain_at(at.cell).effect != Effect::Blocked;
            price += (is_open && relief.allows([from, at.cell], offset))
                .then(|| relief.cost([from, at.cell], offset))?;
        }
        match self.total {
            Total::Sum => self.enter(at, before + price),
            Total::Max => self.enter(at, price).map(|(next, cost)| (next, cost.max(before))),
        }
    }

    /// The state in which `step` is made, and how it turns. It is `state` itself unless
    /// `counts_steps` is set.
    #[inline(always)]
    pub(super) fn set_out(&self, step: &Step, state: u32) -> Option<(u32, Turn)> {
        let heading = state & self.heading_mask;
        let state = step.budget.spend(self.fuse.spend(state)?)? - heading + step.heading;
        if heading == 0 || heading == step.heading {
            let state = self.run.spend(state).or((!self.limits_runs).then_some(state))?;
            return Some((state, Turn::None));
        }
        let turn = if heading == step.opposite {
            self.turn_back.and(Some(Turn::Back))?
        } else {
            Turn::Aside
        };
        let state = self.has_run_enough(state).then_some(state & !self.run.mask)?;
        Some((self.run.spend(self.turns.spend(state)?)?, turn))
    }

    #[inline(always)]
    pub(super) fn price(&self, step: &Step, turn: Turn) -> Cost {
        step.cost
            + match turn {
                Turn::None => 0,
                Turn::Aside => self.turn_cost,
                Turn::Back => self.turn_cost + self.turn_back.unwrap_or(0),
            }
    }

    /// Where a walker ends up who has paid `cost` to move onto `at`, and what it has paid by then.
    #[inline(always)]
    pub(super) fn enter(&self, at: Situation, cost: Cost) -> Option<(Situation, Cost)> {
        let terrain = self.terrain_at(at.cell);
        let cost = cost + Cost::from(terrain.cost);
        match terrain.effect {
            Effect::Blocked => None,
            _ if !self.is_in_time(at.cell, cost) => None,
            Effect::Nothing => Some((at, cost)),
            _ => self.affect(at, cost),
        }
    }

    /// Applies the effect of the cell that the walker has just paid to enter.
    #[inline(always)]
    fn affect(&self, mut at: Situation, cost: Cost) -> Option<(Situation, Cost)> {
        let terrain = self.terrain_at(at.cell);
        match terrain.effect {
            Effect::Blocked => return None,
            Effect::Nothing => {}
            Effect::Break => at.state = self.breaks.spend(at.state)?,
            Effect::Give => at.state |= terrain.key,
            Effect::Demand if at.state & terrain.key == 0 => return None,
            Effect::Demand => {}
            Effect::Refill => at.state &= !self.fuse.mask,
            Effect::Portal | Effect::Lift => return self.carry(at, cost),
        }
        Some((at, cost))
    }

    /// The forced jump from a portal or a lift.
    #[inline(never)]
    fn carry(&self, mut at: Situation, cost: Cost) -> Option<(Situation, Cost)> {
        let cost = cost + self.jump_cost;
        if self.terrain_at(at.cell).effect == Effect::Portal {
            at.cell = self.portal(at.cell).iter().copied().find(|&twin| twin != at.cell)?;
            return self.is_in_time(at.cell, cost).then_some((at, cost));
        }
        at.cell = self.board.across(at.cell)?;
        let landing = self.terrain_at(at.cell);
        let cost = cost + Cost::from(landing.cost);
        if landing.effect.carries() || !self.is_in_time(at.cell, cost) {
            return None;
        }
        self.affect(at, cost)
    }

    /// Gives `visit` each landing of a jump from the optional portal at `from`.
    #[inline]
    pub(super) fn each_jump(
        &self,
        from: Situation,
        cost: Cost,
        mut visit: impl FnMut(Situation, Cost),
    ) {
        let Some(state) = self.fuse.spend(from.state) else { return };
        let cost = cost + self.jump_cost;
        for &cell in self.portal(from.cell) {
            if cell != from.cell && self.is_in_time(cell, cost) {
                visit(Situation { cell, state }, cost);
            }
        }
    }

    /// Every cell with the symbol of the portal at `cell`.
    pub(super) fn portal(&self, cell: u32) -> &[u32] {
        &self.portals[usize::from(self.board.cells[cell as usize] & !DOOR)]
    }

    /// A bound on what one move or jump can cost, unless an expression says that.
    pub(super) fn dearest_step(&self) -> Option<Cost> {
        let dearest_move = self.steps.iter().map(|step| step.cost).max().unwrap_or(0);
        let dearest_cell = self.terrain.iter().map(|terrain| terrain.cost).max().unwrap_or(0);
        let dearest_turn = self.turn_cost + self.turn_back.unwrap_or(0);
        (!self.has_unbounded_steps())
            .then_some(dearest_move + dearest_turn + self.jump_cost + 2 * Cost::from(dearest_cell))
    }
}
