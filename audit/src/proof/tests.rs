//! Holds all that a proof trusts against plain enumeration: the facts and the encoding.

use std::sync::Mutex;

use mazeproof_fuzz_gen::{Rng, every_maze, for_each_path};
use mazeproof_solver::engines::dfs::{self, inspect_path};
use mazeproof_solver::problem::Format;
use mazeproof_solver::rules::{BlindState, LayoutRule, LayoutState, Rule};
use mazeproof_solver::{Budget, Cell, Maze};

use crate::circuit::{Circuit, Word};
use crate::completable::RouteSampler;
use crate::facts::{DEFINITIONS, FACTS};
use crate::rule_lang::{Expression, Values, Variable, Words};
use crate::{Scope, Subject};

fn scope(rows: usize, cols: usize) -> Scope {
    Scope::of(Format::bone(), 1..=rows, 1..=cols, 1).unwrap()
}

/// The values and the free cells, by `8 * row + col`.
type State = (Values, u64);

fn state_of(at: &LayoutState<'_>) -> State {
    let (rows, cols) = (at.blind().rows as usize, at.blind().cols as usize);
    let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)));
    (
        Values::of(at),
        cells.filter(|&cell| at.is_free(cell)).map(|it| 1 << (8 * it.row + it.col)).sum(),
    )
}

fn value(expression: &Expression, (values, free): &State) -> Option<i64> {
    expression.evaluate_in(values, &|cell| free >> (8 * cell.row + cell.col) & 1 == 1).ok()
}

fn visit_states(maze: &Maze, path: &[Cell], visit: &mut impl FnMut(State)) {
    inspect_path(maze, path, |at| {
        visit(state_of(at));
        None::<()>
    });
}

/// Every state on every path of every maze, the smallest mazes first.
fn for_each_completable_state(scope: &Scope, most_cells: usize, mut visit: impl FnMut(State)) {
    for maze in every_maze(scope.any_maze(), most_cells) {
        for_each_path(&maze, |path| visit_states(&maze, path, &mut visit));
    }
}

struct Visitor<F>(Mutex<F>);

impl<F: FnMut(&LayoutState<'_>) + Send> LayoutRule for Visitor<F> {
    fn name(&self) -> &str {
        "visitor"
    }

    fn cuts(&self, state: &LayoutState<'_>) -> bool {
        self.0.lock().unwrap()(state);
        false
    }
}

/// Every state that a search reaches in the smallest mazes, and some in larger ones.
fn for_each_reached_state(visit: impl FnMut(&LayoutState<'_>) + Send) {
    let (visitor, budget) = (Visitor(Mutex::new(visit)), Budget::unlimited().with_work_limit(300));
    let larger = RouteSampler::new((6, 7), Rng::new(1, 0)).take(100).map(|route| route.maze);
    for maze in every_maze(scope(4, 4).any_maze(), 9).chain(larger) {
        for steps in [2, 3, maze.cell_count(), maze.cell_count() + 1] {
            dfs::search(&maze, steps, &[Rule::Layout(&visitor)], &budget);
        }
    }
}

#[test]
fn every_fact_holds_on_every_path_and_a_false_one_is_caught() {
    let mut states = Vec::new();
    for_each_completable_state(&scope(5, 5), 10, |state| states.push(state));
    for size in [(3, 4), (4, 4), (5, 5), (3, 7), (6, 6), (7, 7), (8, 8)] {
        let routes = RouteSampler::new(size, Rng::new(1, 0)).take(200);
        routes.for_each(|route| visit_states(&route.maze, &route.path, &mut |it| states.push(it)));
    }
    let always_holds = |fact: &Expression| states.iter().all(|state| value(fact, state) == Some(1));
    assert!(always_holds(&DEFINITIONS));
    for fact in FACTS.iter() {
        assert!(always_holds(&fact.expression), "{}", fact.name);
    }
    for (name, right, wrong) in [
        ("reachable", "<=", "<"),
        ("dead-ends", "remaining / 2", "(remaining + 1) / 2"),
        ("odd-board", "cols - 1", "cols - 2"),
        ("first-moves", "remaining>3", "remaining>4"),
        ("last-moves", "remaining==2", "remaining==4"),
    ] {
        let text = FACTS.iter().find(|fact| fact.name == name).unwrap().expression.rule().name();
        assert!(
            !always_holds(&Expression::parse(&text.replacen(right, wrong, 1)).unwrap()),
            "{name}"
        );
    }
}

#[test]
fn the_facts_for_errors_hold_off_the_paths_too_and_no_other_does() {
    let mut hold = vec![true; FACTS.len()];
    for_each_reached_state(|at| {
        let state = state_of(at);
        assert_eq!(value(&DEFINITIONS, &state), Some(1));
        for (holds, fact) in hold.iter_mut().zip(FACTS.iter()) {
            *holds = *holds && value(&fact.expression, &state) == Some(1);
        }
    });
    assert_eq!(hold, FACTS.iter().map(|fact| fact.holds_everywhere).collect::<Vec<_>>());
}

#[test]
fn each_built_in_rule_is_the_expression_that_is_proved() {
    let (subjects, mut fired) = (Subject::built_in(), [0; 7]);
    for_each_reached_state(|at| {
        for (subject, fired) in subjects.iter().zip(&mut fired) {
            let cuts = subject.rule().cuts(at);
            assert_eq!(
                cuts,
                subject.expression().unwrap().rule().cuts(at),
                "{}",
                subject.rule().name()
            );
            *fired += usize::from(cuts);
        }
    });
    assert!(fired.iter().all(|&count| count > 1000), "{fired:?}");
}

fn pick<'a>(rng: &mut Rng, choices: &'a str) -> &'a str {
    rng.pick(&choices.split_whitespace().collect::<Vec<_>>()).unwrap()
}

