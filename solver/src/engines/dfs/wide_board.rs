//! The free cells of a maze of any size, one flag each.

use super::Board;
use super::walker::beside;
use crate::rules::{ColourTally, Layout, Survey};
use crate::{Cell, Maze};

pub(super) struct WideBoard<'a> {
    maze: &'a Maze,
    blocked: Vec<bool>,
}

impl<'a> WideBoard<'a> {
    pub(super) fn new(maze: &'a Maze) -> Self {
        Self { maze, blocked: maze.walls().to_vec() }
    }
}

impl Layout for WideBoard<'_> {
    fn is_free(&self, cell: Cell) -> bool {
        self.maze.is_open(cell) && !self.blocked[self.maze.index(cell)]
    }

    fn survey(&self, from: Cell) -> Survey {
        let maze = self.maze;
        let mut inside = vec![false; maze.cell_count()];
        inside[maze.index(from)] = true;
        let mut queue = vec![(maze.index(from), 0)];
        let (mut taken, mut distance) = (0, None);
        while let Some(&(index, depth)) = queue.get(taken) {
            taken += 1;
            if maze.cell(index) == maze.door() {
                distance = Some(depth);
                continue;
            }
            for next in maze.neighbours(maze.cell(index)).map(|next| maze.index(next)) {
                if !self.blocked[next] && !std::mem::replace(&mut inside[next], true) {
                    queue.push((next, depth + 1));
                }
            }
        }
        let tally = |inside: &[bool]| {
            let kept = || queue[1..].iter().filter(|&&(index, _)| inside[index]);
            let other = kept().filter(|&&(_, depth)| depth % 2 == 1).count() as i64;
            ColourTally { same: kept().count() as i64 - other, other }
        };
        let reachable = tally(&inside);
        let mut suspects: Vec<usize> = queue.iter().map(|&(index, _)| index).collect();
        while let Some(index) = suspects.pop() {
            let cell = maze.cell(index);
            let ways =
                || maze.neighbours(cell).map(|next| maze.index(next)).filter(|&next| inside[next]);
            if inside[index] && cell != from && cell != maze.door() && ways().count() < 2 {
                suspects.extend(ways());
                inside[index] = false;
            }
        }
        Survey { distance, reachable, passable: tally(&inside) }
    }
}

impl Board for WideBoard<'_> {
    fn toggle(&mut self, cell: Cell) {
        self.blocked[self.maze.index(cell)] ^= true;
    }

    fn exits(&self, cell: Cell) -> u8 {
        (0..4).rev().fold(0, |exits, way| exits << 1 | u8::from(self.is_free(beside(cell, way))))
    }

    fn survey_cost(&self) -> u64 {
        self.maze.cell_count() as u64 / 4
    }
}
