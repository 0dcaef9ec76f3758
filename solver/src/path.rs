//! The path checker. It reads the maze and the question, and knows nothing of any engine.

use crate::{Case, Cell, Question, Steps};

/// Why a path does not show that the answer is yes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PathError {
    /// The first cell is not the start.
    #[error("the path does not begin at the start")]
    WrongStart,
    /// The last cell is not the door.
    #[error("the path does not end at the door")]
    WrongEnd,
    /// A cell is a wall or lies outside the grid.
    #[error("the path enters {0}, which is not an open cell")]
    Blocked(Cell),
    /// Two successive cells are not neighbours.
    #[error("the path jumps from {0} to {1}")]
    Jump(Cell, Cell),
    /// A cell comes twice, which only [`Question::Exactly`] forbids.
    #[error("the path visits {0} twice")]
    Revisit(Cell),
    /// The number of moves does not fit the question.
    #[error("the path has {0} moves, which is not what was asked")]
    WrongLength(Steps),
}

/// Walks `path`, and accepts it only if it shows that the answer to `case` is yes.
pub fn check_path(case: &Case, path: &[Cell]) -> Result<(), PathError> {
    let maze = &case.maze;
    if path.first() != Some(&maze.start()) {
        return Err(PathError::WrongStart);
    }
    if path.last() != Some(&maze.door()) {
        return Err(PathError::WrongEnd);
    }
    if let Some(&cell) = path.iter().find(|&&cell| !maze.is_open(cell)) {
        return Err(PathError::Blocked(cell));
    }
    if let Some(pair) = path.windows(2).find(|pair| pair[0].manhattan(pair[1]) != 1) {
        return Err(PathError::Jump(pair[0], pair[1]));
    }
    let moves = path.len() - 1;
    let length_fits = match case.question {
        Question::Exactly(steps) => {
            let mut seen = vec![false; maze.cell_count()];
            for &cell in path {
                if std::mem::replace(&mut seen[maze.index(cell)], true) {
                    return Err(PathError::Revisit(cell));
                }
            }
            moves == steps
        }
        Question::Within(steps) => moves <= steps,
        Question::AtAll => true,
    };
    if length_fits { Ok(()) } else { Err(PathError::WrongLength(moves)) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use PathError::{Blocked, Jump, Revisit, WrongEnd, WrongLength, WrongStart};
    use Question::{AtAll, Exactly, Within};

    fn check(question: Question, cells: &[(usize, usize)]) -> Result<(), PathError> {
        let path: Vec<_> = cells.iter().map(|&(row, col)| Cell::new(row, col)).collect();
        check_path(&Case { maze: "S.D/..X".parse().unwrap(), question }, &path)
    }

    const DIRECT: &[(usize, usize)] = &[(0, 0), (0, 1), (0, 2)];
    const DETOUR: &[(usize, usize)] = &[(0, 0), (1, 0), (1, 1), (0, 1), (0, 2)];
    const THERE_AND_BACK: &[(usize, usize)] = &[(0, 0), (1, 0), (0, 0), (0, 1), (0, 2)];

    #[test]
    fn the_length_must_fit_the_question() {
        assert_eq!(check(Exactly(4), DETOUR), Ok(()));
        assert_eq!(check(Exactly(4), DIRECT), Err(WrongLength(2)));
        assert_eq!(check(Exactly(2), DETOUR), Err(WrongLength(4)));
        assert_eq!(check(Within(2), DIRECT), Ok(()));
        assert_eq!(check(Within(3), DIRECT), Ok(()));
        assert_eq!(check(Within(3), DETOUR), Err(WrongLength(4)));
        assert_eq!(check(AtAll, DETOUR), Ok(()));
    }

    #[test]
    fn only_the_exact_question_forbids_a_second_visit() {
        assert_eq!(check(Exactly(4), THERE_AND_BACK), Err(Revisit(Cell::new(0, 0))));
        assert_eq!(check(Within(4), THERE_AND_BACK), Ok(()));
    }

    #[test]
    fn tampered_paths_are_rejected() {
        let at = Cell::new;
        assert_eq!(check(AtAll, &[]), Err(WrongStart));
        assert_eq!(check(AtAll, &DIRECT[1..]), Err(WrongStart));
        assert_eq!(check(AtAll, &DIRECT[..2]), Err(WrongEnd));
        assert_eq!(check(AtAll, &[(0, 0), (0, 2)]), Err(Jump(at(0, 0), at(0, 2))));
        assert_eq!(check(AtAll, &[(0, 0), (0, 0), (0, 2)]), Err(Jump(at(0, 0), at(0, 0))));
        assert_eq!(check(AtAll, &[(0, 0), (1, 1), (0, 2)]), Err(Jump(at(0, 0), at(1, 1))));
        assert_eq!(check(AtAll, &[(0, 0), (0, 1), (1, 1), (1, 2), (0, 2)]), Err(Blocked(at(1, 2))));
        assert_eq!(check(AtAll, &[(0, 0), (0, 3), (0, 2)]), Err(Blocked(at(0, 3))));
        assert_eq!(
            check(AtAll, &[(0, 0), (usize::MAX, 0), (0, 2)]),
            Err(Blocked(at(usize::MAX, 0)))
        );
    }
}