fn arithmetic(rng: &mut Rng, depth: usize) -> String {
    let mut operand = || arithmetic(rng, depth.saturating_sub(1));
    if depth == 0 {
        let leaves =
            "rows cols t step row col walls 0 1 2 3 7 62 63 64 4294967296 9223372036854775807";
        return pick(rng, leaves).to_owned();
    }
    let (a, b, c) = (operand(), operand(), operand());
    match rng.below(12) {
        0 => a,
        1 => format!("{}({a})", pick(rng, "- ! ~ abs")),
        2 => format!("{}({a}, {b})", pick(rng, "min max")),
        3 => format!("({a} ? {b} : {c})"),
        _ => format!("({a} {} {b})", pick(rng, "+ - - * / % << >> < <= > >= == != & ^ | && ||")),
    }
}

#[test]
fn the_encoding_has_the_values_and_the_failures_of_the_evaluator() {
    let (mut rng, mut outcomes) = (Rng::new(1, 0), [0; 2]);
    for round in 0..1500 {
        let rule = Expression::parse(&arithmetic(&mut rng, 1 + round % 3)).unwrap();
        let (mut circuit, most) =
            (Circuit::new(), [7, 100, 1 << 20, 1 << 40][rng.below(40).min(3 * 13) / 13]);
        let fields = &Variable::NAMED[..=Variable::Walls as usize];
        let mut words: Words =
            fields.iter().map(|&(it, _)| (it, circuit.number(0, most))).collect();
        let encoded = rule.encode(&mut circuit, &mut words);
        let trials = [(); 4].map(|()| {
            let mut draw = || [rng.below(4), rng.within(0..=most), most][rng.below(3)] as i64;
            let [rows, t, step, row, col, walls] = [(); 6].map(|()| draw());
            let state = BlindState {
                rows,
                cols: draw().min(1 << 20),
                t,
                step,
                row,
                col,
                walls,
                ..BlindState::default()
            };
            let values = Values::blind(&state);
            let fixed = |(&variable, word): (_, &Word)| circuit.is(word, values[variable].into());
            (words.iter().map(fixed).collect::<Vec<_>>(), rule.evaluate(&values).ok())
        });
        let mut decider = circuit.into_decider(usize::MAX, Budget::unlimited());
        for (inputs, expected) in trials {
            let model = decider.find(&inputs).unwrap().ok().unwrap();
            let found = (!model.holds(encoded.fails)).then(|| encoded.value.value(&model));
            assert_eq!(found, expected.map(i128::from), "{}", rule.rule().name());
            outcomes[usize::from(found.is_some())] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 500), "{outcomes:?}");
}
